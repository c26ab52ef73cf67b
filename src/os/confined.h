// Runs code that hostile input could crash or stall, such as a library's reader, where it can do no harm.
#pragma once

#include "core/result.h"

namespace ember::os {

struct Allowance {
    std::size_t bytes = 0;  // Of memory, beyond what the process holds already.
    double seconds = 0;     // Of processor time.
};

// A function that runs in a child process. On Linux that is a copy of this one, and on Windows it is this program
// started anew. So the function must depend on nothing but its arguments, and each ConfinedWork must be a global.
class ConfinedWork {
public:
    using Function = Result<std::string> (*)(const std::string& input, std::string request);

    // `name` tells the child which work to do.
    ConfinedWork(std::string_view name, Allowance allowance, Function function) noexcept;
    ConfinedWork(const ConfinedWork&) = delete;
    ConfinedWork& operator=(const ConfinedWork&) = delete;

    // Returns what the function returns. If that crashes or overdraws its allowance, the error says so. `input` is
    // what messages call the request, such as the name of the file that it came from.
    Result<std::string> run(const std::string& input, std::string request) const;

    // `main` must call this first. If the process was started as such a child, it does the work and never returns.
    static void serveIfAsked();

private:
    // The child's exit status. The numbers keep clear of those with which a library or a sanitiser might end it.
    enum class Ending { Value = 100, Error, OutOfMemory, OutOfTime };

    // Any other status is a crash.
    static Result<std::string> resultOf(const std::string& input, int status, std::string answer);

    static inline const ConfinedWork* newest = nullptr;
    const ConfinedWork* older_;
    std::string_view name_;
    Allowance allowance_;
    Function function_;
};

// For the work to call when it has found that it rightly needs more. Anywhere else it does nothing.
void extendAllowance(Allowance more);

}  // namespace ember::os
