#include <fcntl.h>
#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "platform/window.h"
#include "platform/window_gpu.h"

namespace ember::platform {
namespace {

// A laptop's sleeping GPU takes a second or two to wake. A display that is silent for longer counts as dead.
constexpr int patienceMilliseconds = 5000;

// Runs in the child process. It writes the renderer's name to the descriptor `answer`, or nothing.
[[noreturn]] void answerAndExit(int answer) {
    // Xlib and the drivers print their own errors, which the user need not see.
    const int discarded = open("/dev/null", O_WRONLY);
    dup2(discarded, STDOUT_FILENO);
    dup2(discarded, STDERR_FILENO);
    const auto window = Window::create("emberlife", {1, 1}, Window::Visibility::Hidden);
    const std::string renderer = window ? (*window)->device().info().renderer : "";
    _exit(write(answer, renderer.data(), renderer.size()) > 0 ? EXIT_SUCCESS : EXIT_FAILURE);
}

// A pipe passes a short text in one piece, so one read is enough.
std::optional<std::string> awaitAnswer(int answer) {
    pollfd waiting{.fd = answer, .events = POLLIN};
    if (poll(&waiting, 1, patienceMilliseconds) <= 0) return std::nullopt;
    std::array<char, 512> text{};
    const ssize_t length = read(answer, text.data(), text.size());
    if (length <= 0) return std::nullopt;
    return std::string(text.data(), static_cast<std::size_t>(length));
}

}  // namespace

std::optional<std::string> windowRenderer() {
    if (std::getenv("DISPLAY") == nullptr && std::getenv("WAYLAND_DISPLAY") == nullptr) return std::nullopt;

    // A child process opens the window, because Xlib waits for ever on a display that does not answer, and ends
    // the process if one goes away.
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) return std::nullopt;
    const auto [readEnd, writeEnd] = ends;
    const pid_t child = fork();
    if (child == 0) answerAndExit(writeEnd);
    close(writeEnd);
    std::optional<std::string> renderer;
    if (child > 0) {
        renderer = awaitAnswer(readEnd);
        kill(child, SIGKILL);
        waitpid(child, nullptr, 0);
    }
    close(readEnd);
    return renderer;
}

}  // namespace ember::platform
