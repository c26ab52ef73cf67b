#pragma once

#include <string_view>

namespace ember::os {

// Makes the standard streams pass bytes unchanged, and a terminal show them as UTF-8. Call it before any output.
void setUpTerminal();
// Ends the process without running destructors, for when another thread may still be at work.
[[noreturn]] void exitAtOnce(int status);

// Writes one line to standard error, with its control characters replaced. A failure to write is ignored.
void say(std::string_view line);
// As `say`, for the error that ends the program. If that was started with no terminal on Windows, it shows a
// dialog.
void complain(std::string_view line);

bool standardOutputIsTerminal();
bool standardErrorIsTerminal();

}  // namespace ember::os
