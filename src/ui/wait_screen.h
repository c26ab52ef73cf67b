#pragma once

#include "platform/window.h"
#include "ui/message.h"

namespace ember::ui {

class Gui;

// Keeps the window alive during work that is too long for one frame, and shows how far that has come.
//
// The work calls `mayGoOn` from wherever it is, even from the middle of a render pass. So the card has an ImGui
// context of its own, and reads nothing of the world.
class WaitScreen {
public:
    explicit WaitScreen(platform::Window& window);
    WaitScreen(const WaitScreen&) = delete;
    WaitScreen& operator=(const WaitScreen&) = delete;
    ~WaitScreen();

    // Starts a job. Nothing is shown until it has taken so many seconds.
    void begin(double patience = 0.6);
    // Shows the progress now and then. Once the user has cancelled the job or closed the window, it says no until
    // the next `begin`.
    bool mayGoOn(const Progress& progress);
    // For a step that is known to be slow, and cannot tell of its progress.
    void showAtOnce(const Progress& progress);
    // Whether `mayGoOn` would show its progress.
    bool isDue() const { return !isCancelled_ && sinceBegin_.seconds() >= nextShowing_; }
    bool wasCancelled() const { return isCancelled_; }
    // The input that has come meanwhile, and was not meant for the card.
    std::vector<platform::InputEvent> takeEvents() { return std::exchange(events_, {}); }

    // Draws what lies behind the card into the window's framebuffer. It may be unset.
    std::function<void()> drawBackdrop;
    double textScale = 1;

private:
    void takeInput(const Progress& progress);
    void draw(const Progress& progress);
    void layOutCard(const Progress& progress);

    platform::Window& window_;
    std::unique_ptr<Gui> gui_;
    Stopwatch sinceBegin_;
    double nextShowing_ = 0;
    bool isCancelled_ = false;
    std::optional<Box> cancelButton_;  // In pixels, while it is on the screen.
    glm::dvec2 pointer_{-1};
    std::vector<platform::InputEvent> events_;
};

}  // namespace ember::ui
