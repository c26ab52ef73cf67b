#pragma once

#include <map>
#include <string>

#include "core/stopwatch.h"
#include "gl/timer_ring.h"

namespace ember::render {

// The GPU's time for one run of each pass, averaged over its last runs. It costs nothing until it is switched on.
class PassTimes {
public:
    bool enabled = false;
    // Times by the wall clock, between waits for the device. A software renderer's timestamps miss most of a draw.
    bool waits = false;

    template <class Pass>
    void time(const std::string& name, Pass pass) {
        if (!enabled) return pass();
        Entry& entry = entries_[name];
        collect(entry);
        if (waits) {
            glFinish();
            const Stopwatch stopwatch;
            pass();
            glFinish();
            return entry.add(stopwatch.seconds());
        }
        entry.ring.begin();
        pass();
        entry.ring.end();
    }

    std::map<std::string, double> milliseconds() {
        std::map<std::string, double> result;
        for (auto& [name, entry] : entries_) {
            collect(entry);
            if (entry.runs > 0) result[name] = 1000 * entry.seconds;
        }
        return result;
    }

private:
    struct Entry {
        gl::TimerRing ring;
        double seconds = 0;
        int runs = 0;

        void add(double run) {
            // The second run replaces the first, which included compiling.
            runs = std::min(runs + 1, 20);
            seconds += (run - seconds) / std::max(runs - 1, 1);
        }
    };

    static void collect(Entry& entry) {
        while (const auto timing = entry.ring.poll()) entry.add(timing->seconds);
    }

    std::map<std::string, Entry> entries_;
};

}  // namespace ember::render
