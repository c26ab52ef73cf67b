#include "render/effects/smoke.h"

#include <cmath>

#include "gl/state.h"
#include "render/bitonic_sort.h"
#include "render/colour.h"

namespace ember::render {
namespace {

// Of the quad that smoke.vert makes. Sorting brings the nearest puffs together, so it is reckoned for those.
gl::Cost costPerPuff(const EffectShot& shot, const Smoke::Settings& settings) {
    constexpr gl::Cost costPerPixel = gl::plainPixelCost;
    constexpr float nearestShown = 0.5F;
    constexpr float meanRadius = 0.6F;  // Over a puff's life and its random size, as a share of `settings.size`.
    const float speedTowardsEye = std::max(-settings.rise * shot.lens.forward.y, 0.0F) + settings.swirl;
    const float pixelsPerUnit = shot.mostPixelsPerUnit(speedTowardsEye * settings.lifetime, nearestShown);
    const auto side = static_cast<std::int64_t>(std::ceil(2 * meanRadius * settings.size * pixelsPerUnit));
    return costPerPixel * std::min(side * side, shot.size.area());
}

}  // namespace

void Smoke::step(const EffectShot& shot, const Settings& settings) {
    pool_.resize(shot.device, settings.count);
    gl::Program& program = shot.program({"render/effects/smoke.comp"})
                               .set("rise", settings.rise)
                               .set("lifetime", settings.lifetime)
                               .set("swirl", settings.swirl);
    shot.times.time("smoke step", [&] { pool_.step(shot, program, settings.perDeath); });
}

void Smoke::sort(const EffectShot& shot) {
    const int count = pool_.count();
    if (sorted_.count() != count) entries_ = gl::Buffer("smoke.order", count * sizeof(glm::uvec2), GL_DYNAMIC_COPY);
    sorted_.resize(shot.device, count);
    const auto run = [&](bool gather) {
        GLuint binding = 0;
        for (const gl::Buffer* buffer : {&std::as_const(entries_), &pool_.places(), &pool_.velocities(),
                                         &sorted_.places(), &sorted_.velocities()})
            buffer->bindStorage(binding++);
        shot.program({"render/effects/smoke_order.comp", gl::define("GATHER", gather ? 1 : 0)})
            .set("count", static_cast<unsigned>(count))
            .dispatchOver({count, 1});
        glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT | GL_VERTEX_ATTRIB_ARRAY_BARRIER_BIT);
    };
    run(false);
    bitonicSort(shot.device, entries_, count);
    run(true);
}

void Smoke::draw(const EffectShot& shot, const Settings& settings) {
    if (pool_.count() == 0) return;
    shot.times.time("smoke sort", [&] { sort(shot); });
    const gl::Covering covering;
    const gl::Program& program = shot.program({"render/effects/smoke.frag", "", "", "render/effects/smoke.vert"})
                                     .set("size", settings.size)
                                     .set("opacity", settings.opacity)
                                     .set("colour", lightOf(settings.colour));
    shot.times.time("smoke", [&] { sorted_.drawQuads(shot.device, program, costPerPuff(shot, settings)); });
}

}  // namespace ember::render
