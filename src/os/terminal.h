#pragma once

namespace ember::os {

bool standardErrorIsTerminal();

}  // namespace ember::os
