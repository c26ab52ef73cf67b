#pragma once

#include <map>
#include <string>

#include "gl/timer_ring.h"

namespace ember::render {

// The GPU's time for one run of each pass, averaged over its last runs. It costs nothing until it is switched on.
class PassTimes {
public:
    bool enabled = false;
    // A software renderer puts draws off, and would book them under a later pass.
    bool waits = false;

    template <class Pass>
    void time(const std::string& name, Pass pass) {
        if (!enabled) return pass();
        Entry& entry = entries_[name];
        collect(entry);
        if (waits) glFinish();
        entry.ring.begin();
        pass();
        if (waits) glFinish();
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
    };

    static void collect(Entry& entry) {
        while (const auto timing = entry.ring.poll()) {
            // The second run replaces the first, which included compiling.
            entry.runs = std::min(entry.runs + 1, 20);
            entry.seconds += (timing->seconds - entry.seconds) / std::max(entry.runs - 1, 1);
        }
    }

    std::map<std::string, Entry> entries_;
};

}  // namespace ember::render
