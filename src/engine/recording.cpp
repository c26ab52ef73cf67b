#include "engine/recording.h"

#include "capture/png_sequence.h"
#include "capture/video.h"
#include "core/limits.h"
#include "core/text.h"

namespace ember::engine {
namespace {

std::string sceneFor(const Engine& engine, std::size_t mostBytes, bool& leftOut) {
    Result<std::string> text = leftOut ? Result<std::string>()
                                       : sceneText(engine.contents(), {.forCapture = true, .mostBytes = mostBytes});
    leftOut |= !text;
    return text ? *std::move(text) : "";
}

}  // namespace

Result<Output> Output::named(const std::string& name) {
    Output output{.name = name};
    if (capture::namesVideo(name)) {
        output.kind = Kind::Video;
    } else if (lowerCase(name).ends_with(".hdr")) {
        output.kind = Kind::Light;
    } else if (lowerCase(name).ends_with(".png")) {
        TRY_ASSIGN(output.frames, capture::FrameNames::parse(name));
        output.kind = output.frames.numbered() ? Kind::Sequence : Kind::Still;
    } else {
        return badInput("cannot tell what to write to {}: end the name in .png, .hdr, .mp4, .mkv, .webm or .gif",
                        name);
    }
    TRY(os::checkWritable(output.kind == Kind::Sequence ? output.frames.nameOf(0) : name));
    if (output.kind == Kind::Video) TRY(capture::checkForFfmpeg());
    return output;
}

Status saveStill(const Engine& engine, const gl::RenderTarget& picture, const Output& output, bool& sceneLeftOut) {
    return os::writeFile(output.name, [&](const ByteSink& sink) {
        if (output.kind == Output::Kind::Light)
            return writeHdr(picture.texture().size(), capture::readLight(picture), sink);
        return writePngWithNote(capture::readPicture(picture), sceneFor(engine, limits::sceneBytes, sceneLeftOut),
                                sink);
    });
}

Result<std::unique_ptr<Recording>> Recording::start(const Engine& engine, const Output& output, Extent size,
                                                    double fps) {
    bool leftOut = false;
    std::unique_ptr<capture::Encoder> encoder;
    if (output.kind == Output::Kind::Video) {
        TRY_ASSIGN(encoder,
                   capture::startVideo(output.name, size, fps, sceneFor(engine, limits::videoSceneBytes, leftOut)));
    } else {
        encoder = std::make_unique<capture::PngSequence>(output.frames);
    }
    std::unique_ptr<Recording> recording(new Recording(engine, output.name, size, fps, std::move(encoder)));
    recording->sceneLeftOut = leftOut;
    return recording;
}

Status Recording::add(const gl::RenderTarget& picture) {
    const bool withScene = recorder_.encoder().keepsEachScene();
    return recorder_.add(picture, withScene ? sceneFor(engine_, limits::videoSceneBytes, sceneLeftOut) : "");
}

}  // namespace ember::engine
