#pragma once

namespace ember {

// The values that a numeric setting may take.
struct Range {
    double low = 0;
    double high = 0;
    bool logarithmic = false;
    bool isAngle = false;  // In degrees.
    // If above 0, a slider reaches only so far from 0, unless the value is further out already.
    double sliderReach = 0;
};

inline constexpr bool logarithmic = true;
// Ten turns each way, so that keyframes can go round and round.
inline constexpr Range anyAngle{.low = -3600, .high = 3600, .isAngle = true, .sliderReach = 180};

}  // namespace ember
