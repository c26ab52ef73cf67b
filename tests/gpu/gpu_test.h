#pragma once

#include "engine/simulation.h"
#include "platform/headless_context.h"
#include "support.h"

namespace ember {

inline sim::ShapeTable shapesNamed(std::string_view shape) {
    return sim::ShapeTable::forEverySize(must(sim::TileShape::parse(shape)));
}

// Fails without a GL 4.3 context, and on any GL debug message. Saves each shader that it compiles, for
// scripts/lint.
class GpuTest : public testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    gl::Device& device() { return context_->device(); }
    sim::World worldOf(const CellGrid& cells, const Rule& rule, Edges edges, std::int64_t generation = 0);
    static CellGrid download(const sim::PackedGrid& grid) { return grid.download(Box::at({}, grid.size())); }
    engine::Simulation simulationOf(const WorldRequest& request) {
        return must(engine::Simulation::create(device(), request, engine::Settings().world));
    }

private:
    std::unique_ptr<platform::HeadlessContext> context_;
};

}  // namespace ember
