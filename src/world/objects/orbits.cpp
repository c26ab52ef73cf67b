#include "world/objects/orbits.h"

#include <set>

#include "world/objects/apgcode_writer.h"

namespace ember::world {
namespace {

CellList shapeOf(const CellList& cells) {
    return movedBy(cells, Point{} - cells.front());
}

}  // namespace

CellList Orbit::after(std::int64_t generations) const {
    const std::int64_t phase = floorMod(generations, period());
    const std::int64_t rounds = (generations - phase) / period();
    return movedBy((*phases_)[phase], origin_ + Point{displacement_.x * rounds, displacement_.y * rounds});
}

std::string Orbit::apgcode(const Rule& rule) const {
    return apgcodeOf(*phases_, isSpaceship(), rule);
}

std::optional<Orbit> OrbitFinder::orbitOf(const CellList& cells, std::int64_t longestPeriod) {
    if (std::ssize(cells) > effort_) return std::nullopt;
    const CellList shape = shapeOf(cells);
    Known& known = known_[shape];
    if (!known.orbit && known.longestPeriodTried < longestPeriod)
        known = {search(shape, longestPeriod), longestPeriod};
    if (!known.orbit) return std::nullopt;
    return known.orbit->placedAt(cells.front());
}

std::optional<Orbit> OrbitFinder::search(const CellList& shape, std::int64_t longestPeriod) {
    hashlife::Tree tree = treeOf(shape, stepper_.store());
    // A pattern that has spread much further than this is taken to be sending out spaceships.
    constexpr std::int64_t leastRoom = 128;
    const Box first = tree.summary().bounds;
    const std::int64_t widest = 2 * std::max(first.width, first.height) + leastRoom;

    std::vector<CellList> phases{shape};
    std::set<std::uint64_t> hashesSeen;
    for (std::int64_t effort = 0; std::ssize(phases) <= longestPeriod && effort < effort_ && mayGoOn_();) {
        const Result<hashlife::Tree> next = stepper_.jump(tree, 0, 1);
        if (!next || next->root() == 0) break;
        tree = *next;
        CellList cells = cellsOf(tree);
        if (shapeOf(cells) == shape)
            return Orbit(std::make_shared<const std::vector<CellList>>(std::move(phases)), cells.front());
        const hashlife::Summary& summary = tree.summary();
        const bool hasBecomeAnotherCycle = !hashesSeen.insert(summary.hash).second;
        if (hasBecomeAnotherCycle || std::max(summary.bounds.width, summary.bounds.height) > widest) break;
        effort += summary.population;
        phases.push_back(std::move(cells));
    }
    return std::nullopt;
}

// ---- Taking a pattern apart

std::vector<Orbit> OrbitFinder::partsOf(const Orbit& whole) {
    std::vector<Orbit> parts;
    for (std::vector<Orbit> toCut{whole}; !toCut.empty();) {
        const Orbit next = toCut.back();
        toCut.pop_back();
        const std::vector<Orbit> halves = cutInTwo(next);
        toCut.insert(toCut.end(), halves.begin(), halves.end());
        if (halves.empty()) parts.push_back(next);
    }
    return parts;
}

std::vector<Orbit> OrbitFinder::cutInTwo(const Orbit& whole) {
    const CellList cells = whole.after(0);
    for (const Closeness closeness : {Closeness{.level = 2}, Closeness{.reach = 2}}) {
        for (const CellList& cluster : clustersOf(cells, closeness, mayGoOn_)) {
            if (auto halves = cutOff(whole, cluster); !halves.empty()) return halves;
        }
    }
    // An island is cells that touch. The ways to choose among them grow quickly, so of many only a few are tried.
    constexpr std::size_t fewIslands = 12;
    constexpr std::size_t manyIslands = 40;
    const std::vector<CellList> islands = clustersOf(cells, {}, mayGoOn_);
    std::size_t mostChosen = islands.size() > manyIslands ? 1 : 2;
    if (islands.size() <= fewIslands) mostChosen = islands.size() / 2;
    for (std::size_t count = 1; count <= mostChosen; ++count) {
        if (auto halves = cutOffIslands(whole, {}, islands, count); !halves.empty()) return halves;
    }
    return {};
}

std::vector<Orbit> OrbitFinder::cutOffIslands(const Orbit& whole, const CellList& part,
                                              std::span<const CellList> islands, std::size_t count) {
    if (count == 0) return cutOff(whole, part);
    for (std::size_t first = 0; first + count <= islands.size(); ++first) {
        auto halves = cutOffIslands(whole, unionOf(part, islands[first]), islands.subspan(first + 1), count - 1);
        if (!halves.empty()) return halves;
    }
    return {};
}

std::vector<Orbit> OrbitFinder::cutOff(const Orbit& whole, const CellList& part) {
    const CellList rest = without(whole.after(0), part);
    const std::optional<Orbit> one = rest.empty() ? std::nullopt : orbitOf(part, whole.period());
    const std::optional<Orbit> other = one ? orbitOf(rest, whole.period()) : std::nullopt;
    if (!one || !other) return {};
    for (std::int64_t generation = 1; generation <= whole.period(); ++generation) {
        if (unionOf(one->after(generation), other->after(generation)) != whole.after(generation)) return {};
    }
    return {*one, *other};
}

}  // namespace ember::world
