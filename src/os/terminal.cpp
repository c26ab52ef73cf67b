#include "os/terminal.h"

#include <unistd.h>

namespace ember::os {

bool standardErrorIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

}  // namespace ember::os
