#include "world/objects/object_census.h"

#include "world/objects/object_names.h"

namespace ember::world {
namespace {

using hashlife::Tree;

bool hasApgcodes(const Rule& rule) {
    return rule.isLifeLike() && rule.states == 2 && !rule.table()[0];
}

// Steps a world ahead by ever longer strides. After each it cuts the cells into clusters, and asks whether each
// cluster comes back by itself, and whether the whole world then does just what its clusters would do alone.
// HashLife answers that for a time so far ahead that every spaceship has passed everything else.
class ObjectCounter {
public:
    ObjectCounter(hashlife::Stepper stepper, const Tree& cells, const WorldSpec& spec, const ObjectSearch& search)
        : stepper_(std::move(stepper)),
          start_(cells.copiedInto(stepper_.store())),
          spec_(spec),
          search_(search),
          result_{.reached = start_, .generation = spec.generation} {}

    ObjectSearchResult run() {
        result_.stopped = searchForAsh();
        return result_;
    }

private:
    Status searchForAsh() {
        constexpr std::int64_t shortestStride = 64;
        const std::int64_t most = std::min(search_.mostGenerations, limits::generation - spec_.generation);
        while (true) {
            OrbitFinder finder(stepper_, effort(), mayGoOn_);
            const std::optional<std::vector<Orbit>> ash = findAsh(finder);
            if (!mayGoOn_()) return interruption();
            if (ash) return finish(*ash, finder);
            if (age() == most) return {};
            const std::int64_t stride =
                std::min({std::max(age() / 2, shortestStride), most - age(), hashlife::Stepper::longestJump});
            TRY_ASSIGN(result_.reached, stepper_.jump(result_.reached, 0, stride, mayGoOn_));
            result_.generation += stride;
        }
    }

    std::int64_t age() const { return result_.generation - spec_.generation; }

    // Both limits of the search for periods grow with the world's age, so that early tries are cheap. The last try
    // is a thorough one.
    std::int64_t patience() const {
        constexpr std::int64_t least = 64;
        constexpr std::int64_t most = std::int64_t{1} << 16;
        constexpr std::int64_t generationsPerPatience = 16;
        return age() == search_.mostGenerations ? most : std::clamp(age() / generationsPerPatience, least, most);
    }
    std::int64_t effort() const {
        constexpr std::int64_t usualPopulation = 256;
        return std::min(patience() * usualPopulation, mostCellsExamined);
    }

    std::optional<std::vector<Orbit>> findAsh(OrbitFinder& finder) {
        if (result_.reached.summary().population > mostCellsExamined) return std::nullopt;
        const CellList cells = cellsOf(result_.reached);
        constexpr std::int64_t mostCellsOfSprawlingObject = 20'000;
        // The parts of one object may lie far apart, as in a loop of gliders. The last level is the whole plane.
        for (const Closeness closeness : {Closeness{.reach = 2}, {.level = 2}, {.level = 4}, {.level = 61}}) {
            if (!mayGoOn_()) break;
            if (closeness.level > 2 && std::ssize(cells) > mostCellsOfSprawlingObject) break;
            std::optional<std::vector<Orbit>> orbits = orbitsOf(clustersOf(cells, closeness, mayGoOn_), finder);
            if (orbits && neverMeet(*orbits)) return orbits;
        }
        return std::nullopt;
    }

    std::optional<std::vector<Orbit>> orbitsOf(const std::vector<CellList>& clusters, OrbitFinder& finder) const {
        std::vector<Orbit> orbits;
        for (const CellList& cluster : clusters) {
            const std::optional<Orbit> orbit = finder.orbitOf(cluster, patience());
            if (!orbit) return std::nullopt;
            orbits.push_back(*orbit);
        }
        return orbits;
    }

    Tree predicted(const std::vector<Orbit>& orbits, std::int64_t generations) const {
        CellList all;
        for (const Orbit& orbit : orbits) {
            const CellList cells = orbit.after(generations);
            all.insert(all.end(), cells.begin(), cells.end());
        }
        std::ranges::sort(all, comesFirst);
        return treeOf(all, stepper_.store());
    }

    bool neverMeet(const std::vector<Orbit>& orbits) {
        // Two objects of periods p and q go through every pair of phases in pq generations. If their velocities
        // differ, they part or close by at least one cell in that time.
        double longestPeriod = 1;
        for (const Orbit& orbit : orbits)
            longestPeriod = std::max(longestPeriod, static_cast<double>(orbit.period()));
        const Box bounds = result_.reached.summary().bounds;
        const auto span = static_cast<double>(bounds.width + bounds.height);
        constexpr double furthest = 0x1p58;
        const double horizon = std::min((span + longestPeriod) * longestPeriod * longestPeriod, furthest);
        // Most collisions come soon, and what follows one may be slow to step. So the look ahead starts short.
        constexpr int growth = 4;
        for (std::int64_t ahead = 1; static_cast<double>(ahead) < growth * horizon; ahead *= growth) {
            const Result<Tree> real = stepper_.jump(result_.reached, 0, ahead, mayGoOn_);
            if (!real || *real != predicted(orbits, ahead)) return false;
        }
        return true;
    }

