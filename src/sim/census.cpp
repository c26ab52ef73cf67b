#include "sim/census.h"

namespace ember::sim {
namespace {

// As in census.comp.
struct Totals {
    std::uint32_t populationLow, populationHigh, hashLow, hashHigh;
    std::uint32_t reachRight, reachDown, reachLeft, reachUp;
};

}  // namespace

CensusTaker::CensusTaker(gl::Device& device)
    : device_(device), totals_("census", sizeof(Totals), GL_DYNAMIC_READ) {}

void CensusTaker::start(const World& world, Hash hash) {
    grid_ = world.spec().grid;
    generation_ = world.spec().generation;
    const PackedGrid& cells = world.current();
    const auto anchor = static_cast<int>(floorMod(grid_.x, wordCells));
    const int rowsEach = device_.info().software ? 128 : 32;

    totals_.fill(0);
    totals_.bindStorage(0);
    cells.describeTo(device_.program({"sim/census.comp", gl::define("HASHES", hash == Hash::Compute ? 1 : 0)}))
        .texture("cells", cells.texture())
        .set("anchor", anchor)
        .set("firstWord", glm::ivec2((grid_.x - anchor) / wordCells, grid_.y))
        .set("rowsEach", rowsEach)
        .dispatchOver({ceilDiv(cells.size().width + anchor, wordCells), ceilDiv(cells.size().height, rowsEach)});
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    fence_ = gl::Fence::insert();
    pending_ = true;
}

Census CensusTaker::collect() {
    Totals totals{};
    totals_.read(std::as_writable_bytes(std::span(&totals, 1)));
    pending_ = false;
    Census census{.generation = generation_,
                  .population = std::int64_t{totals.populationHigh} << 32 | totals.populationLow,
                  .hash = std::uint64_t{totals.hashHigh} << 32 | totals.hashLow};
    if (census.population > 0) {
        const Point corner{grid_.right() - totals.reachLeft, grid_.bottom() - totals.reachUp};
        census.bounds = {corner.x, corner.y, grid_.x + totals.reachRight - corner.x,
                         grid_.y + totals.reachDown - corner.y};
    }
    return census;
}

Census takeCensus(gl::Device& device, const World& world, CensusTaker::Hash hash) {
    CensusTaker taker(device);
    taker.start(world, hash);
    return taker.collect();
}

}  // namespace ember::sim
