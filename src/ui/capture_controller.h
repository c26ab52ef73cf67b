#pragma once

#include "ui/ui_state.h"
#include "ui/wait_screen.h"

namespace ember::ui {

// The window's pictures and recordings.
class CaptureController {
public:
    CaptureController(UiState& state, WaitScreen& wait) : state_(state), wait_(wait) {}

    // Takes a picture, renders a film, or starts or stops a recording, if that was requested. Call after the
    // interface has been drawn. `view` is the picture's place in the window, from the top left.
    void serve(Extent window, const Box& view);

    // Makes the viewport's layer into the picture to show, and records it if a recording is under way. That stops
    // once it is as long as `capture.seconds`.
    Result<const gl::RenderTarget*> finishFrame(const gl::RenderTarget& layer);
    void stop();
    // Why the first picture or recording that failed did so. The program's exit status tells of it.
    const Status& status() const { return status_; }

private:
    Extent captureSize(Extent usual) const;
    std::filesystem::path freshName(std::string_view extension) const;
    Status takePicture(Extent view);
    Status takeScreenshot(Extent window, const Box& view);
    Status savePicture(const gl::RenderTarget& picture, const capture::Output& output, bool hasAlpha = false);
    // Puts up the wait screen if a picture of this size is slow to draw and save.
    void announce(Extent size);
    capture::VideoSpec videoSpec(Extent view) const;
    Result<capture::Output> freshVideo(const capture::VideoSpec& spec, int firstFrame);
    Status start(Extent view);
    void addFrame(const gl::RenderTarget& picture);
    Status renderFilm(Extent view);
    void tellSaved(const std::string& name, engine::EmbeddedScene embedded);
    bool reportCapture(const Status& status);

    UiState& state_;
    WaitScreen& wait_;
    Status status_;
};

}  // namespace ember::ui
