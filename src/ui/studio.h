#pragma once

#include "ui/actions.h"

namespace ember::ui {

// The window's pictures and recordings.
class Studio {
public:
    explicit Studio(Actions& actions) : actions_(actions) {}

    // Serves the actions' requests to take a picture, or to start or stop. Call once the interface has been
    // rendered.
    void serve(Extent view, int panelPixels);

    void addFrame(const gl::RenderTarget& picture);
    void stop();
    // Frames, length and size, at the top of the picture.
    void showIndicator(float left) const;
    // The first picture or recording that was lost, if any was.
    const Status& status() const { return status_; }

private:
    Extent captureSize(Extent usual) const;
    std::filesystem::path freshName(std::string_view extension) const;
    Status takePicture(Extent view, int panelPixels);
    Status start(Extent view);
    void tellSaved(const std::string& name, engine::Carries carries);
    bool noteLoss(const Status& status);

    Actions& actions_;

    Status status_;
};

}  // namespace ember::ui
