// An engine's pictures into files, each with the scene that made it.
#pragma once

#include "capture/frame_names.h"
#include "capture/recorder.h"
#include "engine/engine.h"

namespace ember::engine {

// What a file's name asks for.
struct Output {
    enum class Kind { Still, Light, Sequence, Video };

    // Fails if the file could not be written, so that a long job need not end in that.
    static Result<Output> named(const std::string& name);
    bool keepsEveryFrame() const { return kind >= Kind::Sequence; }

    Kind kind{};
    std::string name;
    capture::FrameNames frames;
};

// Sets `sceneLeftOut` if the scene was too large to go with the picture.
Status saveStill(const Engine& engine, const gl::RenderTarget& picture, const Output& output, bool& sceneLeftOut);

class Recording {
public:
    static Result<std::unique_ptr<Recording>> start(const Engine& engine, const Output& output, Extent size,
                                                    double fps);

    // After an error, call `finish`, which tells it in full.
    Status add(const gl::RenderTarget& picture);
    Status finish(Status soFar = {}) { return recorder_.finish(std::move(soFar)); }

    std::int64_t frames() const { return recorder_.frames(); }
    std::uintmax_t bytes() const { return recorder_.encoder().bytes(); }

    const std::string name;
    const Extent size;
    const double fps;
    bool sceneLeftOut = false;

private:
    Recording(const Engine& engine, std::string file, Extent pixels, double rate,
              std::unique_ptr<capture::Encoder> encoder)
        : name(std::move(file)), size(pixels), fps(rate), engine_(engine), recorder_(std::move(encoder)) {}

    const Engine& engine_;
    capture::Recorder recorder_;
};

inline constexpr std::string_view sceneLeftOutWarning =
    "the world is too large to be kept in the file, which will not open as a scene";

}  // namespace ember::engine
