#pragma once

#include "render/views/flat_view.h"
#include "sim/cell_reader.h"

namespace ember::render {

// The flat view in exactly red, green and black (and blue for dying cells), always on a square lattice. It reads
// the world's cells itself, and not the canvas.
class ClassicView : public FlatView {
public:
    bool suits(const LookSettings& look) const override { return look.view == ViewKind::Classic; }
    bool isLit() const override { return false; }

    CellMapping mapping(const FrameInputs& inputs) const override;
    void draw(const Frame& frame, const CellShading& cells, const gl::RenderTarget& target) override;

protected:
    sim::CellReader reader_;

private:
    // The view's shader, with its colours and grid lines set. `draw` then tells it where the cells are.
    virtual gl::Program& program(const Frame& frame, const sim::CellWindow& window, double pixelsPerCell);
};

}  // namespace ember::render
