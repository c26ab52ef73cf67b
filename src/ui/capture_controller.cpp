#include "ui/capture_controller.h"

#include <algorithm>
#include <cmath>

#include "capture/video.h"
#include "os/safe_file.h"
#include "ui/film_job.h"
#include "ui/layout.h"
#include "ui/toolkit/gui.h"

namespace ember::ui {

using capture::Output;

Extent CaptureController::captureSize(Extent usual) const {
    const scene::CaptureSettings& wanted = state_.settings().capture;
    // One side alone keeps the window's shape.
    const auto scaled = [](int side, int to, int from) {
        return to == 0 ? side : std::clamp(side * to / from, 1, limits::pictureSide);
    };
    return {wanted.width > 0 ? wanted.width : scaled(usual.width, wanted.height, usual.height),
            wanted.height > 0 ? wanted.height : scaled(usual.height, wanted.width, usual.width)};
}

std::filesystem::path CaptureController::freshName(std::string_view extension) const {
    const std::int64_t generation = state_.simulation().generation();
    return os::unusedName(state_.captureFolder /
                          fmt::format("emberlife-gen{}{}{}", generation, extension.empty() ? "" : ".", extension));
}

void CaptureController::serve(Extent window, const Box& view) {
    if (state_.takeRequest(Request::Picture)) reportCapture(takePicture(view.extent()));
    if (state_.takeRequest(Request::PictureWithInterface))
        reportCapture(state_.interfaceShown ? takeScreenshot(window, view) : takePicture(view.extent()));
    if (state_.takeRequest(Request::Film)) state_.report(renderFilm(view.extent()));
    if (!state_.takeRequest(Request::Record)) return;
    if (state_.recording) return stop();
    state_.report(start(view.extent()));
}

bool CaptureController::reportCapture(const Status& status) {
    if (status_) status_ = status;
    return state_.report(status);
}

void CaptureController::announce(Extent size) {
    constexpr std::int64_t mostQuickPixels = 1'000'000;
    if (size.area() > mostQuickPixels)
        wait_.showAtOnce({.what = "Saving a picture",
                          .detail = fmt::format("{} × {}", size.width, size.height),
                          .canBeCancelled = false});
}

Status CaptureController::takePicture(Extent view) {
    const auto format = static_cast<std::size_t>(state_.settings().capture.still);
    TRY_ASSIGN(const Output output, Output::named(freshName(scene::stillExtensions.at(format)).string()));
    const bool hasAlpha = state_.settings().capture.alpha;
    if (hasAlpha) TRY(Output::checkHoldsAlpha(output.name));
    announce(captureSize(view));
    state_.editor.viewport().setGridLines(false);
    TRY_ASSIGN(
        const gl::RenderTarget* picture,
        state_.editor.viewport().drawAtSize(captureSize(view), output.kind == Output::Kind::Light, hasAlpha));
    return savePicture(*picture, output, hasAlpha);
}

Status CaptureController::takeScreenshot(Extent window, const Box& view) {
    TRY_ASSIGN(const Output output, Output::named(freshName("png").string()));
    const Extent size =
        captureSize({std::min(window.width, limits::pictureSide), std::min(window.height, limits::pictureSide)});
    announce(size);
    // The window is scaled to the screenshot's height, and its width then follows from its shape.
    const auto enlarged = [&](std::int64_t pixels) { return pixels * size.height / window.height; };
    const auto side = [&](std::int64_t pixels) {
        return std::clamp<std::int64_t>(enlarged(pixels), 1, limits::pictureSide);
    };
    const Box place{enlarged(view.x), enlarged(view.y), side(view.width), side(view.height)};
    TRY_ASSIGN(const gl::RenderTarget* picture, state_.editor.viewport().drawAtSize(place.extent(), false));

    gl::RenderTarget screenshot("screenshot");
    screenshot.ensure({.format = GL_RGBA8, .size = size});
    fillWithBackground(screenshot.framebuffer().id());
    picture->blitTo(screenshot.framebuffer().id(), upsideDown(place, size));
    Gui::drawAt(size);
    return savePicture(screenshot, output);
}

Status CaptureController::savePicture(const gl::RenderTarget& picture, const Output& output, bool hasAlpha) {
    TRY_ASSIGN(const engine::EmbeddedScene embedded,
               engine::saveStill(state_.editor.engine(), picture, output, hasAlpha));
    tellSaved(output.name, embedded);
    return {};
}

capture::VideoSpec CaptureController::videoSpec(Extent view) const {
    const scene::CaptureSettings& settings = state_.settings().capture;
    const auto name = fmt::format("video.{}", scene::videoExtensions.at(static_cast<std::size_t>(settings.video)));
    return {.size = captureSize(view), .fps = capture::fpsInFile(name, settings.fps), .hasAlpha = settings.alpha};
}

Result<Output> CaptureController::freshVideo(const capture::VideoSpec& spec, int firstFrame) {
    scene::CaptureSettings& settings = state_.settings().capture;
    std::filesystem::path name = freshName(scene::videoExtensions.at(static_cast<std::size_t>(settings.video)));
    if (spec.hasAlpha) TRY(Output::checkHoldsAlpha(name.filename().string()));
    if (settings.video == scene::VideoFormat::Png) {
        name = freshName("") / "frame-%06d.png";
        std::error_code ignored;  // If the folder cannot be made, naming the output fails and says why.
        std::filesystem::create_directory(name.parent_path(), ignored);
    } else if (const auto warning = capture::checkForFfmpeg(name, spec); !warning) {
        settings.video = scene::VideoFormat::Png;
        return failure("{}; record again for a folder of PNG frames", warning.error().message);
    } else if (!warning->empty()) {
        state_.tell(fmt::format("Note: {}.", *warning));
    }
    return Output::named(name.string(), firstFrame);
}

Status CaptureController::start(Extent view) {
    const capture::VideoSpec spec = videoSpec(view);
    TRY_ASSIGN(const Output output, freshVideo(spec, 0));
    TRY_ASSIGN(state_.recording, engine::Recording::start(state_.editor.engine(), output, spec));
    state_.editor.setPacing(engine::Pacing::Recorded);
    state_.editor.viewport().setGridLines(false);
    state_.editor.viewport().setWantsAlpha(spec.hasAlpha);
    return {};
}

Status CaptureController::renderFilm(Extent view) {
    if (state_.editor.hasStart()) TRY(state_.editor.preview());
    TRY(state_.editor.finishSeek());
    const capture::VideoSpec spec = videoSpec(view);
    TRY_ASSIGN(const Output output, freshVideo(spec, state_.filmFromFrame));
    const Result<engine::Film> film = renderFilmInWindow(state_, wait_, output, spec);
    wait_.begin();
    if (film.wasInterrupted()) {
        state_.tell("Cancelled.");
        return {};
    }
    TRY(film);
    tellSaved(output.name, film->embedded);
    state_.filmFromFrame = 0;
    if (!film->wasInterrupted() || !state_.editor.hasStart()) return {};
    state_.message.stays = true;
    state_.message.remedies.push_back(
        {fmt::format("Go on from frame {}", film->end), [next = film->end](UiState& s) {
             s.filmFromFrame = next;
             s.request = Request::Film;
         }});
    return {};
}

Result<const gl::RenderTarget*> CaptureController::finishFrame(const gl::RenderTarget& layer) {
    engine::Viewport& viewport = state_.editor.viewport();
    const bool recordsAlpha = state_.recording && state_.recording->hasAlpha;
    TRY_ASSIGN(const gl::RenderTarget* picture, viewport.finish(layer, recordsAlpha));
    addFrame(*picture);
    return recordsAlpha ? viewport.finish(layer, /*transparent=*/false) : picture;
}

void CaptureController::addFrame(const gl::RenderTarget& picture) {
    if (!state_.recording) return;
    const std::int64_t frames = std::llround(state_.settings().capture.seconds * state_.recording->fps);
    const bool hasLength = state_.settings().capture.seconds > 0;
    if (!state_.recording->add(picture) || (hasLength && state_.recording->frames() >= frames)) stop();
}

void CaptureController::stop() {
    if (!state_.recording) return;
    wait_.showAtOnce({.what = "Finishing the video", .canBeCancelled = false});
    if (reportCapture(state_.recording->finish()))
        tellSaved(state_.recording->name, state_.recording->embeddedScene());
    state_.recording.reset();
    state_.editor.setPacing(engine::Pacing::Live);
    state_.editor.viewport().setWantsAlpha(false);
}

void CaptureController::tellSaved(const std::string& name, engine::EmbeddedScene embedded) {
    state_.reportSaved(std::filesystem::path(name),
                       embedded == engine::EmbeddedScene::TooLarge ? engine::noSceneWarning : "");
}

}  // namespace ember::ui
