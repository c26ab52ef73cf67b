#include "sim/census.h"

namespace ember::sim {
namespace {

// As in census.comp.
struct Totals {
    std::array<std::int64_t, 3> sums;
    std::uint32_t reachRight, reachDown, reachLeft, reachUp;
};

}  // namespace

CensusTaker::CensusTaker(gl::Device& device)
    : device_(device), totals_("census", sizeof(Totals), GL_DYNAMIC_READ) {}

void CensusTaker::start(const World& world, CensusDetail detail, Point origin) {
    detail_ = detail;
    grid_ = world.spec().grid;
    generation_ = world.spec().generation;
    const PackedGrid& cells = world.current();
    const Point corner = grid_.corner() - origin;
    const auto anchor = static_cast<int>(floorMod(corner.x, wordCells));
    // A GPU needs many invocations to be busy. A software renderer has few threads, and pays for each group.
    const int rowsEach = device_.info().software ? 128 : 32;

    totals_.fill(0);
    totals_.bindStorage(0);
    cells
        .describeTo(device_.program(
            {"sim/census.comp", gl::define("DETAIL", static_cast<int>(detail)) +
                                    gl::define("OWN_COLOURS", world.spec().rule.file() != nullptr)}))
        .texture("previous", world.previous().texture())
        .texture("cells", cells.texture())
        .set("anchor", anchor)
        .set("firstWord", glm::ivec2((corner.x - anchor) / wordCells, corner.y))
        .set("rowsEach", rowsEach)
        .dispatchInBands({ceilDiv(cells.size().width + anchor, wordCells), ceilDiv(cells.size().height, rowsEach)},
                         PackedGrid::costPerWord * cells.planes() * rowsEach);
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT);
    fence_ = gl::Fence::insert();
    pending_ = true;
}

Census CensusTaker::collect() {
    Totals totals{};
    totals_.read(std::as_writable_bytes(std::span(&totals, 1)));
    pending_ = false;
    const auto [population, first, second] = totals.sums;
    Census census{.generation = generation_, .population = population};
    if (detail_ == CensusDetail::Hash) {
        census.hash = static_cast<std::uint64_t>(second) << 32 | static_cast<std::uint32_t>(first);
    } else {
        census.births = first;
        census.deaths = second;
    }
    if (census.population > 0) {
        const Point corner{grid_.right() - totals.reachLeft, grid_.bottom() - totals.reachUp};
        census.bounds = {corner.x, corner.y, grid_.x + totals.reachRight - corner.x,
                         grid_.y + totals.reachDown - corner.y};
    }
    return census;
}

Census takeCensus(gl::Device& device, const World& world, CensusDetail detail, Point origin) {
    CensusTaker taker(device);
    taker.start(world, detail, origin);
    return taker.collect();
}

}  // namespace ember::sim
