#pragma once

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
    // The same for a child that only reads. If the user asks to stop first, it is ended, and there is no outcome.
    std::optional<Outcome> finishUnlessStopped();

private:
    struct Handles;

    explicit ChildProcess(std::unique_ptr<Handles> handles);
    static void nameSideInput(std::vector<std::string>& command, const std::string& file) {
        for (std::string& argument : command) {
            if (argument.ends_with(nameOfSideInput))
                argument.replace(argument.size() - nameOfSideInput.size(), nameOfSideInput.size(), file);
        }
    }

    std::unique_ptr<Handles> handles_;
};

}  // namespace ember::os
