#pragma once

#include "core/topology/edges.h"
#include "gl/shader_source.h"

namespace ember::sim {

// The definitions that shaders/topology.glsl needs.
inline std::string topologyDefines(Edges edges) {
    return gl::defineChoice("EDGES", edgeNames, edges.kind) + gl::define("SIDEWAYS", edges.isSideways) +
           gl::define("SHIFTED", edges.shift != 0);
}

}  // namespace ember::sim
