#pragma once

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace ember::platform {

// Makes GLFW's next window a hidden one, with a GL 4.3 core context and only a colour buffer.
inline void hintHiddenWindow(bool isForDebugging) {
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 4);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_DEBUG_CONTEXT, isForDebugging ? GLFW_TRUE : GLFW_FALSE);
    glfwWindowHint(GLFW_VISIBLE, GLFW_FALSE);
    glfwWindowHint(GLFW_DEPTH_BITS, 0);
    glfwWindowHint(GLFW_STENCIL_BITS, 0);
}

}  // namespace ember::platform
