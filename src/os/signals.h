#pragma once

#include <filesystem>

#include "core/io/byte_stream.h"

namespace ember::os {

// From now on, Ctrl-C, a request to terminate or a closed terminal only sets `stopRequested`, so that work can be
// finished. A second one, half a second or more later, ends the process. A broken pipe or a file size limit becomes
// an ordinary write error.
void catchStopSignals();
bool stopRequested();
// Since the first request. Call only if there has been one.
double secondsSinceStopRequest();

// True from half a second after a request to stop, so that a short file is still read.
bool mustStopReading();
// The same bytes, but they end in an error once `mustStopReading` holds.
ByteSource stoppable(ByteSource bytes);

// While this exists, a second request to stop removes the file before it ends the process.
class RemovalOnForcedStop {
public:
    // `file` must outlive this.
    explicit RemovalOnForcedStop(const std::filesystem::path& file);
    RemovalOnForcedStop(const RemovalOnForcedStop&) = delete;
    RemovalOnForcedStop& operator=(const RemovalOnForcedStop&) = delete;
    ~RemovalOnForcedStop();

private:
    const std::filesystem::path& file_;
};

}  // namespace ember::os
