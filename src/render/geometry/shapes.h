#pragma once

#include "core/geometry.h"
#include "render/geometry/mesh.h"

namespace ember::render {

// More segments make each finer, as they do the teapot.
Mesh planeMesh(int segments);
Mesh sphereMesh(int segments);
// Its (u, v) wraps both ways, so with `mapping.whole_grid` a torus of cells has no seam. Cells are square on a grid
// whose sides are as 12 to 5.
Mesh torusMesh(int segments);
// Its (u, v) go round the tube and along it. The two ends meet with u mirrored.
Mesh kleinBottleMesh(int segments);

// A rectangle of so many vertices, row by row. `across` and `down` are its sides, along u and v.
Mesh flatSheet(Extent vertices, glm::vec3 middle, glm::vec3 across, glm::vec3 down);
Mesh rodMesh(glm::vec3 from, glm::vec3 to);

}  // namespace ember::render
