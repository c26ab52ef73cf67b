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

    // False once the window has moved to a screen of another scale.
    bool suits(const platform::Window& window) const;

    static void beginFrame(const platform::Input& input);
    // Draws over the bound framebuffer.
    static void endFrame();
    // The same frame once more, scaled to fill the height of a bound framebuffer of this size.
    static void drawAgain(Extent size);

private:
    glm::vec2 scales_;
};

}  // namespace ember::ui
