#include "ui/studio.h"

#include <algorithm>

#include "capture/video.h"
#include "os/safe_file.h"
#include "ui/gui.h"
#include "ui/widgets.h"

namespace ember::ui {

using capture::Output;
using engine::Engine;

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
    if (actions_.serves(Request::Picture)) noteLoss(takePicture(view, 0));
    if (actions_.serves(Request::PictureWithPanel)) noteLoss(takePicture(view, panelPixels));
    if (!actions_.serves(Request::Record)) return;
    if (actions_.recording) return stop();
    actions_.report(start(view));
}

bool Studio::noteLoss(const Status& status) {
    if (status_) status_ = status;
    return actions_.report(status);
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
    TRY_ASSIGN(const engine::Carries carries, engine::saveStill(engine, *picture, output));
    tellSaved(output.name, carries);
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
    TRY_ASSIGN(actions_.recording, engine::Recording::start(actions_.engine(), output, captureSize(view), fps));
    actions_.engine().useClock(Engine::Clock::Recorded);

    return {};
}

void Studio::addFrame(const gl::RenderTarget& picture) {
    if (actions_.recording && !actions_.recording->add(picture)) stop();
}

void Studio::stop() {
    if (!actions_.recording) return;
    if (noteLoss(actions_.recording->finish())) tellSaved(actions_.recording->name, actions_.recording->carries());
    actions_.recording.reset();
    actions_.engine().useClock(Engine::Clock::Live);
}

void Studio::tellSaved(const std::string& name, engine::Carries carries) {
    actions_.reportSaved(std::filesystem::path(name),
                         carries == engine::Carries::NoScene ? engine::noSceneWarning : "");
}

void Studio::showIndicator(float left) const {
    if (!actions_.recording) return;
    const float margin = ImGui::GetFontSize();
    ImGui::SetNextWindowPos({left + margin, margin});
    ImGui::Begin("recording", nullptr, overlayWindow | ImGuiWindowFlags_AlwaysAutoResize);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddCircleFilled({at.x + margin / 2, at.y + margin / 2}, margin / 2.5F,
                                                IM_COL32(255, 50, 40, 255));
    ImGui::Indent(1.4F * margin);
    ImGui::TextUnformatted(fmt::format("{} frames    {:.1f} s    {:.1f} MB    V stops",
                                       actions_.recording->frames(), actions_.recording->seconds(),
                                       static_cast<double>(actions_.recording->bytes()) / 1e6)
                               .c_str());
    ImGui::End();
}

}  // namespace ember::ui
