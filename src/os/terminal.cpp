#include "os/terminal.h"

#include <cstdio>

#include "core/text.h"
#include "os/system.h"

namespace ember::os {

void say(std::string_view line) {
    std::fputs((printable(line) + '\n').c_str(), stderr);
}

bool standardOutputIsTerminal() {
    return system::isTerminal(stdout);
}

bool standardErrorIsTerminal() {
    return system::isTerminal(stderr);
}

}  // namespace ember::os