    Status finish(const std::vector<Orbit>& ash, OrbitFinder& finder) {
        const std::int64_t generationOfAsh = result_.generation;
        TRY(goBackToOnset(ash));
        auto objects = tallyObjects(ash, finder, spec_.rule, result_.generation - generationOfAsh);
        if (!mayGoOn_()) return interruption();
        result_.census = {.lifespan = result_.generation, .objects = std::move(objects)};
        return {};
    }

    // Bisects for the first generation at which the world is just its ash, run backward.
    Status goBackToOnset(const std::vector<Orbit>& ash) {
        const std::int64_t ageOfAsh = age();
        const auto isAsh = [&](const Tree& cells, std::int64_t at) {
            return cells == predicted(ash, at - ageOfAsh);
        };
        const bool startsAsAsh = isAsh(start_, 0);
        Tree before = start_;
        Tree onset = startsAsAsh ? start_ : result_.reached;
        std::int64_t ageBefore = 0;
        std::int64_t ageOfOnset = startsAsAsh ? 0 : ageOfAsh;
        while (ageOfOnset - ageBefore > 1) {
            const std::int64_t stride = std::min((ageOfOnset - ageBefore) / 2, hashlife::Stepper::longestJump);
            TRY_ASSIGN(const Tree middle, stepper_.jump(before, 0, stride, mayGoOn_));
            if (isAsh(middle, ageBefore + stride)) {
                onset = middle;
                ageOfOnset = ageBefore + stride;
            } else {
                before = middle;
                ageBefore += stride;
            }
        }
        result_.reached = onset;
        result_.generation = spec_.generation + ageOfOnset;
        return {};
    }

    hashlife::Stepper stepper_;
    Tree start_;
    const WorldSpec& spec_;
    const ObjectSearch& search_;
    ObjectSearchResult result_;
    std::function<bool()> mayGoOn_ = [this] { return search_.mayGoOn(result_.generation); };
};

}  // namespace

Status checkCountable(const WorldSpec& spec) {
    if (!spec.topology().isUnbounded())
        return badInput("a census needs an unbounded world: change its edges from {} to grow", nameOf(spec.edges));
    return checkCountable(spec.rule);
}

Status checkCountable(const Rule& rule) {
    if (hasApgcodes(rule)) return {};
    return badInput("a census needs a Life-like rule of two states with no B0, and this one is {}", rule.name);
}

std::vector<ObjectCount> tallyObjects(const std::vector<Orbit>& ash, OrbitFinder& finder, const Rule& rule,
                                      std::int64_t generationsLater) {
    std::map<CellList, std::vector<std::string>, CellListOrder> codesOfShape;
    std::map<std::string, ObjectCount> kinds;
    for (const Orbit& cluster : ash) {
        const auto [entry, isNew] = codesOfShape.try_emplace(cluster.placedAt({}).after(0));
        if (isNew) {
            for (const Orbit& part : finder.partsOf(cluster)) {
                const std::string& code = entry->second.emplace_back(part.apgcode(rule));
                kinds.try_emplace(code, ObjectCount{.apgcode = code,
                                                    .name = std::string(commonNameOf(code, rule)),
                                                    .example = boxRound(part.after(generationsLater))});
            }
        }
        for (const std::string& code : entry->second) ++kinds.at(code).count;
    }
    std::vector<ObjectCount> objects;
    objects.reserve(kinds.size());
    for (const auto& [code, kind] : kinds) objects.push_back(kind);
    std::ranges::stable_sort(objects, std::greater{}, &ObjectCount::count);
    return objects;
}

Result<ObjectSearchResult> countObjects(const Tree& cells, const WorldSpec& spec, const ObjectSearch& search) {
    TRY(checkCountable(spec));
    TRY_ASSIGN(hashlife::Stepper stepper, hashlife::Stepper::create(spec.rule, search.hashLifeBytes));
    return ObjectCounter(std::move(stepper), cells, spec, search).run();
}

std::string apgcodeOfWhole(const Tree& cells, const Rule& rule, std::int64_t period) {
    if (!hasApgcodes(rule) || cells.summary().population > mostCellsExamined / period) return "";
    if (cells.root() == 0) return "xs0_0";
    Result<hashlife::Stepper> stepper = hashlife::Stepper::create(rule, ObjectSearch().hashLifeBytes);
    if (!stepper) return "";
    const auto orbit =
        OrbitFinder(*stepper, mostCellsExamined, [] { return true; }).orbitOf(cellsOf(cells), period);
    return orbit && orbit->period() == period ? orbit->apgcode(rule) : "";
}

}  // namespace ember::world
