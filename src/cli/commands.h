#pragma once

#include "cli/arguments.h"

namespace ember::cli {

Status windowCommand(const Arguments& arguments);
Status runCommand(const Arguments& arguments);
Status renderCommand(const Arguments& arguments);
Status benchCommand(const Arguments& arguments);
Status doctorCommand(const Arguments& arguments);
Status listCommand(const Arguments& arguments);

}  // namespace ember::cli
