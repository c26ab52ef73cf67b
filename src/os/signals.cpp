#include "os/signals.h"

#include <atomic>
#include <csignal>
#include <initializer_list>

namespace ember::os {
namespace {

std::atomic<bool> stopWanted = false;

}  // namespace

void catchStopSignals() {
    struct sigaction action {};
    action.sa_handler = [](int) { stopWanted = true; };
    action.sa_flags = SA_RESTART | SA_RESETHAND;
    for (const int signal : {SIGINT, SIGTERM}) sigaction(signal, &action, nullptr);
    // Unless nohup has said to carry on.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN) sigaction(SIGHUP, &action, nullptr);
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

bool stopRequested() {
    return stopWanted;
}

}  // namespace ember::os
