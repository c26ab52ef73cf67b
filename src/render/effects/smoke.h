#pragma once

#include "render/effects/particle_pool.h"

namespace ember::render {

// Puffs, given off by deaths. They hide each other, so they are drawn from back to front.
class Smoke {
public:
    struct Settings {
        int count{};
        float perDeath{}, rise{}, lifetime{}, swirl{}, size{}, opacity{};
        glm::vec3 colour{};

        bool on() const { return count > 0; }
        bool operator==(const Settings&) const = default;
        void describe(auto& field) {
            field(count, "smoke.count", 0, Range{0, ParticlePool::mostParticles, logarithmic},
                  "The most puffs at once. 0 is off. There are none while the volume fire makes soot.");
            field(perDeath, "smoke.per_death", 0.07, Range{0, 50, logarithmic},
                  "Puffs for each death, while there is room for them.");
            field(rise, "smoke.rise", 0.7, Range{-2, 4}, "How fast smoke goes up.");
            field(lifetime, "smoke.lifetime", 3.5, Range{0.2, 10, logarithmic},
                  "Seconds until the last of it has thinned away.");
            field(swirl, "smoke.swirl", 0.45, Range{0, 3}, "The speed of the curl noise.");
            field(size, "smoke.size", 0.6, Range{0.01, 1.5, logarithmic},
                  "The radius that a puff grows to. The teapot is 3.15 high.");
            field(opacity, "smoke.opacity", 0.22, Range{0, 1}, "The opacity of a puff at its thickest.");
            field(colour, "smoke.colour", 0x8c8888, "The colour of the smoke in white light.");
        }
    };

    void step(const EffectInputs& inputs, const Settings& settings);
    void draw(const EffectInputs& inputs, const Settings& settings);

    // The puffs in the order in which they were last drawn.
    const ParticlePool& sorted() const { return sorted_; }

private:
    void sort(const EffectInputs& inputs);

    ParticlePool pool_;
    ParticlePool sorted_;
    gl::Buffer entries_;  // Each puff's depth and slot, for the sort.
};

}  // namespace ember::render
