#include "ui/pointer.h"

#include <imgui.h>

#include <cmath>

#include "core/stamp.h"
#include "ui/commands/actions.h"
#include "world/edits.h"

namespace ember::ui {
namespace {

constexpr double zoomPerNotch = 1.2;
// A straight line on the screen is a curve on a surface, so a stroke is drawn in pieces of so many pixels.
constexpr double pixelsPerPiece = 6;

// Whether two cells that are close on the screen are close in the world too. From the teapot's body to its spout
// they are not, and no line must be drawn between them.
bool areOnOnePart(Point one, Point other, const render::LookSettings& look) {
    constexpr double shareOfWayRound = 1.0 / 32;
    constexpr double slackCells = 3;
    const Box between = Box::spanning(one, other);
    const auto cells = static_cast<double>(std::max(between.width, between.height));
    return look.isFlat() || cells < slackCells + shareOfWayRound * look.mapping.scale;
}

bool hasState(const world::Simulation& simulation, Point cell, int state) {
    const Result<CellBand> read = world::cellsIn(simulation, Box::at(cell, {1, 1}));
    return read && read->cells.state(0, 0) == state;
}

}  // namespace

glm::dvec2 Pointer::inPicture(glm::dvec2 windowPixel) const {
    const double scale = viewport().frameInputs().size.height / static_cast<double>(view_.height);
    return (windowPixel - glm::dvec2(view_.x, view_.y)) * scale;
}

bool Pointer::isOverPicture() const {
    const glm::dvec2 size = render::toVector(viewport().frameInputs().size);
    const bool isInside = pixel_.x >= 0 && pixel_.y >= 0 && pixel_.x < size.x && pixel_.y < size.y;
    return isInside && !ImGui::GetIO().WantCaptureMouse && ImGui::IsMousePosValid();
}

std::optional<Point> Pointer::cellAt(glm::dvec2 pixel) const {
    // The middle of the pixel, as the picture samples it.
    const std::optional<Point> cell = viewport().cellAt(glm::floor(pixel) + 0.5);
    // An edit can go on across the edges of a plain torus. Other joined edges need the cell of the grid itself.
    const Topology topology = state_.simulation().spec().topology();
    const bool isOnCopy =
        cell && topology.hasJoinedEdges() && !topology.wraps() && !state_.settings().look.isFlat();
    return isOnCopy ? topology.canonical(*cell) : cell;
}

std::optional<Point> Pointer::editableCellAt(glm::dvec2 pixel) const {
    const WorldSpec& spec = state_.simulation().spec();
    const std::optional<Point> cell = cellAt(pixel);
    if (!cell) return std::nullopt;
    const std::optional<Point> canonical = spec.topology().canonical(*cell);
    // A surface shows a torus over and over, and the flat view shows it once.
    const bool isShown = state_.settings().look.isFlat() ? canonical == cell : canonical.has_value();
    return isShown ? cell : std::nullopt;
}

void Pointer::follow(const platform::InputEvent& event) {
    using enum platform::InputEvent::Kind;
    if (event.kind == Move) {
        windowPixel_ = event.pixel;
        moveTo(inPicture(windowPixel_));
    } else if (event.kind == Press && isOverPicture() && drag_ == Drag::None) {
        press(event.button == platform::InputEvent::Button::Left);
    } else if (event.kind == Release) {
        release();
    } else if (event.kind == Wheel && isOverPicture() && event.notches.y != 0) {
        zoomView(state_, pixel_, std::pow(zoomPerNotch, event.notches.y));
    }
}

void Pointer::carryHand() {
    std::optional<editor::Hand>& hand = state_.editor.hand;
    if (!hand || drag_ != Drag::None) return;
    const std::optional<Point> cell = isOverPicture() ? editableCellAt(pixel_) : std::nullopt;
    const bool hasMovedOn = cell && cell != cellThatCarried_ && pixel_ != pixelThatCarried_;
    if (hand->isNudged && !hasMovedOn) return;
    hand->middle = cell ? *cell : viewport().middleCell();
    hand->isNudged = false;
    if (!hand->liesWherePlaced()) hand->placedAt.reset();
    cellThatCarried_ = cell;
    pixelThatCarried_ = pixel_;
}

void Pointer::notePointedCell() {
    // On a surface, finding the cell takes a render pass and a wait for the GPU.
    const double wait = pixel_ != pixelLastFrame_ ? 0.1 : 0.5;
    const bool isFree = state_.settings().look.isFlat();
    if (!state_.interfaceShown || !isOverPicture() || (drag_ == Drag::View && !isFree)) {
        state_.pointedCell.reset();
    } else if (isFree || sincePointing_.seconds() > wait) {
        sincePointing_.lap();
        const std::optional<Point> cell = editableCellAt(pixel_);
        state_.pointedCell = cell ? state_.simulation().spec().topology().canonical(*cell) : std::nullopt;
    }
}

void Pointer::finishFrame(double seconds) {
    // The picture may have moved under the pointer.
    pixel_ = inPicture(windowPixel_);
    carryHand();
    notePointedCell();
    const glm::dvec2 size = render::toVector(viewport().frameInputs().size);
    const glm::dvec2 way = pixel_ - pixelLastFrame_.value_or(pixel_);
    pixelLastFrame_ = isOverPicture() ? std::optional(pixel_) : std::nullopt;
    const glm::dvec2 speed = way * glm::dvec2(1, -1) / size.y / seconds;
    const bool stirs = isOverPicture() && drag_ != Drag::View;
    viewport().stir(stirs ? render::Stir{glm::dvec2(pixel_.x, size.y - pixel_.y) / size, speed} : render::Stir{});
}

glm::vec2 Pointer::place() const {
    return (glm::vec2(pixel_) / render::toVector(viewport().frameInputs().size) - 0.5F) * glm::vec2(2, -2);
}

void Pointer::press(bool primary) {
    anchor_.reset();
    if (primary && state_.editor.hand) {
        if (editableCellAt(pixel_)) state_.report(state_.editor.placeHand());
    } else if (!primary || state_.tool == Tool::Move) {
        const bool grabs = primary && viewport().grabCloth(place());
        drag_ = grabs ? Drag::Cloth : Drag::View;
    } else if (state_.tool == Tool::Select) {
        pressToSelect();
    } else {
        pressToDraw();
    }
}

void Pointer::pressToSelect() {
    editor::Editor& editor = state_.editor;
    anchor_ = cellAt(pixel_);
    if (anchor_ && editor.isSelected(*anchor_)) {
        // A selection that is too large to be moved gives way to a new one.
        if (Result<CellBand> selected = editor.selectedCells()) {
            drag_ = Drag::SelectedCells;
            draggedCells_ = std::move(selected->cells);
            draggedBy_ = {};
            return;
        }
    }
    drag_ = Drag::Selection;
    state_.isSelecting = true;
    editor.select({});
}

void Pointer::pressToDraw() {
    drag_ = Drag::Stroke;
    const std::optional<Point> cell = editableCellAt(pixel_);
    const bool toggles = cell && state_.tool == Tool::Draw && state_.settings().edit.brush == 1;
    const bool wasPainted = toggles && hasState(state_.simulation(), *cell, state_.editor.brushState());
    paintAt(pixel_);
    cellToToggle_ = wasPainted ? cell : std::nullopt;
}

void Pointer::moveTo(glm::dvec2 pixel) {
    const glm::dvec2 way = pixel - pixel_;
    pixel_ = pixel;
    if (way == glm::dvec2(0)) return;
    if (drag_ == Drag::View) {
        dragView(state_, way);
    } else if (drag_ == Drag::Cloth) {
        viewport().pullCloth(place());
    } else if (drag_ == Drag::Selection) {
        const auto cell = cellAt(pixel);
        if (!anchor_) anchor_ = cell;
        if (cell) state_.editor.select(Box::spanning(*anchor_, *cell));
    } else if (drag_ == Drag::SelectedCells) {
        if (const auto cell = cellAt(pixel)) draggedBy_ = *cell - *anchor_;
    } else if (drag_ == Drag::Stroke) {
        const double pieces = std::ceil(glm::length(way) / pixelsPerPiece);
        for (int left = static_cast<int>(pieces) - 1; left >= 0; --left) paintAt(pixel - way * (left / pieces));
    }
}

void Pointer::paintAt(glm::dvec2 pixel) {
    const std::optional<Point> last = anchor_;
    anchor_ = editableCellAt(pixel);
    if (!anchor_ || anchor_ == last) return;
    cellToToggle_.reset();
    const bool joined = last && areOnOnePart(*last, *anchor_, state_.settings().look);
    state_.report(
        state_.editor.strokeTo(*anchor_, state_.tool == Tool::Erase ? 0 : state_.editor.brushState(), joined));
}

void Pointer::release() {
    editor::Editor& editor = state_.editor;
    viewport().releaseCloth();
    if (drag_ == Drag::Stroke) {
        if (cellToToggle_) state_.report(editor.strokeTo(*cellToToggle_, 0, /*joined=*/false));
        editor.endStroke();
    } else if (drag_ == Drag::SelectedCells && draggedBy_ == Point{}) {
        editor.select({});
    } else if (drag_ == Drag::SelectedCells) {
        state_.report(editor.rearrangeSelection(editor::moveBy(draggedBy_)));
    }
    drag_ = Drag::None;
    draggedCells_ = {};
    state_.isSelecting = false;
}

void Pointer::drawMarks(const gl::RenderTarget& picture) const {
    const editor::Editor& editor = state_.editor;
    const Box& selection = editor.selection();
    if (!selection.empty()) viewport().drawMark({.box = selection}, picture);
    if (drag_ == Drag::SelectedCells && selection.extent() == draggedCells_.size())
        viewport().drawMark({.box = selection.moved(draggedBy_), .ghost = &draggedCells_}, picture);
    if (const std::optional<editor::Hand>& hand = editor.hand) {
        // The preview would hide the cells that have just been placed.
        const CellGrid* preview = hand->liesWherePlaced() ? nullptr : &hand->cells;
        return viewport().drawMark({.box = hand->box(), .ghost = preview}, picture);
    }

    const bool brushes = state_.tool == Tool::Draw || state_.tool == Tool::Erase;
    if (!brushes || !isOverPicture() || drag_ != Drag::None) return;
    const CellGrid brush = discOf(state_.settings().edit.brush);
    // A brush of one cell shows as a frame, so that the cell which a click would toggle can be seen.
    const CellGrid* ghost = brush.size().area() > 1 ? &brush : nullptr;
    if (const auto cell = editableCellAt(pixel_))
        viewport().drawMark({.box = world::heldAt(brush, *cell), .ghost = ghost}, picture);
}

}  // namespace ember::ui
