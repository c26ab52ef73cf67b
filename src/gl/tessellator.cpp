#include "gl/tessellator.h"
#include <glad/gl.h>

// Windows' glu.h expects these from windows.h, whose many other macros are not wanted here.
#if defined(_WIN32) && !defined(APIENTRY)
#define APIENTRY __stdcall
#define CALLBACK __stdcall
#endif
#include <GL/glu.h>

#include <deque>
#include <memory>

namespace ember::gl {
namespace {

// What GLU hands to the callbacks. It knows each point by the address of its number.
struct Sweep {
    Tessellation result;
    std::deque<std::uint32_t> numbers;
    std::size_t mostCrossings = 0;
    bool failed = false;

    void* addNumber() { return &numbers.emplace_back(numbers.size()); }
};

// A callback has no other way to stop the sweep than to throw.
struct TooTangled {};

void onCorner(const std::uint32_t* number, Sweep* sweep) {
    sweep->result.indices.push_back(*number);
}

void onCrossing(const GLdouble* /*place*/, const std::uint32_t* const* numbers, const GLfloat* weights,
                void** added, Sweep* sweep) {
    if (sweep->result.crossings.size() >= sweep->mostCrossings) throw TooTangled{};
    Tessellation::Crossing& crossing = sweep->result.crossings.emplace_back();
    for (std::size_t i = 0; i < crossing.points.size() && numbers[i] != nullptr; ++i) {
        crossing.points[i] = *numbers[i];
        crossing.weights[i] = weights[i];
    }
    *added = sweep->addNumber();
}

void onSweepError(GLenum /*error*/, Sweep* sweep) {
    sweep->failed = true;
}

// With a callback for edge flags, GLU gives separate triangles rather than fans and strips.
void onEdgeFlag(GLboolean /*isOnOutline*/) {}

}  // namespace

Result<Tessellation> tessellate(std::span<const glm::dvec2> outline) {
    const std::unique_ptr<GLUtesselator, void (*)(GLUtesselator*)> owner(gluNewTess(), gluDeleteTess);
    GLUtesselator* const tessellator = owner.get();
    const auto setCallback = [tessellator](GLenum event, auto* function) {
        gluTessCallback(tessellator, event, reinterpret_cast<void (*)()>(function));
    };
    setCallback(GLU_TESS_VERTEX_DATA, onCorner);
    setCallback(GLU_TESS_COMBINE_DATA, onCrossing);
    setCallback(GLU_TESS_ERROR_DATA, onSweepError);
    setCallback(GLU_TESS_EDGE_FLAG, onEdgeFlag);
    gluTessNormal(tessellator, 0, 0, 1);
    gluTessProperty(tessellator, GLU_TESS_WINDING_RULE, GLU_TESS_WINDING_NONZERO);

    constexpr std::size_t crossingsOfAnyStar = 1000;  // A small polygon may cross itself as often as it likes.
    Sweep sweep{.mostCrossings = outline.size() + crossingsOfAnyStar};
    gluTessBeginPolygon(tessellator, &sweep);
    gluTessBeginContour(tessellator);
    for (const glm::dvec2 point : outline) {
        std::array<GLdouble, 3> place{point.x, point.y, 0};
        gluTessVertex(tessellator, place.data(), sweep.addNumber());
    }
    gluTessEndContour(tessellator);
    try {
        gluTessEndPolygon(tessellator);
    } catch (const TooTangled&) {
        sweep.failed = true;
    }
    if (sweep.failed) return badInput("a face of {} corners is too tangled to cut into triangles", outline.size());
    return std::move(sweep.result);
}

}  // namespace ember::gl
