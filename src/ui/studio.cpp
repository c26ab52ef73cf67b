#include "ui/studio.h"

#include <algorithm>

#include "capture/video.h"
#include "os/safe_file.h"
#include "ui/gui.h"
#include "ui/widgets.h"

namespace ember::ui {

using engine::Engine;
using engine::Output;

Extent Studio::captureSize(Extent usual) const {
    const engine::CaptureSettings& wanted = actions_.settings().capture;
    // One side alone keeps the window's shape.
    const auto scaled = [](int side, int to, int from) {
        return to == 0 ? side : std::clamp(side * to / from, 1, limits::pictureSide);
    };
    return {wanted.width > 0 ? wanted.width : scaled(usual.width, wanted.height, usual.height),
            wanted.height > 0 ? wanted.height : scaled(usual.height, wanted.width, usual.width)};
}

std::filesystem::path Studio::freshName(std::string_view extension) const {
    const std::int64_t generation = actions_.engine().simulation().spec().generation;
    return os::unusedName(actions_.captureFolder /
                          fmt::format("emberlife-gen{}{}{}", generation, extension.empty() ? "" : ".", extension));
}

void Studio::serve(Extent view, int panelPixels) {
    if (actions_.serves(Request::Picture)) actions_.report(takePicture(view, 0));
    if (actions_.serves(Request::PictureWithPanel)) actions_.report(takePicture(view, panelPixels));
    if (!actions_.serves(Request::Record)) return;
    if (recording_) return stop();
    status_ = start(view);
    actions_.report(status_);
}

Status Studio::takePicture(Extent view, int panelPixels) {
    Engine& engine = actions_.engine();
    const auto format = panelPixels > 0 ? engine::StillFormat::Png : engine.settings().capture.still;
    TRY_ASSIGN(const Output output,
               Output::named(freshName(engine::stillExtensions.at(static_cast<std::size_t>(format))).string()));
    const Extent size = captureSize({std::min(view.width + panelPixels, limits::pictureSide), view.height});
    const int left = std::min(panelPixels * size.height / view.height, size.width - 1);
    engine.drawLinear(output.kind == Output::Kind::Light);
    const auto drawn = engine.frame(0, {size.width - left, size.height});
    engine.drawLinear(false);
    TRY_ASSIGN(const gl::RenderTarget* picture, drawn);

    gl::RenderTarget withPanel("picture with panel");
    if (left > 0) {
        withPanel.ensure({.format = GL_RGBA8, .size = size});
        picture->blitTo(withPanel.framebuffer().id(), {left, 0, size.width - left, size.height});
        Gui::drawAgain(size);
        picture = &withPanel;
    }
    bool sceneLeftOut = false;
    TRY(engine::saveStill(engine, *picture, output, sceneLeftOut));
    tellSaved(output.name, sceneLeftOut);
    return {};
}

Status Studio::start(Extent view) {
    engine::CaptureSettings& settings = actions_.settings().capture;
    std::filesystem::path name = freshName(engine::videoExtensions.at(static_cast<std::size_t>(settings.video)));
    if (settings.video == engine::VideoFormat::Png) {
        name = freshName("") / "frame-%06d.png";
        std::error_code toldBelow;
        std::filesystem::create_directory(name.parent_path(), toldBelow);
    } else if (!capture::checkForFfmpeg()) {
        settings.video = engine::VideoFormat::Png;
        return failure("a video needs ffmpeg, which cannot be started; record again for a folder of PNG frames");
    }
    TRY_ASSIGN(const Output output, Output::named(name.string()));
    const double fps = capture::namesGif(name) ? std::min<double>(settings.fps, capture::fastestGif) : settings.fps;
    TRY_ASSIGN(recording_, engine::Recording::start(actions_.engine(), output, captureSize(view), fps));
    actions_.engine().useClock(Engine::Clock::Recorded);
    actions_.recording = true;
    return {};
}

void Studio::addFrame(const gl::RenderTarget& picture) {
    if (recording_ && !recording_->add(picture)) stop();
}

void Studio::stop() {
    if (!recording_) return;
    status_ = recording_->finish();
    if (actions_.report(status_)) tellSaved(recording_->name, recording_->sceneLeftOut);
    recording_.reset();
    actions_.engine().useClock(Engine::Clock::Live);
    actions_.recording = false;
}

void Studio::tellSaved(const std::string& name, bool sceneLeftOut) {
    actions_.reportSaved(std::filesystem::path(name), sceneLeftOut ? engine::sceneLeftOutWarning : "");
}

void Studio::showIndicator(float left) const {
    if (!recording_) return;
    const float margin = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({left + margin, margin});
    ImGui::Begin("recording", nullptr, overlayWindow | ImGuiWindowFlags_AlwaysAutoResize);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddCircleFilled({at.x + margin / 2, at.y + margin / 2}, margin / 2.5F,
                                                IM_COL32(255, 50, 40, 255));
    ImGui::Indent(1.4F * margin);
    ImGui::TextUnformatted(fmt::format("{} frames    {:.1f} s    {:.1f} MB    V stops", recording_->frames(),
                                       static_cast<double>(recording_->frames()) / recording_->fps,
                                       static_cast<double>(recording_->bytes()) / 1e6)
                               .c_str());
    ImGui::End();
}

}  // namespace ember::ui
