#include "engine/film/crop.h"

#include <algorithm>

#include "engine/film/caption.h"

namespace ember::engine {

bool wantsCrop(const Engine& engine, const RenderPlan& plan) {
    const render::LookSettings& look = engine.settings().look;
    const bool isUnframed = look.flat == render::FlatSettings{.soupSpan = look.flat.soupSpan};
    return look.view == render::ViewKind::Plain && isUnframed && !plan.zoomOut && (plan.loop || !look.follow) &&
           !engine.player().playing();
}

Result<Box> cropRound(const world::Simulation& simulation, std::int64_t generations, glm::dvec2 velocity) {
    constexpr std::int64_t mostSamples = 128;
    constexpr int margin = 2;
    TRY_ASSIGN(world::Simulation later, simulation.fork());
    Box cells = later.bounds();
    const std::int64_t stride = generations / mostSamples + 1;
    for (std::int64_t done = 0; done < generations && fitsSomeGrid(cells);) {
        const std::int64_t steps = std::min(stride, generations - done);
        TRY(later.advance(steps));
        done += steps;
        const glm::dvec2 moved = velocity * static_cast<double>(done);
        cells = cells.united(later.bounds().moved({-std::llround(moved.x), -std::llround(moved.y)}));
    }
    if (cells.empty()) return Box{};
    const WorldSpec& spec = simulation.spec();
    return spec.topology().isUnbounded() ? cells.padded(margin) : cells.padded(margin).intersected(spec.grid);
}

void cropTo(const Box& cells, Engine& engine, RenderPlan& plan) {
    constexpr Extent usualRoom{640, 480};  // What a forum shows without shrinking it.
    constexpr std::int64_t mostPixelsPerCell = 16;
    constexpr std::int64_t leastPixelsPerCell = 2;
    if (cells.empty()) return;
    const std::string caption = filledCaption(plan.caption, engine.simulation());
    // One more pixel each way closes the last cell with a grid line.
    const auto pixelsPerCellIn = [&cells](Extent room) {
        return std::min((room.width - 1) / cells.width, (room.height - 1) / cells.height);
    };
    const auto aboveStrip = [&caption](Extent size) {
        return Extent{size.width, size.height - render::heightOfCaptionStrip(caption, size.width)};
    };
    std::int64_t pixelsPerCell = pixelsPerCellIn(aboveStrip(plan.size));
    if (pixelsPerCell < (plan.sizeIsOpen ? leastPixelsPerCell : 1)) return;
    if (plan.sizeIsOpen) {
        pixelsPerCell = std::clamp(pixelsPerCellIn(usualRoom), leastPixelsPerCell, mostPixelsPerCell);
        plan.size = Box{0, 0, cells.width * pixelsPerCell + 1, cells.height * pixelsPerCell + 1}.extent();
        plan.size.width =
            std::max(plan.size.width, std::min(render::widthNeededByCaption(caption), usualRoom.width));
        plan.size.height += render::heightOfCaptionStrip(caption, plan.size.width);
    }

    Viewport& viewport = engine.viewport();
    viewport.resize(plan.size);
    const auto scale = static_cast<double>(pixelsPerCell);
    viewport.showFlat(cells.centre(), plan.size.height / scale);
    const glm::dvec2 spare =
        glm::dvec2(render::toVector(aboveStrip(plan.size))) - scale * glm::dvec2(cells.width, cells.height);
    const render::FrameInputs inputs = viewport.frameInputs();
    const glm::dvec2 corner =
        render::flatRegion(inputs.look.flat, inputs.subject, plan.size).cornerFrom(cells.corner());
    const glm::dvec2 way = -glm::floor(spare / 2.0) / scale - corner;
    engine.settings().look.flat.x += way.x;
    engine.settings().look.flat.y += way.y;
}

}  // namespace ember::engine
