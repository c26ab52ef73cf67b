// An engine's pictures into files, each with the scene that made it.
#pragma once

#include "capture/output.h"
#include "capture/recorder.h"
#include "capture/video.h"
#include "engine/engine.h"

namespace ember::engine {

// Whether the scene was small enough to go with the pictures.
enum class EmbeddedScene { Kept, TooLarge };
inline constexpr std::string_view noSceneWarning =
    "the world is too large to be kept in the file, which will not open as a scene";

Result<EmbeddedScene> saveStill(const Engine& engine, const gl::RenderTarget& picture,
                                const capture::Output& output, bool hasAlpha = false);

class Recording {
public:
    // The files of a sequence are numbered from `firstNumber`.
    static Result<std::unique_ptr<Recording>> start(const Engine& engine, const capture::Output& output,
                                                    const capture::VideoSpec& spec, int firstNumber = 0);

    // If this fails, call `finish`, whose error has the encoder's own message.
    Status add(const gl::RenderTarget& picture);
    Status finish(Status soFar = {}) { return recorder_.finish(std::move(soFar)); }

    std::int64_t frames() const { return recorder_.frames(); }
    double seconds() const { return static_cast<double>(frames()) / fps; }
    std::uintmax_t bytes() const { return recorder_.encoder().bytes(); }
    EmbeddedScene embeddedScene() const { return embeddedScene_; }

    const std::string name;
    const Extent size;
    const double fps;
    const bool hasAlpha;

private:
    Recording(const Engine& engine, const capture::Output& output, const capture::VideoSpec& spec,
              EmbeddedScene embedded, std::unique_ptr<capture::Encoder> encoder)
        : name(output.name),
          size(spec.size),
          fps(spec.fps),
          hasAlpha(spec.hasAlpha),
          engine_(engine),
          claim_(output.claim),
          embeddedScene_(embedded),
          recorder_(std::move(encoder)) {}

    const Engine& engine_;
    os::NameClaim claim_;
    EmbeddedScene embeddedScene_;
    capture::Recorder recorder_;
};

}  // namespace ember::engine
