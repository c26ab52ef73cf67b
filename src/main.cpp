#include <cstdio>

#include "cli/commands.h"
#include "cli/setup.h"
#include "os/confined.h"
#include "os/signals.h"
#include "os/terminal.h"

namespace {

using namespace ember;

Status execute(int argc, char** argv) {
    TRY_ASSIGN(const cli::Arguments arguments, cli::parseArguments(argc, argv));
    TRY(cli::chooseRuleFolders(arguments));
    switch (arguments.command) {
        case cli::Command::Window: return cli::windowCommand(arguments);
        case cli::Command::Run: return cli::runCommand(arguments);
        case cli::Command::Render: return cli::renderCommand(arguments);
        case cli::Command::Bench: return cli::benchCommand(arguments);
        case cli::Command::Doctor: return cli::doctorCommand(arguments);
        case cli::Command::List: return cli::listCommand(arguments);
        default: return {};
    }
}

int complain(const Error& error) {
    os::complain("emberlife: " + error.message);
    return error.fault == Fault::BadInput ? 2 : 1;
}

int exitStatusOfCommand(int argc, char** argv) try {
    const Status status = execute(argc, argv);
    if (!status) return complain(status.error());
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        return complain({Fault::Failure, "cannot write to standard output"});
    return 0;
} catch (const std::bad_alloc&) {
    return complain({Fault::Failure, "out of memory"});
} catch (const std::exception& error) {
    return complain({Fault::Failure, error.what()});
}

}  // namespace

int main(int argc, char** argv) {
    os::ConfinedWork::serveIfAsked();
    os::setUpTerminal();
    const int status = exitStatusOfCommand(argc, argv);
    if (!os::stopRequested()) return status;
    // A job that was stopped may have left a thread in the driver's compiler, which an ordinary exit would crash.
    os::exitAtOnce(status);
}
