#include "render/views/spacetime_volume.h"

#include <algorithm>
#include <bit>

#include "render/pass_scope.h"

namespace ember::render {
namespace {

constexpr int brickSide = 8;
constexpr int voxelsPerTexel = 32;

}  // namespace

void SpacetimeVolume::allocate(const Box& region, int layerCount, bool hasColours) {
    const int columns = ceilDiv(region.extent().width, voxelsPerTexel);
    const int brickRows = ceilDiv(region.extent().height, brickSide);
    voxels_ = gl::Texture(
        "spacetime.voxels",
        {.format = GL_R32UI, .size = {columns, brickRows * brickSide}, .filter = GL_NEAREST, .layers = layerCount});
    bricks_ = gl::Texture(
        "spacetime.bricks",
        {.format = GL_R32UI, .size = {columns, brickRows}, .filter = GL_NEAREST, .layers = layerCount / brickSide});
    colours_ = {};
    if (hasColours) {
        colours_ = gl::Texture("spacetime.colours", {.format = GL_R16UI,
                                                     .size = {region.extent().width, brickRows * brickSide},
                                                     .filter = GL_NEAREST,
                                                     .layers = layerCount});
    }
    region_ = region;
    revision_ = sim::Revision::None;
    held_ = 0;
}

void SpacetimeVolume::record(const Frame& frame) {
    const PassScope pass(frame.times, "spacetime record");
    const WorldSpec& world = frame.world.spec();
    const SpacetimeSettings& settings = frame.look.spacetime;
    const int across = cellsAcross(settings);
    const Box region = Box::centred({across, across}).moved(frame.subject.centre());
    // One brick more, because the one that is being written is of no use for the oldest generations.
    const auto layerCount =
        static_cast<int>(std::bit_ceil(static_cast<unsigned>(settings.generations + brickSide)));
    const bool hasColours = world.rule.file() != nullptr;
    if (region != region_ || layerCount != layers() || hasColours != (colours_.id() != 0))
        allocate(region, layerCount, hasColours);
    if (revision_ == frame.world.revision() && shaderVersion_ == frame.device.shaderVersion()) return;
    revision_ = frame.world.revision();
    shaderVersion_ = frame.device.shaderVersion();

    // Going back in time keeps the generations that lie before the new present.
    const std::int64_t advance = world.generation - newestGeneration_;
    const bool skipped = advance > 1;
    held_ = skipped ? 1 : static_cast<int>(std::clamp<std::int64_t>(held_ + advance, 1, layerCount - brickSide));
    newestGeneration_ = world.generation;

    // A torus that is smaller than the volume is shown only once.
    const sim::CellWindow window{.corner = region.corner(),
                                 .blocks = region.extent(),
                                 .repeats = across <= std::min(world.grid.width, world.grid.height)};
    // The last frame's draw may still be reading the volume.
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT);
    gl::Program& program =
        reader_.program(frame.device, frame.world, {"render/views/spacetime_record.comp"}, window);
    if (hasColours) program.image("colours", colours_, GL_WRITE_ONLY);
    program.image("voxels", voxels_, GL_READ_WRITE)
        .image("bricks", bricks_, GL_WRITE_ONLY)
        .set("side", across)
        .set("layer", newestLayer())
        .set("held", held_)
        .dispatchOver(bricks_.size());
    glMemoryBarrier(GL_SHADER_IMAGE_ACCESS_BARRIER_BIT | GL_TEXTURE_FETCH_BARRIER_BIT);
}

}  // namespace ember::render
