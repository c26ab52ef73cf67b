// GL contexts that show nothing. posix/ makes them with EGL, and windows/ takes those of hidden windows.
#pragma once

#include <vector>

namespace ember::platform::offscreen {

using Display = void*;
using Context = void*;

// One for each device that can be chosen, software renderers last.
std::vector<Display> findDisplays();
// A GL 4.3 core context, or null. It shares its textures, buffers and programs with `sharedWith`, if given.
Context createContext(Display display, Context sharedWith, bool isForDebugging);
// For the calling thread. Null releases the thread's context.
bool makeCurrent(Display display, Context context);
// Finds GL's functions, for the current context.
bool loadFunctions();
// Destroys the context, which may be null, and lets the display go.
void close(Display display, Context context);

}  // namespace ember::platform::offscreen
