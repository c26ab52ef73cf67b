#pragma once

#include "capture/readback.h"
#include "engine/engine.h"
#include "engine/presets.h"
#include "gpu/gpu_test.h"

namespace ember {

class EngineTest : public GpuTest {
protected:
    using Assignments = std::vector<std::pair<std::string, std::string>>;

    static engine::Settings settingsOf(std::string_view preset, const Assignments& assignments) {
        engine::Settings settings;
        must(engine::findPreset(preset))->applyTo(settings);
        settings.look.quality = render::Quality::Low;
        for (const auto& [name, value] : assignments) must(settings.list().assign(name, value));
        return settings;
    }

    engine::Engine engineOf(std::string_view preset, const WorldRequest& request,
                            const Assignments& assignments = {}) {
        return {device(), simulationOf(request), settingsOf(preset, assignments), engine::Engine::Clock::Recorded};
    }

    static Picture pictureAfter(engine::Engine& engine, int frames, Extent size) {
        for (int frame = 0; frame < frames; ++frame) must(engine.tick(1.0 / 60, size));
        return capture::readPicture(*must(engine.frame(0, size)));
    }

    static glm::ivec3 pixel(const Picture& picture, int x, int y) {
        const std::size_t at = 3 * (static_cast<std::size_t>(y) * picture.size.width + x);
        return {picture.bytes[at], picture.bytes[at + 1], picture.bytes[at + 2]};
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
