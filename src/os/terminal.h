#pragma once

#include <string_view>

namespace ember::os {

// One printable line on standard error. If that cannot be written, the program carries on.
void say(std::string_view line);

bool standardErrorIsTerminal();

}  // namespace ember::os
