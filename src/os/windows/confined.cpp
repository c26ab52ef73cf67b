#include "os/confined.h"

#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "core/io/byte_stream.h"
#include "os/child_process.h"
#include "os/windows/win32.h"

// After windows.h, which it needs.
#include <psapi.h>

namespace ember::os {
namespace {

constexpr std::string_view confinedFlag = "--confined-work";

// The limits of the child. In any other process, nothing reads them.
std::atomic<std::size_t> bytesAllowed = 0;
std::atomic<double> secondsAllowed = 0;

std::size_t bytesCommitted() {
    PROCESS_MEMORY_COUNTERS counters{};
    K32GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return counters.PagefileUsage;
}

double secondsUsed() {
    constexpr double secondsPerTick = 1e-7;
    FILETIME ignored{};
    FILETIME ticks{};
    GetProcessTimes(GetCurrentProcess(), &ignored, &ignored, &ignored, &ticks);
    return (ticks.dwHighDateTime * 0x1p32 + ticks.dwLowDateTime) * secondsPerTick;
}

template <class Status>
[[noreturn]] void endAtOnce(Status status) {
    TerminateProcess(GetCurrentProcess(), static_cast<UINT>(status));
    std::abort();
}

std::string allOfStandardInput() {
    std::string all;
    std::string buffer(streamBufferBytes, '\0');
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), stdin))
        all.append(buffer, 0, count);
    return all;
}

}  // namespace

Result<std::string> ConfinedWork::run(const std::string& input, std::string request) const {
    TRY_ASSIGN(const auto child, ChildProcess::start({pathOfThisProgram().string(), std::string(confinedFlag),
                                                      std::string(name_), input}));
    auto outcome = child->answerUnlessStopped([&] { child->write(std::exchange(request, {})); });
    if (!outcome) return interruption();
    return resultOf(input, outcome->status.value_or(1), std::move(outcome->output));
}

void ConfinedWork::serveIfAsked() {
    if (__argc != 4 || __argv[1] != confinedFlag) return;
    const ConfinedWork* work = newest;
    while (work != nullptr && work->name_ != __argv[2]) work = work->older_;
    if (work == nullptr) return;

    // A crash must end the child with no dialog.
    SetUnhandledExceptionFilter([](EXCEPTION_POINTERS* /*exception*/) -> LONG { endAtOnce(1); });
    std::signal(SIGABRT, [](int /*signal*/) { endAtOnce(1); });
    std::set_new_handler([] { endAtOnce(Ending::OutOfMemory); });
    for (std::FILE* stream : {stdin, stdout}) _setmode(_fileno(stream), _O_BINARY);
    std::string request = allOfStandardInput();
    extendAllowance({.bytes = bytesCommitted(), .seconds = secondsUsed()});
    extendAllowance(work->allowance_);
    std::thread([] {
        constexpr DWORD millisecondsBetweenLooks = 5;
        for (;; Sleep(millisecondsBetweenLooks)) {
            if (bytesCommitted() > bytesAllowed) endAtOnce(Ending::OutOfMemory);
            if (secondsUsed() > secondsAllowed) endAtOnce(Ending::OutOfTime);
        }
    }).detach();

    const Result<std::string> result = work->function_(__argv[3], std::move(request));
    const std::string& answer = result ? *result : result.error().message;
    if (std::fwrite(answer.data(), 1, answer.size(), stdout) != answer.size() || std::fflush(stdout) != 0)
        endAtOnce(1);
    endAtOnce(result ? Ending::Value : Ending::Error);
}

void extendAllowance(Allowance more) {
    bytesAllowed += more.bytes;
    secondsAllowed += more.seconds;
}

}  // namespace ember::os
