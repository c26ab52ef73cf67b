#pragma once

namespace ember::os {

// From now on, Ctrl-C, a request to terminate or a closed terminal only sets `stopRequested`, so that work can be
// finished. A second one ends the process. A broken pipe or a file size limit becomes an ordinary write error.
void catchStopSignals();
bool stopRequested();

}  // namespace ember::os
