#include "os/confined.h"

#include <utility>

namespace ember::os {

ConfinedWork::ConfinedWork(std::string_view name, Allowance allowance, Function function) noexcept
    : older_(std::exchange(newest, this)), name_(name), allowance_(allowance), function_(function) {}

Result<std::string> ConfinedWork::resultOf(const std::string& input, int status, std::string answer) {
    switch (static_cast<Ending>(status)) {
        case Ending::Value: return answer;
        case Ending::Error: return badInput("{}", answer);
        case Ending::OutOfMemory:
            return badInput("{}: reading it takes too much memory for a file of its size", input);
        case Ending::OutOfTime: return badInput("{}: reading it takes too long for a file of its size", input);
    }
    return badInput("{}: it is damaged in a way that its reader cannot cope with", input);
}

}  // namespace ember::os
