#include "engine/film/recording.h"

#include "capture/png_sequence.h"

namespace ember::engine {
namespace {

// The engine's scene as text, or nothing if that is too large.
std::string sceneFor(const Engine& engine, std::size_t mostBytes) {
    Result<std::string> text = scene::sceneText(engine.contents(), {.forCapture = true, .mostBytes = mostBytes});
    return text ? *std::move(text) : "";
}

EmbeddedScene outcomeOf(const std::string& scene) {
    return scene.empty() ? EmbeddedScene::TooLarge : EmbeddedScene::Kept;
}

}  // namespace

Result<EmbeddedScene> saveStill(const Engine& engine, const gl::RenderTarget& picture,
                                const capture::Output& output, bool hasAlpha) {
    if (output.kind == capture::Output::Kind::Light) {
        TRY(os::writeFile(output.name, [&](const ByteSink& sink) {
            return writeHdr(picture.texture().size(), capture::readLight(picture), sink);
        }));
        return EmbeddedScene::Kept;
    }
    const std::string scene = sceneFor(engine, limits::sceneBytes);
    TRY(os::writeFile(output.name, [&](const ByteSink& sink) {
        return writePngWithNote(capture::readPicture(picture, hasAlpha), scene, sink);
    }));
    return outcomeOf(scene);
}

Result<std::unique_ptr<Recording>> Recording::start(const Engine& engine, const capture::Output& output,
                                                    const capture::VideoSpec& spec, int firstNumber) {
    const std::string scene = sceneFor(engine, limits::videoSceneBytes);
    std::unique_ptr<capture::Encoder> encoder;
    if (output.kind == capture::Output::Kind::Video) {
        TRY_ASSIGN(encoder, capture::startVideo(output.name, spec, scene));
    } else {
        encoder = std::make_unique<capture::PngSequence>(output.frames, firstNumber, spec.hasAlpha);
    }
    return std::unique_ptr<Recording>(new Recording(engine, output, spec, outcomeOf(scene), std::move(encoder)));
}

Status Recording::add(const gl::RenderTarget& picture) {
    std::string scene;
    if (recorder_.encoder().keepsEachScene() && embeddedScene_ == EmbeddedScene::Kept) {
        scene = sceneFor(engine_, limits::videoSceneBytes);
        embeddedScene_ = outcomeOf(scene);
    }
    return recorder_.add(picture, std::move(scene));
}

}  // namespace ember::engine
