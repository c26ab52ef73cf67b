#include "os/child_process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstring>
#include <utility>

namespace ember::os {
namespace {

bool writeAll(int descriptor, std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) return false;
        if (count > 0) bytes.remove_prefix(count);
    }
    return true;
}

std::string contentsOf(int descriptor) {
    struct stat facts {};
    std::string text(fstat(descriptor, &facts) == 0 ? facts.st_size : 0, '\0');
    text.resize(std::max<ssize_t>(pread(descriptor, text.data(), text.size(), 0), 0));
    return text;
}

// Returns 0, or an `errno` value. `descriptors` become the child's 0, 1, 2 and 3.
int spawn(int& id, const std::vector<std::string>& command, const std::array<int, 4>& descriptors) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (const std::string& argument : command) arguments.push_back(const_cast<char*>(argument.c_str()));
    arguments.push_back(nullptr);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    for (int target = 0; target < 4; ++target)
        posix_spawn_file_actions_adddup2(&actions, descriptors.at(target), target);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    const int error = posix_spawnp(&id, arguments[0], &actions, &attributes, arguments.data(), environ);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return error;
}

}  // namespace

struct ChildProcess::Handles {
    int id = 0;
    int input = -1;
    // These are files in memory. With pipes, the child would block once it had filled them.
    int output = -1;
    int errorOutput = -1;
};

ChildProcess::ChildProcess(std::unique_ptr<Handles> handles) : handles_(std::move(handles)) {}

Result<std::unique_ptr<ChildProcess>> ChildProcess::start(std::vector<std::string> command,
                                                          std::string_view sideInput) {
    // Otherwise, writing to a child that has died would end this process.
    std::signal(SIGPIPE, SIG_IGN);
    std::unique_ptr<ChildProcess> child(new ChildProcess(std::make_unique<Handles>()));
    Handles& handles = *child->handles_;
    nameSideInput(command, "/dev/fd/3");
    std::array ends{-1, -1};
    const bool piped = pipe2(ends.data(), O_CLOEXEC) == 0;
    handles.input = ends[1];
    handles.output = memfd_create("output", MFD_CLOEXEC);
    handles.errorOutput = memfd_create("standard error", MFD_CLOEXEC);
    const int side = memfd_create("side input", MFD_CLOEXEC);
    const bool ready = piped && writeAll(side, sideInput) && lseek(side, 0, SEEK_SET) == 0;
    const int error =
        ready ? spawn(handles.id, command, {ends[0], handles.output, handles.errorOutput, side}) : errno;
    close(ends[0]);
    close(side);
    if (error == 0) return child;
    handles.id = 0;
    return failure("cannot start {}: {}", command.front(),
                   error == ENOENT ? "it is not installed" : std::strerror(error));
}

ChildProcess::~ChildProcess() {
    finish();
    close(handles_->input);
    close(handles_->output);
    close(handles_->errorOutput);
}

void ChildProcess::limitProcessorTime(int seconds) const {
    // At the first limit comes a signal that tells the reason, and at the second one that cannot be ignored.
    const rlimit limit{static_cast<rlim_t>(seconds), static_cast<rlim_t>(seconds) + 1};
    const rlimit noCoreDump{0, 0};
    prlimit(handles_->id, RLIMIT_CORE, &noCoreDump, nullptr);
    prlimit(handles_->id, RLIMIT_CPU, &limit, nullptr);
}

bool ChildProcess::write(std::string_view bytes) const {
    return writeAll(handles_->input, bytes);
}

std::string ChildProcess::errorOutput() const {
    return contentsOf(handles_->errorOutput);
}

void ChildProcess::awaitEnd() {
    close(std::exchange(handles_->input, -1));
    siginfo_t ignored{};
    while (waitid(P_PID, handles_->id, &ignored, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
        // A signal has interrupted the wait.
    }
}

void ChildProcess::kill() const {
    ::kill(handles_->id, SIGKILL);
}

ChildProcess::Outcome ChildProcess::finish() {
    if (handles_->id == 0) return {};
    awaitEnd();
    int status = -1;
    waitpid(std::exchange(handles_->id, 0), &status, 0);
    Outcome outcome{WIFEXITED(status) ? std::optional(WEXITSTATUS(status)) : std::nullopt,
                    contentsOf(handles_->output), contentsOf(handles_->errorOutput)};
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        outcome.ending = "it took too long";
    } else if (!outcome.succeeded()) {
        outcome.ending = WIFSIGNALED(status) ? fmt::format("it was ended by signal {}", WTERMSIG(status))
                                             : fmt::format("it ended with status {}", WEXITSTATUS(status));
    }
    return outcome;
}

}  // namespace ember::os
