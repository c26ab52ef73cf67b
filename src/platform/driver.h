#pragma once

#include <cstdlib>

namespace ember::platform {

// Call before the first context is made.
inline void avoidDriverFaults() {
    // On lavapipe, Zink 22.3 bakes the values of uniforms into shaders, and skipping tiles then gives wrong cells.
#ifndef _WIN32
    setenv("ZINK_INLINE_UNIFORMS", "false", 0);
#endif
}

bool currentContextIsOnWayland();

// Whether the user has asked for the extra checks of gl/strict.h.
inline bool strictModeWanted() {
    return std::getenv("EMBERLIFE_GL_DEBUG") != nullptr;
}

}  // namespace ember::platform
