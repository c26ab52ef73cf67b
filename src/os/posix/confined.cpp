#include "os/confined.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <fstream>
#include <optional>

#include "core/io/byte_stream.h"
#include "os/signals.h"

namespace ember::os {
namespace {

std::optional<Allowance> totalAllowance;  // Set only in the copy.

void setSoftLimit(int resource, rlim_t value) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(value, limit.rlim_max);
    setrlimit(resource, &limit);
}

std::size_t bytesOfAddressSpace() {
    std::size_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    return pages * getpagesize();
}

// Limits the copy. A crash of it leaves neither a core file nor a line on the user's terminal.
void confineThisProcess(Allowance allowance) {
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setSoftLimit(RLIMIT_CORE, 0);
    dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
    totalAllowance = Allowance{.bytes = bytesOfAddressSpace()};
    extendAllowance(allowance);
}

// All that comes through the pipe, or nothing if the user asks to stop first.
std::optional<std::string> awaitAnswer(int pipeEnd) {
    constexpr int millisecondsBetweenLooks = 100;
    std::string answer;
    std::string buffer(streamBufferBytes, '\0');
    while (!mustStopReading()) {
        pollfd ready{.fd = pipeEnd, .events = POLLIN};
        if (poll(&ready, 1, millisecondsBetweenLooks) <= 0) continue;
        const ssize_t count = read(pipeEnd, buffer.data(), buffer.size());
        if (count <= 0) return answer;
        answer.append(buffer.data(), count);
    }
    return std::nullopt;
}

}  // namespace

Result<std::string> ConfinedWork::run(const std::string& input, std::string request) const {
    // An exception must not unwind into the copy of the caller, which would carry on as a second program.
    // NOLINTNEXTLINE(bugprone-exception-escape): one that escapes ends the child, which the caller reports.
    const auto workAndAnswer = [&](int pipeEnd) noexcept {
        std::set_new_handler([] { _exit(static_cast<int>(Ending::OutOfMemory)); });
        confineThisProcess(allowance_);
        const Result<std::string> result = function_(input, std::move(request));
        const std::string& answer = result ? *result : result.error().message;
        FILE* const out = fdopen(pipeEnd, "w");
        if (std::fwrite(answer.data(), 1, answer.size(), out) != answer.size() || std::fclose(out) != 0) _exit(1);
        _exit(static_cast<int>(result ? Ending::Value : Ending::Error));
    };
    // Whoever started this process may have left SIGCHLD ignored, which would throw the exit status away.
    std::signal(SIGCHLD, SIG_DFL);
    std::array ends{-1, -1};
    const pid_t copy = pipe2(ends.data(), O_CLOEXEC) == 0 ? fork() : -1;
    if (copy == 0) {
        close(ends[0]);
        workAndAnswer(ends[1]);
    }
    const int startError = errno;
    close(ends[1]);
    std::optional<std::string> answer = copy > 0 ? awaitAnswer(ends[0]) : std::nullopt;
    close(ends[0]);
    if (copy < 0) return failure("cannot start a process to read {}: {}", input, std::strerror(startError));

    if (!answer) kill(copy, SIGKILL);
    int status = 0;
    while (waitpid(copy, &status, 0) < 0 && errno == EINTR) {
        // A signal has interrupted the wait.
    }
    if (!answer) return interruption();
    const bool isOutOfTime = WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU;
    return resultOf(input, isOutOfTime ? static_cast<int>(Ending::OutOfTime) : WEXITSTATUS(status),
                    *std::move(answer));
}

void ConfinedWork::serveIfAsked() {}

void extendAllowance(Allowance more) {
    if (!totalAllowance) return;
    totalAllowance->bytes += more.bytes;
    totalAllowance->seconds += more.seconds;
    setSoftLimit(RLIMIT_AS, totalAllowance->bytes);
    setSoftLimit(RLIMIT_CPU, static_cast<rlim_t>(std::max(totalAllowance->seconds, 1.0)));
}

}  // namespace ember::os
