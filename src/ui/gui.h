#pragma once

#include "platform/window.h"

namespace ember::ui {

// Dear ImGui's lifetime, font and theme.
class Gui {
public:
    explicit Gui(platform::Window& window);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    static void beginFrame();
    // Draws over the bound framebuffer.
    static void endFrame();
};

}  // namespace ember::ui
