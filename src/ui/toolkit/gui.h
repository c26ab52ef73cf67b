#pragma once

#include "platform/window.h"
#include "ui/toolkit/gui_input.h"
#include "ui/toolkit/gui_memory.h"

namespace ember::ui {

// A Dear ImGui context, with its theme and its input. A new one is the current one.
//
// What ImGui calls a frame is here a pass: the interface is laid out, and answers the input. One frame of the
// window takes as many passes as its events need, and draws only the last.
class Gui {
public:
    // Only one context of a window can have its clipboard and set the pointer's shape.
    enum class Role { Main, DisplayOnly };

    Gui(platform::Window& window, double textScale, Role role = Role::Main);
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;
    ~Gui();

    // False once the window has moved to a screen of another scale, or the user has chosen another.
    bool suits(double textScale) const;
    void makeCurrent() const { ImGui::SetCurrentContext(context_); }

    void beginFrame();
    // The next pass sees this event.
    void take(const platform::InputEvent& event) { input_.take(event); }
    void beginPass();
    static void endPass();
    // Draws the last pass, if there has been one, over the bound framebuffer.
    static void draw();
    // The same, scaled to fill the height of a bound framebuffer of this size.
    static void drawAt(Extent size);
    // Writes the last pass's list of controls, if EMBERLIFE_CONTROLS asks for it.
    void publishControls();

    // Whether a menu, a drop-down list or a dialog is open.
    static bool hasPopup();
    static void closeTopPopup();

private:
    glm::vec2 scalesFor(double textScale) const;

    platform::Window& window_;
    Role role_;
    glm::vec2 scales_;
    ImGuiContext* context_;
    GuiMemory memory_;
    GuiInput input_;
    std::filesystem::path controlsFile_;
};

}  // namespace ember::ui
