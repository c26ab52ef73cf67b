#include "sim/world.h"

#include <atomic>
#include <cmath>

namespace ember::sim {

Revision newRevision() {
    static std::atomic<std::uint64_t> last = 0;
    return Revision{++last};
}

World::World(WorldSpec spec, PackedGrid current, PackedGrid other)
    : spec_(std::move(spec)), current_(std::move(current)), other_(std::move(other)), revision_(newRevision()) {}

Result<World> World::create(gl::Device& device, const WorldSpec& spec) {
    const int planes = planesFor(spec.rule.states);
    TRY_ASSIGN(PackedGrid current, PackedGrid::create(device, spec.grid.extent(), planes));
    TRY_ASSIGN(PackedGrid other, PackedGrid::create(device, spec.grid.extent(), planes));
    return World(spec, std::move(current), std::move(other));
}

Result<World> World::copiedInto(gl::Device& device, const WorldSpec& spec, Point movedBy) const {
    TRY_ASSIGN(World copy, create(device, spec));
    const Box source = spec_.grid.moved(movedBy);
    if (spec.grid.intersected(source).empty()) return copy;
    copy.seeded_ = spec.grid.intersected(spec.grid == source ? seeded_.moved(movedBy) : source);
    current_.copyTo(device, copy.current_, spec.grid.corner() - source.corner(),
                    spec_.rule.highestStateKeptBy(spec.rule));
    TRY(device.check());
    return copy;
}

void World::fillWithSoup(gl::Device& device, std::uint64_t seed, double density) {
    constexpr gl::Cost costPerCell = 16;  // One hash and one comparison.
    constexpr int randomBits = 24;        // In each of soup.comp's random numbers.
    const int highestState = spec_.rule.highestSoupState();
    current_.describeTo(device.program({"sim/soup.comp", gl::define("HIGHEST_STATE", highestState)}))
        .image("cells", current_.texture(), GL_WRITE_ONLY)
        .set("seed", glm::uvec2(seed, seed >> 32))
        .set("threshold", static_cast<unsigned>(std::lround(density * (1 << randomBits))))
        .set("origin", glm::ivec2(spec_.grid.x, spec_.grid.y))
        .dispatchInBands(current_.words(),
                         costPerCell * wordCells * (highestState > 1 ? 2 * current_.planes() : 1));
    publishStores();
    seeded_ = spec_.grid;
    noteEdit();
}

void World::paint(const CellSource& cells, Point offset, const std::function<bool()>& mayGoOn) {
    noteSeeded(cells.bounds().moved(offset));
    const Point toGrid = offset - spec_.grid.corner();
    const Box region = current_.wordAligned(cells.bounds().moved(toGrid));
    // In bands, so that a huge pattern is never in main memory whole.
    for (std::int64_t top = region.y; top < region.bottom(); top += PackedGrid::layerRows) {
        if (mayGoOn && !mayGoOn()) return;
        const Box band = region.intersected({region.x, top, region.width, PackedGrid::layerRows});
        CellGrid painted = current_.download(band);
        cells.paint(painted, band.corner() - toGrid);
        write(painted, band.corner());
    }
}

void World::write(const CellGrid& cells, Point corner) {
    current_.upload(cells, corner);
    noteEdit();
}

void World::flip(std::int64_t generations) {
    std::swap(current_, other_);
    spec_.generation += generations;
    stepped_ = generations == 1;
    amended_ = false;
    revision_ = newRevision();
}

void World::restartAt(std::int64_t generation) {
    std::swap(current_, other_);
    spec_.generation = generation;
    seeded_ = spec_.grid;
    noteEdit();
}

void World::noteEdit() {
    stepped_ = amended_ = false;
    revision_ = newRevision();
}

}  // namespace ember::sim
