#include "render/surface_mapping.h"

#include <glm/glm.hpp>

namespace ember::render {

SurfaceMapping::SurfaceMapping(const MappingSettings& settings, Point centre, double seconds) : centre_(centre) {
    const double sine = glm::sin(glm::radians(settings.rotation));
    const double cosine = glm::cos(glm::radians(settings.rotation));
    uvToCells_ = glm::dmat2(cosine, sine, -sine, cosine) *
                 glm::dmat2(settings.scale, 0, 0, settings.scale / settings.stretch);
    shift_ = uvToCells_ * glm::dvec2(settings.offsetU + settings.scrollU * seconds,
                                     settings.offsetV + settings.scrollV * seconds);
}

CellRegion SurfaceMapping::regionUnder(glm::dvec2 lowestUv, glm::dvec2 highestUv) const {
    const glm::dvec2 sides = highestUv - lowestUv;
    const glm::dvec2 size = glm::abs(uvToCells_[0]) * sides.x + glm::abs(uvToCells_[1]) * sides.y;
    return {centre_, uvToCells_ * (lowestUv + sides / 2.0) + shift_ - size / 2.0, size};
}

glm::mat3 SurfaceMapping::uvToCanvas(const CellCanvas& canvas) const {
    glm::dmat3 transform(uvToCells_ / canvas.cellsPerTexel());
    transform[2] = {canvas.texelAt(centre_, shift_), 1};
    return glm::mat3(transform);
}

}  // namespace ember::render
