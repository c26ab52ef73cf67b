#pragma once

#include "scene/animation.h"

namespace ember::scene {

// Whether keyframes move the setting gradually. Switches and choices always cut.
bool canInterpolate(const Setting& setting);

// Keyframes sorted by setting, so that those round any moment are found by a binary search.
class KeyframeTracks {
public:
    // One setting's value in a keyframe.
    struct Key {
        double time;
        Ease ease;
        bool exactAngles;
        Setting::Value value;
    };

    explicit KeyframeTracks(const std::vector<Keyframe>& keyframes);

    // Sets each setting that is between two keyframes at `now`, or whose keyframe has been passed since `before`.
    void apply(Settings& settings, double before, double now) const;

private:
    std::map<std::string_view, std::vector<Key>> tracks_;
};

}  // namespace ember::scene
