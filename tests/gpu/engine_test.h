#pragma once

#include "capture/readback.h"
#include "engine/engine.h"
#include "gpu/gpu_test.h"
#include "scene/presets.h"

namespace ember {

class EngineTest : public GpuTest {
protected:
    using Assignments = std::vector<std::pair<std::string, std::string>>;

    static scene::Settings settingsOf(std::string_view preset, const Assignments& assignments) {
        scene::Settings settings;
        settings.assign(must(scene::findPreset(preset))->values);
        settings.look.quality = render::Quality::Low;
        for (const auto& [name, value] : assignments) must(settings.list().assign(name, value));
        return settings;
    }

    engine::Engine engineOf(std::string_view preset, const WorldRequest& request,
                            const Assignments& assignments = {}) {
        return {device(),
                simulationOf(request),
                {.settings = settingsOf(preset, assignments)},
                engine::Pacing::Recorded};
    }

    // As the window opens a file, but with no undo.
    static void open(engine::Engine& engine, const scene::Scene& source) {
        const scene::Opening opening = must(scene::resolve(engine.current(), nullptr, source));
        must(engine.open(opening));
        must(engine.fastForward(opening.steps));
    }
    static void applyPreset(engine::Engine& engine, std::string_view name) {
        const scene::Opening opening = must(scene::resolve(engine.current(), must(scene::findPreset(name)), {}));
        must(engine.open(opening));
        must(engine.fastForward(opening.steps));
    }

    static const gl::RenderTarget& frameAfter(engine::Engine& engine, double seconds, Extent size) {
        must(engine.tick(seconds, size));
        return *must(engine.viewport().draw());
    }

    static Picture pictureAfter(engine::Engine& engine, int frames, Extent size) {
        for (int frame = 0; frame < frames; ++frame) must(engine.tick(1.0 / 60, size));
        return capture::readPicture(frameAfter(engine, 0, size));
    }

    static glm::ivec3 pixel(const Picture& picture, int x, int y) {
        const std::size_t at = 3 * (static_cast<std::size_t>(y) * picture.size.width + x);
        return {picture.bytes[at], picture.bytes[at + 1], picture.bytes[at + 2]};
    }

    // The box round the pixels whose red channel is bright.
    static Box litBox(const Picture& picture) {
        Box box;
        for (int y = 0; y < picture.size.height; ++y) {
            for (int x = 0; x < picture.size.width; ++x) {
                if (pixel(picture, x, y).r > 100) box = box.united({x, y, 1, 1});
            }
        }
        return box;
    }

    // Of the red channel, from 0 to 255.
    static double brightness(const Picture& picture, const Box& box) {
        double sum = 0;
        for (int y = 0; y < box.height; ++y) {
            for (int x = 0; x < box.width; ++x)
                sum += pixel(picture, static_cast<int>(box.x) + x, static_cast<int>(box.y) + y).r;
        }
        return sum / static_cast<double>(box.extent().area());
    }
};

}  // namespace ember
