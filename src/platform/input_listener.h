#pragma once

#include "platform/input.h"

struct GLFWwindow;

namespace ember::platform {

// From now on, GLFW's event handling adds the window's events to `input`.
void listen(GLFWwindow* window, Input& input);

}  // namespace ember::platform
