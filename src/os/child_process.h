#pragma once

#include <memory>
#include <vector>

#include "core/result.h"

namespace ember::os {

// Another program, started from PATH with no shell, and out of the reach of the terminal's Ctrl-C.
class ChildProcess {
public:
    struct Outcome {
        bool succeeded = false;
        std::string output;
        std::string complaints;
        std::string ending;  // In words, unless it succeeded.
    };

    // The program can read `sideInput` from descriptor 3.
    static Result<std::unique_ptr<ChildProcess>> start(const std::vector<std::string>& command,
                                                       std::string_view sideInput = {});
    // Starts it with no input, and waits.
    static Result<Outcome> run(const std::vector<std::string>& command);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // To its standard input. False if it no longer reads.
    bool write(std::string_view bytes) const;
    // Its standard error so far.
    std::string complaints() const;
    // Closes its input and waits for its end.
    Outcome finish();

private:
    ChildProcess() = default;

    int id_ = 0;
    int input_ = -1;
    // Files in memory, which unlike pipes never make the child wait.
    int output_ = -1;
    int complaints_ = -1;
};

}  // namespace ember::os
