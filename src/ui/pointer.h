#pragma once

#include "platform/input.h"
#include "ui/ui_state.h"

namespace ember::ui {

// What the pointer does in the picture: it moves the view, stirs the fire, and works the chosen tool.
class Pointer {
public:
    explicit Pointer(UiState& state) : state_(state) {}

    // `view` is the picture's place in the framebuffer, from the top left. The picture may be scaled to fit it.
    void setView(const Box& view) { view_ = view; }
    // For a press, the wheel and `carryHand`, ImGui must have had a pass since the last movement, to tell if a
    // control is under the pointer.
    void follow(const platform::InputEvent& event);
    // Brings the pattern in hand to the pointer, or to the middle while the pointer is on no cell. One that has
    // been nudged stays until the pointer moves on to another cell.
    void carryHand();
    // Call once a frame, after drawing. The last frame took so many seconds.
    void finishFrame(double seconds);
    // Shows the selection, and what a click would draw or place.
    void drawMarks(const gl::RenderTarget& picture) const;

private:
    enum class Drag { None, View, Stroke, Selection, SelectedCells, Cloth };

    engine::Viewport& viewport() const { return state_.editor.viewport(); }
    bool isOverPicture() const;
    glm::dvec2 inPicture(glm::dvec2 windowPixel) const;
    void press(bool primary);
    void pressToSelect();
    void pressToDraw();
    void moveTo(glm::dvec2 pixel);
    void release();
    void paintAt(glm::dvec2 pixel);
    void notePointedCell();
    // From -1 to 1 across the picture.
    glm::vec2 place() const;
    std::optional<Point> cellAt(glm::dvec2 pixel) const;
    // The same, but empty where the view shows the space round a bounded grid.
    std::optional<Point> editableCellAt(glm::dvec2 pixel) const;

    UiState& state_;
    Drag drag_ = Drag::None;
    Box view_{0, 0, 1, 1};
    glm::dvec2 windowPixel_{-1};
    glm::dvec2 pixel_{-1};                      // In the picture.
    std::optional<glm::dvec2> pixelLastFrame_;  // Empty if it was not over the picture.
    std::optional<Point> anchor_;               // A stroke's last cell, or where a drag with the Select tool began.
    std::optional<Point> cellToToggle_;         // The live cell that a stroke began on, until the stroke leaves it.
    CellGrid draggedCells_;
    Point draggedBy_;
    std::optional<Point> cellThatCarried_;  // Where the pointer last brought the pattern in hand.
    glm::dvec2 pixelThatCarried_{0};
    Stopwatch sincePointing_;
};

}  // namespace ember::ui
