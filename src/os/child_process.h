#pragma once

#include <functional>
#include <memory>
#include <vector>

#include "core/result.h"

namespace ember::os {

// Another program, started with no shell. Ctrl-C does not reach it. It is looked for on the PATH, and on Windows
// first beside this program.
class ChildProcess {
public:
    struct Outcome {
        std::optional<int> status;  // Empty if it did not end by itself.
        std::string output;
        std::string errorOutput;
        std::string ending;  // How it failed, such as "it ended with status 1". Empty on success.

        bool succeeded() const { return status == 0; }
    };

    // At the end of an argument, this stands for the name of a file from which the program can read `sideInput`.
    static constexpr std::string_view nameOfSideInput = "<side-input>";

    static Result<std::unique_ptr<ChildProcess>> start(std::vector<std::string> command,
                                                       std::string_view sideInput = {});
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    // The system ends it once it has used so much processor time, also if this process has gone by then.
    void limitProcessorTime(int seconds) const;
    // Writes to its standard input. Returns false if it has closed that.
    bool write(std::string_view bytes) const;
    // Its standard error so far.
    std::string errorOutput() const;
    // Closes its input and waits for its end.
    Outcome finish();
    // For a child that changes no file. Calls `writeInput`, which may `write`, and then finishes. If the user asks
    // to stop meanwhile, the child is killed, and there is no outcome.
    std::optional<Outcome> answerUnlessStopped(const std::function<void()>& writeInput);

private:
    struct Handles;

    explicit ChildProcess(std::unique_ptr<Handles> handles);
    static void nameSideInput(std::vector<std::string>& command, const std::string& file);
    // Closes its input and waits for its end, but leaves its outcome for `finish` to collect.
    void awaitEnd();
    void kill() const;

    std::unique_ptr<Handles> handles_;
};

}  // namespace ember::os
