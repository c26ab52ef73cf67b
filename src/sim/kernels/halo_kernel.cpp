#include "sim/kernels/halo_kernel.h"

#include <algorithm>

#include "sim/kernels/range_kernel.h"
#include "sim/topology_shader.h"

namespace ember::sim {
namespace {

// How many generations one halo serves.
int haloGenerationsOf(const WorldSpec& spec) {
    // Ghost cells that are a mirror image stay one only if the rule cannot tell left from right.
    if (spec.topology().mirrorsOrTurns() && !spec.rule.isIsotropic()) return 1;
    // Making a halo costs as much as several generations of Life, but less than one of a slower kernel.
    const int depth = spec.rule.isLifeLike() ? wordCells : wordCells / 2;
    return std::max(depth / spec.rule.range(), 1);
}

// The padded grid is a torus. So it needs no halo across edges that are joined as a torus's are, if the inner
// kernel can wrap.
Extent haloOf(const WorldSpec& spec) {
    const int depth = haloGenerationsOf(spec) * spec.rule.range();
    const bool hasPlainPair = spec.edges.kind == Edges::Wrap || spec.edges.kind == Edges::Klein;
    const bool canWrap = spec.rule.larger() == nullptr || spec.grid.width % wordCells == 0;
    if (!hasPlainPair || !canWrap) return {depth, depth};
    return spec.edges.isSideways ? Extent{depth, 0} : Extent{0, depth};
}

WorldSpec paddedSpecOf(const WorldSpec& spec) {
    const Extent halo = haloOf(spec);
    const auto [width, height] = spec.grid.extent();
    // Rows of whole words are the fastest to wrap.
    const int paddedWords = ceilDiv(halo.width, wordCells) + ceilDiv(width + halo.width, wordCells);
    const int paddedWidth = halo.width > 0 ? paddedWords * wordCells : width;
    return {Box::at({}, {paddedWidth, height + 2 * halo.height}), Edges::Wrap, spec.rule};
}

// Where the world's own cells lie in the padded grid, in words and rows.
Box middleOf(const World& world) {
    const Extent halo = haloOf(world.spec());
    return Box::at({ceilDiv(halo.width, wordCells), halo.height}, world.current().words());
}

// Makes the middle of one of the padded world's generations the world's own.
void takeBack(const PackedGrid& cells, World& world, std::int64_t generation) {
    cells.copyWordsTo(world.scratch(), middleOf(world), {});
    world.flip(generation - world.spec().generation);
}

}  // namespace

bool HaloKernel::isNeededFor(const WorldSpec& spec) {
    return spec.rule.larger() != nullptr ? spec.topology().hasJoinedEdges() : spec.topology().isTwisted();
}

Status HaloKernel::prepare(const World& world, std::int64_t generations) {
    if (RangeKernel::wraps(world.spec())) {
        padded_.reset();
        return inner_->prepare(world, generations);
    }
    const WorldSpec wanted = paddedSpecOf(world.spec());
    if (!padded_ || padded_->spec().grid != wanted.grid || padded_->spec().rule != wanted.rule) {
        padded_.reset();
        TRY_ASSIGN(padded_, World::create(device_, wanted));
        // Some drivers only compile on first use.
        fillPadded(world);
        TRY(device_.check());
    }
    return inner_->prepare(padded_.value(), haloGenerationsOf(world.spec()) > 1 ? generations : 1);
}

void HaloKernel::advance(World& world, std::int64_t generations) {
    if (!padded_) return inner_->advance(world, generations);
    World& padded = *padded_;
    const std::int64_t end = world.spec().generation + generations;
    const int deepest = haloGenerationsOf(world.spec());
    const int longestLeap = deepest > stride() ? deepest / stride() * stride() : deepest;
    // A leap leaves at least one generation, for the advance that gives the world its last two.
    while (end - world.spec().generation > deepest && device_.mayGoOn(world.spec().generation)) {
        fillPadded(world);
        inner_->leap(padded, longestLeap);
        takeBack(padded.current(), world, padded.spec().generation);
    }
    if (generations == 0) return;
    fillPadded(world);
    inner_->advance(padded, std::min<std::int64_t>(end - world.spec().generation, deepest));
    const std::int64_t reached = padded.spec().generation;
    if (reached - 1 > world.spec().generation) takeBack(padded.previous(), world, reached - 1);
    takeBack(padded.current(), world, reached);
}

void HaloKernel::fillPadded(const World& world) {
    constexpr int groupSize = 64;  // As in halo.comp.
    World& padded = padded_.value();
    const PackedGrid& target = padded.scratch();
    const Extent halo = haloOf(world.spec());
    const Box middle = middleOf(world);
    world.current().copyWordsTo(target, Box::at({}, middle.extent()), middle.corner());

    gl::Program& program =
        world.current()
            .describeTo(device_.program({"sim/edges/halo.comp", topologyDefines(world.spec().edges)}))
            .set("edgeShift", world.spec().edges.shift)
            .set("halo", Extent{static_cast<int>(middle.x) * wordCells, halo.height})
            .image("cells", world.current().texture(), GL_READ_ONLY)
            .image("target", target.texture(), GL_WRITE_ONLY);
    const auto [columns, rows] = target.words();
    // The eastern halo may start in the grid's last word.
    const std::int64_t east = halo.width > 0 ? middle.x + world.current().size().width / wordCells : columns;
    for (const Box& part :
         {Box{0, 0, columns, middle.y}, Box{0, middle.bottom(), columns, rows - middle.bottom()},
          Box{0, middle.y, middle.x, middle.height}, Box{east, middle.y, columns - east, middle.height}}) {
        if (part.empty()) continue;
        const int loadsPerWord = world.spec().edges == Edges::Sphere ? wordCells : 4;
        program.set("partCorner", glm::ivec2(part.x, part.y))
            .set("partSize", part.extent())
            .dispatchInBands({groupSize, static_cast<int>(ceilDiv<std::int64_t>(part.extent().area(), groupSize))},
                             loadsPerWord * PackedGrid::costPerWord * target.planes());
    }
    publishStores();
    padded.restartAt(world.spec().generation);
}

}  // namespace ember::sim
