#include "hashlife/stepper.h"

namespace ember::hashlife {

Stepper::Stepper(LeafStepper leaves, bool strobes, std::size_t budgetBytes)
    : leaves_(std::move(leaves)), strobes_(strobes), budgetBytes_(budgetBytes), collectAbove_(budgetBytes) {}

Result<Stepper> Stepper::create(const Rule& rule, std::size_t budgetBytes) {
    TRY_ASSIGN(LeafStepper leaves, LeafStepper::create(rule));
    return Stepper(std::move(leaves), rule.strobes(), budgetBytes);
}

Result<Tree> Stepper::jump(const Tree& cells, std::int64_t generation, std::int64_t count,
                           const std::function<bool()>& mayGoOn) {
    mayGoOn_ = &mayGoOn;
    Tree tree = cells.copiedInto(store_);
    // A B0 rule is two rules in turn. The futures in the nodes are those from an even generation.
    if (count > 0 && strobes_ && generation % 2 != 0) {
        startsOdd_ = true;
        TRY_ASSIGN(tree, jumpFrom(tree, 1));
        --count;
    }
    startsOdd_ = false;
    return count > 0 ? jumpFrom(tree, count) : tree;
}

Result<Tree> Stepper::jumpFrom(const Tree& cells, std::int64_t count) {
    // The future is half as wide as the root, and must hold the cells and all that they can reach.
    int level = cells.level() + 2;
    while (sideOf(level - 3) < count) ++level;
    stopped_ = false;
    scratches_.assign(level + 1, {});
    const Id future = futureOf(cells.rootAt(level), level, count);
    if (stopped_) return interruption();
    Tree tree(store_, future, level - 1);
    if (tree.level() >= Tree::highestLevel && !isWithinReach(tree.summary().bounds))
        return Error{Fault::NoRoom, "the pattern would reach 2^60 cells from the origin"};
    return tree;
}

// The middle of a square after 1 to 2^(level - 2) generations.
inline Id Stepper::futureOf(Id square, int level, std::int64_t generations) {
    if (square == 0) return 0;
    if (generations == sideOf(level - 2)) {
        Id& remembered = store_->futureOf(square);
        if (remembered != Node::unknown) return remembered;
        const Id future = workOut(square, level, generations);
        if (!stopped_) remembered = future;
        return future;
    }
    const Question question{.square = square, .other = startsOdd_ ? 1U : 0U, .number = generations};
    if (const Id* remembered = nearFutures_.find(question)) return *remembered;
    const Id future = workOut(square, level, generations);
    return stopped_ ? future : nearFutures_.remember(question, future);
}

Id Stepper::workOut(Id square, int level, std::int64_t generations) {
    NodeStore& store = *store_;
    const Quadrants parts = store.partsOf(square);
    if (level == leafLevel + 1) return leaves_.middleAfter(store, parts, static_cast<int>(generations), startsOdd_);

    Scratch& scratch = scratches_[level] = {.square = square};
    constexpr unsigned squaresBetweenChecks = 256;
    if (++squaresWorkedOut_ % squaresBetweenChecks == 0) takeStock(level);
    if (stopped_) return 0;

    // The square is four by four small ones. Each two by two of those make one of nine overlapping squares.
    const auto [nw, ne, sw, se] = std::array{store.partsOf(parts[NorthWest]), store.partsOf(parts[NorthEast]),
                                             store.partsOf(parts[SouthWest]), store.partsOf(parts[SouthEast])};
    const std::array<Quadrants, 9> overlapping{{nw,
                                                {nw[1], ne[0], nw[3], ne[2]},
                                                ne,
                                                {nw[2], nw[3], sw[0], sw[1]},
                                                {nw[3], ne[2], sw[1], se[0]},
                                                {ne[2], ne[3], se[0], se[1]},
                                                sw,
                                                {sw[1], se[0], sw[3], se[2]},
                                                se}};

    // Their middles go half of the longest way, if that is not too far, and else stay as they are. So each level
    // sees only two counts of generations, and any count costs about what a power of two does.
    const std::int64_t half = sideOf(level - 3);
    std::array<Id, 9>& nine = scratch.nine;
    if (generations > half) {
        const auto [north, west, middle, east, south] = store.nodesOf(
            std::array{overlapping[1], overlapping[3], overlapping[4], overlapping[5], overlapping[7]});
        nine = {parts[NorthWest], north, parts[NorthEast], west, middle, east,
                parts[SouthWest], south, parts[SouthEast]};
        for (Id& one : nine) one = futureOf(one, level - 1, half);
        generations -= half;
    } else {
        for (std::size_t i = 0; i < nine.size(); ++i) nine[i] = middleOf(overlapping[i], level - 1);
    }

    // The nine middles make four overlapping squares, whose own middles go the rest of the way.
    const auto squareFrom = [&nine](int first) {
        return Quadrants{nine[first], nine[first + 1], nine[first + 3], nine[first + 4]};
    };
    scratch.four = store.nodesOf(std::array{squareFrom(0), squareFrom(1), squareFrom(3), squareFrom(4)});
    for (Id& one : scratch.four) one = futureOf(one, level - 1, generations);
    return store.nodeOf(scratch.four);
}

// The middle, as it is now, of the square of this level that has these parts.
Id Stepper::middleOf(const Quadrants& parts, int level) {
    NodeStore& store = *store_;
    if (parts == Quadrants{}) return 0;
    if (level == leafLevel + 1) return leaves_.middleAfter(store, parts, 0, false);
    return store.nodeOf({store.partsOf(parts[NorthWest])[SouthEast], store.partsOf(parts[NorthEast])[SouthWest],
                         store.partsOf(parts[SouthWest])[NorthEast], store.partsOf(parts[SouthEast])[NorthWest]});
}

// Asks whether to go on, and collects garbage if that is due. The recursion has come down as far as `level`.
void Stepper::takeStock(int level) {
    if (*mayGoOn_ && !(*mayGoOn_)()) stopped_ = true;
    const std::size_t bytes = store_->bytesInUse() + nearFutures_.bytes();
    if (bytes + store_->bytesOfSummaries() > collectAbove_) store_->forgetSummaries();
    if (stopped_ || bytes <= collectAbove_) return;
    std::vector<Id> inUse;
    for (const Scratch& scratch : std::span(scratches_).subspan(level)) {
        inUse.push_back(scratch.square);
        inUse.insert(inUse.end(), scratch.nine.begin(), scratch.nine.end());
        inUse.insert(inUse.end(), scratch.four.begin(), scratch.four.end());
    }
    nearFutures_ = {};
    store_->collectGarbage(inUse, budgetBytes_ * 2 / 3);
    // Without room to work in, it would do nothing but collect.
    collectAbove_ = std::max(budgetBytes_, store_->bytesInUse() * 3 / 2);
}

}  // namespace ember::hashlife
