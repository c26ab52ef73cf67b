#pragma once

#include "render/mesh.h"

namespace ember::render {

// Each has about as many vertices as the teapot with so many segments.
Mesh planeMesh(int segments);
Mesh sphereMesh(int segments);
// Its (u, v) wraps both ways, so with `mapping.whole_grid` a torus of cells has no seam. Cells are square on a grid
// whose sides are as 12 to 5.
Mesh torusMesh(int segments);

}  // namespace ember::render
