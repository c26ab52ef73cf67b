#include <chrono>
#include <csignal>
#include <cstdlib>
#include <ctime>
#include <thread>

#include "os/child_process.h"
#include "os/confined.h"
#include "support.h"

namespace ember {
namespace {

// NOLINTNEXTLINE(performance-unnecessary-value-param): ConfinedWork fixes the signature.
Result<std::string> misbehave(const std::string& input, std::string how) {
    if (how == "echo") return input;
    if (how == "crash") std::raise(SIGABRT);
    while (how == "loop" && std::clock() >= 0) continue;
    if (how == "ask first") os::extendAllowance({.bytes = 200 << 20});
    const std::string hoard(200 << 20, 'x');
    // On Windows, the allowance is checked only every few milliseconds.
    std::this_thread::sleep_for(std::chrono::milliseconds(100));
    return hoard.substr(hoard.size() - 2);
}

const os::ConfinedWork misbehaving("misbehave", {.bytes = 64 << 20, .seconds = 1}, misbehave);

TEST(Confined, ACrashAnEndlessLoopAndGreedAreErrors) {
    const auto outcome = [](const std::string& how) {
        const Result<std::string> result = misbehaving.run("f", how);
        return result ? *result : result.error().message;
    };
    EXPECT_THAT(outcome("crash"), testing::HasSubstr("f: it is damaged"));
    // AddressSanitizer's allocator ends the process itself when memory runs out, which looks like a crash.
    const bool isSanitized = std::getenv("EMBERLIFE_SANITIZED") != nullptr;
    EXPECT_THAT(outcome("take memory"),
                testing::HasSubstr(isSanitized ? "f: it is damaged" : "f: reading it takes too much memory"));
    EXPECT_EQ(outcome("ask first"), "xx");
    EXPECT_THAT(outcome("loop"), testing::HasSubstr("f: reading it takes too long"));
}

TEST(Confined, TheWorkGetsItsInputsNameUnchanged) {
    for (const std::string name : {"", "a b", "C:\\a \"b\"\\", "*.obj", "стена 火.obj"})
        EXPECT_EQ(must(misbehaving.run(name, "echo")), name);
}

// Wine keeps no limit on a job's time.
#ifndef _WIN32
TEST(ChildProcess, OneThatNeverEndsIsEndedAtItsLimit) {
    const auto child = must(os::ChildProcess::start({"sh", "-c", "while :; do :; done"}));
    child->limitProcessorTime(1);
    EXPECT_EQ(child->finish().ending, "it took too long");
}
#endif

}  // namespace
}  // namespace ember
