#include "world/storage/tree_storage.h"

#include "hashlife/block_counter.h"
#include "hashlife/tree_builder.h"
#include "hashlife/tree_reading.h"

namespace ember::world {

using hashlife::Tree;

TreeStorage::TreeStorage(std::shared_ptr<hashlife::Stepper> stepper, WorldSpec spec, const Tree& cells)
    : stepper_(std::move(stepper)),
      spec_(std::move(spec)),
      now_(cells.copiedInto(stepper_->store())),
      before_(now_) {}

// ---- Stepping

Status TreeStorage::jump(std::int64_t generations, bool showsBirths, const std::function<bool()>& mayGoOn) {
    const Stopwatch stopwatch;
    const std::int64_t last = showsBirths ? 1 : 0;
    const Result<Tree> before = stepper_->jump(now_, spec_.generation, generations - last, mayGoOn);
    const Result<Tree> after =
        before ? stepper_->jump(*before, spec_.generation + generations - last, last, mayGoOn) : before;
    secondsOnThisJump_ += stopwatch.seconds();

    // No jump should take more than a moment, or than a small share of the time that the world has run.
    constexpr double moment = 0.25;
    constexpr double shareOfAll = 1.0 / 8;
    const double longJumpSeconds = std::max(moment, shareOfAll * secondsOnAllJumps_);
    if (after) {
        before_ = *before;
        now_ = *after;
        spec_.generation += generations;
        revision_ = sim::newRevision();
        adaptJumpLength(generations, longJumpSeconds);
        return {};
    }
    if (after.wasInterrupted()) {
        // It is taken up again, unless it has run into something that makes it far slower than the last.
        const bool isStuck = secondsOnThisJump_ > 4 * longJumpSeconds && generations > 1;
        if (isStuck) secondsOnAllJumps_ += std::exchange(secondsOnThisJump_, 0);
        jumpLength_ = isStuck ? generations / 2 : generations;
        return interruption();
    }
    // A jump that would leave the plane is halved, until no generation is left that fits.
    jumpLength_ = std::max<std::int64_t>(generations / 2, 1);
    if (generations > 1) return {};
    return Error{Fault::NoRoom,
                 fmt::format("stopped at generation {}: {}", spec_.generation, after.error().message)};
}

void TreeStorage::adaptJumpLength(std::int64_t generations, double longJumpSeconds) {
    const double seconds = std::exchange(secondsOnThisJump_, 0);
    secondsOnAllJumps_ += seconds;
    const auto powerOfTwo = static_cast<std::int64_t>(std::bit_floor(static_cast<std::uint64_t>(generations)));
    if (seconds > 2 * longJumpSeconds) {
        jumpLength_ = std::max<std::int64_t>(powerOfTwo / 2, 1);
    } else if (seconds < longJumpSeconds) {
        jumpLength_ = std::clamp(2 * powerOfTwo, jumpLength_, hashlife::Stepper::longestJump);
    }
}

// ---- Editing

void TreeStorage::replaceCells(const Tree& cells) {
    now_ = before_ = cells;
    revision_ = sim::newRevision();
    // The edit may have started something that is far slower to step.
    jumpLength_ = 1;
    secondsOnThisJump_ = secondsOnAllJumps_ = 0;
}

Status TreeStorage::edit(const Box& region, const BandEditor& editBand) {
    if (!fitsSomeGrid(region)) return badInput("{}", tooLargeForAnyGrid(region));
    if (!isWithinReach(region)) return badInput("no cell can lie 2^60 cells or more from the origin");
    const auto readAndEdit = [&](const Box& rows) -> Result<CellBand> {
        TRY_ASSIGN(CellBand band, read(rows, Generation::Current));
        editBand(band.cells, band.corner);
        return band;
    };
    TRY_ASSIGN(const Tree edited, hashlife::treeOf(readAndEdit, region, now_.store()));
    replaceCells(now_.outside(region).joinedWith(edited));
    return {};
}

Status TreeStorage::amend(const Box& region, const BandEditor& editBand) {
    const Tree before = before_;
    TRY(edit(region, editBand));
    before_ = before;
    return {};
}

Status TreeStorage::clear(const Box& region) {
    replaceCells(now_.outside(region));
    return {};
}

// ---- Reading

sim::VisibleWorld TreeStorage::visible() const {
    return {spec_, revision_, [this](Point corner, int level, Extent blocks) {
                return countBlocks(now_, before_, spec_.rule, corner, level, blocks);
            }};
}

bool hasCellHash(const sim::Census& census) {
    constexpr std::int64_t quicklyVisitedCells = std::int64_t{1} << 22;
    return fitsSomeGrid(census.bounds) || census.population <= quicklyVisitedCells;
}

sim::Census TreeStorage::census(sim::CensusDetail detail, Point hashOrigin) const {
    const hashlife::Summary& summary = now_.summary();
    sim::Census census{.generation = spec_.generation, .population = summary.population, .bounds = summary.bounds};
    if (detail == sim::CensusDetail::Hash)
        census.hash = hasCellHash(census) ? hashlife::cellHashOf(now_, hashOrigin) : summary.hash;
    if (detail == sim::CensusDetail::Changes) {
        const hashlife::Changes changes = hashlife::BlockCounter(now_, before_, spec_.rule).total();
        census.births = changes.born;
        census.deaths = changes.died;
    }
    return census;
}

Result<CellBand> TreeStorage::read(const Box& region, Generation which) const {
    return hashlife::bandOf(which == Generation::Current ? now_ : before_, region, planesFor(spec_.rule.states));
}

sim::CountedBlocks countBlocks(const Tree& now, const Tree& before, const Rule& rule, Point corner, int level,
                               Extent blocks) {
    const Box cells = now.summary().bounds.united(before.summary().bounds).moved(Point{} - corner);
    if (cells.empty()) return {};
    const Box occupied = Box::spanning({cells.x >> level, cells.y >> level},
                                       {(cells.right() - 1) >> level, (cells.bottom() - 1) >> level});
    const Box counted = occupied.intersected(Box::at({}, blocks));
    if (counted.empty()) return {};
    const Point first = corner + Point{counted.x << level, counted.y << level};
    return {.blocks = counted,
            .counts = hashlife::BlockCounter(now, before, rule).countBlocks(first, level, counted.extent())};
}

}  // namespace ember::world
