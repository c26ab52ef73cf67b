#include "core/world_plan.h"

#include <algorithm>

#include "core/growth.h"
#include "core/limits.h"

namespace ember {
namespace {

// The user's rule replaces the file's, but the file's grid stays unless the user's rule has one too.
Result<RuleSpec> chooseRule(const WorldRequest& request) {
    if (!request.pattern || request.pattern->rule.empty()) return request.rule.value_or(RuleSpec{Rule::life()});
    const Pattern& pattern = *request.pattern;
    if (request.rule && (request.rule->grid || (request.size && request.edges))) return *request.rule;

    const std::string suffix = pattern.rule.substr(std::min(pattern.rule.find(':'), pattern.rule.size()));
    auto spec = request.rule ? parseRule(request.rule->rule.name + suffix, {.known = request.rule->rule.file()})
                             : parseRule(pattern.rule, pattern.ruleContext);
    if (!spec) return badInput("{}: {}", pattern.ruleLocation, spec.error().message);
    return spec;
}

// The side of the smallest centred grid that reaches from `low` up to `high`.
std::int64_t sideToHold(std::int64_t low, std::int64_t high) {
    return std::max({-2 * low, 2 * high - 1, std::int64_t{1}});
}

int roomySide(std::int64_t low, std::int64_t high) {
    const std::int64_t needed = sideToHold(low, high);
    const std::int64_t roomy = needed + std::clamp<std::int64_t>(needed / 2, 256, 2048);
    return static_cast<int>(
        std::clamp<std::int64_t>(ceilDiv<std::int64_t>(roomy, 256) * 256, usualGridSide, limits::gridSide));
}

// As Golly does, a pattern is centred by its declared frame, so that one as large as its grid fills it exactly.
Point placementOf(const Pattern& pattern, const std::optional<Extent>& gridSize, bool gridIsFilesOwn) {
    if (pattern.position) return *pattern.position;
    const Box cells = pattern.cells->bounds();
    const Point centred = Point{} - cells.centre();
    if (!pattern.frame) return centred;

    const Box frame = Box::centred(*pattern.frame);
    const Box grid = Box::centred(gridSize.value_or(Extent{limits::gridSide, limits::gridSide}));
    const bool frameFits = !frame.empty() && grid.contains(frame);
    if (gridIsFilesOwn) {
        const Point corner = frameFits ? frame.corner() : grid.corner();
        return grid.contains(cells.moved(corner)) ? corner : centred;
    }
    const bool frameIsPlausible =
        gridSize || std::max(frame.width - cells.width, frame.height - cells.height) < usualGridSide;
    return frameFits && frameIsPlausible && frame.contains(cells.moved(frame.corner())) ? frame.corner() : centred;
}

Result<WorldPlan> planUnchecked(const WorldRequest& request) {
    TRY_ASSIGN(const RuleSpec rule, chooseRule(request));
    std::optional<Extent> size = request.size;
    if (!size && rule.grid) size = rule.grid->sizeOr(usualGridSide);
    if (!size && request.pattern) size = request.pattern->grid;
    const Edges usualEdges = rule.grid ? rule.grid->edges : request.pattern && !size ? Edges::Grow : Edges::Wrap;
    WorldPlan plan{{.grid = Box::centred(size.value_or(Extent{usualGridSide, usualGridSide})),
                    .edges = request.edges.value_or(usualEdges),
                    .rule = rule.rule}};
    if (!request.pattern) return plan;

    const Pattern& pattern = *request.pattern;
    if (pattern.cells->highestState() >= rule.rule.states) {
        return badInput("the pattern has cells in state {}, and rule {} has only states 0 to {}",
                        pattern.cells->highestState(), rule.rule.name, rule.rule.states - 1);
    }
    const bool fileIsBounded = pattern.rule.find(':') != std::string::npos && rule.grid;
    plan.spec.generation = pattern.generation;
    plan.patternExpectsRoom = !fileIsBounded && !pattern.grid;
    const bool gridIsFilesOwn = fileIsBounded && size == rule.grid->sizeOr(usualGridSide);
    plan.patternOffset =
        placementOf(pattern, gridIsFilesOwn ? rule.grid->sizeOr(limits::gridSide) : size, gridIsFilesOwn);
    const Box cells = pattern.cells->bounds().moved(plan.patternOffset);
    if (plan.spec.edges == Edges::Grow) {
        if (!isWithinReach(cells)) return badInput("the pattern reaches 2^60 cells from the origin");
        // A pattern that no grid can hold is left to HashLife, which needs none.
        if (fitsSomeGrid(cells)) plan.spec.grid = gridToHold(plan.spec.grid, cells);
        return plan;
    }
    if (!size && !cells.empty()) {
        const Extent roomy{roomySide(cells.x, cells.right()), roomySide(cells.y, cells.bottom())};
        plan.spec.grid = Box::centred(sizeToSuit(plan.spec.edges, roomy));
    }
    if (fitsSomeGrid(cells) && isWithinReach(cells))
        plan.spec.grid = gridToHold(plan.spec.grid, cells, plan.spec.edges.growing());
    if (!plan.spec.grid.contains(cells)) {
        return badInput("the pattern{} needs a grid of at least {}x{}, and this one is {}x{}",
                        pattern.position ? ", at the position that its file gives," : "",
                        sideToHold(cells.x, cells.right()), sideToHold(cells.y, cells.bottom()),
                        plan.spec.grid.width, plan.spec.grid.height);
    }
    return plan;
}

}  // namespace

Result<WorldPlan> planWorld(const WorldRequest& request) {
    TRY_ASSIGN(WorldPlan plan, planUnchecked(request));
    TRY(plan.spec.check());
    return plan;
}

}  // namespace ember
