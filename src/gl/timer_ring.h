#pragma once

#include <array>
#include <optional>

#include "gl/objects.h"

namespace ember::gl {

// Times GPU work without waiting for it: answers come a few frames late. It uses pairs of timestamps, because
// llvmpipe reports an elapsed time of zero for compute work.
class TimerRing {
public:
    struct Timing {
        double seconds = 0;
        double work = 0;
    };

    TimerRing();

    // While every slot awaits its answer, these measure nothing.
    void begin();
    // `work` comes back with the time.
    void end(double work = 1);
    // The oldest answer that has arrived.
    std::optional<Timing> poll();

private:
    struct Slot {
        std::array<Handle, 2> stamps;
        double work = 0;
    };

    std::array<Slot, 5> slots_;
    std::size_t started_ = 0;
    std::size_t answered_ = 0;
    bool timing_ = false;
};

}  // namespace ember::gl
