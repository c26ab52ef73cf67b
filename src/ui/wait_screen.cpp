#include "ui/wait_screen.h"

#include <algorithm>
#include <cmath>

#include "gl/state.h"
#include "os/signals.h"
#include "ui/layout.h"
#include "ui/toolkit/gui.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {

WaitScreen::WaitScreen(platform::Window& window) : window_(window) {}

WaitScreen::~WaitScreen() = default;

void WaitScreen::begin(double patience) {
    sinceBegin_.lap();
    nextShowing_ = patience;
    isCancelled_ = false;
    cancelButton_.reset();
}

bool WaitScreen::mayGoOn(const Progress& progress) {
    if (isDue()) showAtOnce(progress);
    return !isCancelled_;
}

void WaitScreen::showAtOnce(const Progress& progress) {
    constexpr double secondsBetweenShowings = 0.15;
    takeInput(progress);
    if (!isCancelled_ && window_.framebufferSize().area() > 0) draw(progress);
    nextShowing_ = sinceBegin_.seconds() + secondsBetweenShowings;
}

void WaitScreen::takeInput(const Progress& progress) {
    using Kind = platform::InputEvent::Kind;
    for (const platform::InputEvent& event : window_.poll().events) {
        if (event.kind == Kind::Move) pointer_ = event.pixel;
        const Box pointed{std::llround(pointer_.x), std::llround(pointer_.y), 1, 1};
        const bool cancels = cancelButton_ && (event.shortcut == "escape" ||
                                               (event.kind == Kind::Press && cancelButton_->contains(pointed)));
        if (cancels) {
            isCancelled_ = true;
        } else {
            events_.push_back(event);
        }
    }
    const bool isClosing = window_.closing() || os::stopRequested();
    isCancelled_ |= isClosing && progress.canBeCancelled && !progress.outlastsWindow;
}

void WaitScreen::draw(const Progress& progress) {
    const gl::SuspendedPass suspended;
    ImGuiContext* const mainContext = ImGui::GetCurrentContext();
    if (!gui_ || !gui_->suits(textScale)) gui_ = std::make_unique<Gui>(window_, textScale, Gui::Role::DisplayOnly);
    gui_->makeCurrent();
    gui_->beginFrame();
    // A window that fits its contents is hidden in its first pass.
    for (int pass = 0; pass < 2; ++pass) {
        gui_->beginPass();
        layOutCard(progress);
        Gui::endPass();
    }
    fillWithBackground(0);
    ImGui::SetCurrentContext(mainContext);
    if (drawBackdrop) drawBackdrop();
    gui_->makeCurrent();
    Gui::draw();
    window_.present();
    gui_->publishControls();
    ImGui::SetCurrentContext(mainContext);
}

void WaitScreen::layOutCard(const Progress& progress) {
    const ImVec2 display = ImGui::GetIO().DisplaySize;
    ImGui::PushStyleColor(ImGuiCol_Border, colour::accent);
    beginFloating("wait", {display.x / 2, display.y / 2}, {0.5F, 0.5F},
                  {std::clamp(display.x, 1.0F, scaled(420)), 0});
    ImGui::PopStyleColor();
    ImGui::Spacing();
    const float width = ImGui::GetContentRegionAvail().x;
    showText(fitted(progress.what + "…", width));
    noteControl("wait", progress.what);
    ImGui::Spacing();
    showProgressBar(progress.share, sinceBegin_.seconds());
    ImGui::Spacing();

    const ButtonLook cancel{.text = "Cancel"};
    const ImVec2 size = sizeOf(cancel);
    ImGui::Dummy({std::max(width - size.x, 1.0F), size.y});
    const Rect detail = Rect::ofLastItem();
    drawText({detail.left, detail.centre().y}, fitted(progress.detail, detail.width() - scaled(8)), colour::dimText,
             Font::Text, {0, 0.5F});
    cancelButton_.reset();
    if (progress.canBeCancelled) {
        ImGui::SameLine(0, 0);
        showButton("cancel wait", cancel);
        cancelButton_ = inPixels(Rect::ofLastItem());
    }
    ImGui::End();
}

}  // namespace ember::ui
