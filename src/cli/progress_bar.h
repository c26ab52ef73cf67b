#pragma once

#include <fmt/format.h>

#include "core/stopwatch.h"
#include "os/terminal.h"

namespace ember::cli {

// One line on standard error, if that is a terminal. It is wiped at the end.
class ProgressBar {
public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() {
        if (shown_) std::fputs("\r\x1b[K", stderr);
    }

    void show(std::int64_t done, std::int64_t all) {
        if (!os::standardErrorIsTerminal() || (shown_ && sinceShown_.seconds() < 0.2)) return;
        shown_ = true;
        sinceShown_.lap();
        const auto left = static_cast<std::int64_t>(whole_.seconds() / static_cast<double>(done) *
                                                    static_cast<double>(all - done));
        const std::string line = fmt::format("\r[{:.<30}] {}/{} frames, {}:{:02} left\x1b[K",
                                             std::string(30 * done / all, '#'), done, all, left / 60, left % 60);
        std::fputs(line.c_str(), stderr);
    }

private:
    Stopwatch whole_;
    Stopwatch sinceShown_;
    bool shown_ = false;
};

}  // namespace ember::cli
