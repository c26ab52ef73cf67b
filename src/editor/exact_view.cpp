#include "editor/exact_view.h"

#include <algorithm>

namespace ember::editor {
namespace {

// The cells from top to bottom of a flat view that shows about as much as this surface does.
double spanLike(const render::LookSettings& look, const render::Subject& subject) {
    constexpr double shareOfWayRound = 0.28;  // The teapot's height over its girth.
    if (look.pastGenerationsShown() > 0) return look.spacetime.cells;
    const auto wholeGrid = static_cast<double>(subject.grid.height);
    if (look.mapping.wholeGrid) return wholeGrid;
    const double span = shareOfWayRound * look.mapping.scale;
    return std::max(subject.isUnbounded ? span : std::min(span, wholeGrid), render::narrowestSpan);
}

}  // namespace

void ExactView::enter() {
    if (isOn()) return;
    engine::Viewport& viewport = editor_.viewport();
    render::LookSettings& look = editor_.settings().look;
    const Point middle = viewport.middleCell();
    const Left left{.look = look,
                    .world = editor_.simulation().provenance().world,
                    .middleFromSubject = middle - viewport.subject().centre()};
    left_ = left;
    look.view = render::ViewKind::Classic;
    look.filters = scene::Settings().look.filters;
    if (left.look.isFlat()) return;
    // A surface shows a torus over and over, and the flat view shows it once.
    const Point shown =
        editor_.simulation().spec().topology().canonical(middle).value_or(viewport.subject().centre());
    viewport.showFlat(shown, spanLike(left.look, viewport.subject()));
}

void ExactView::leave() {
    engine::Viewport& viewport = editor_.viewport();
    render::LookSettings& look = editor_.settings().look;
    const std::optional<Left> left = std::exchange(left_, std::nullopt);
    if (!left) {
        look.view = render::ViewKind::Teapot;
        return;
    }
    if (!left->look.isFlat() && left->world == editor_.simulation().provenance().world) {
        const Point centre = viewport.middleCell() - left->middleFromSubject;
        viewport.centreOn(editor_.simulation().spec().topology().canonical(centre).value_or(centre));
        look.flat = left->look.flat;
    }
    look.view = left->look.view;
    look.filters = left->look.filters;
}

}  // namespace ember::editor
