#include "engine/stats.h"

namespace ember::engine {

Status writeStats(Simulation& simulation, std::int64_t generations, const ByteSink& sink, Status& stepped) {
    TRY(sink("generation,population,births,deaths,x,y,width,height\n"));
    for (std::int64_t left = generations;; --left) {
        const auto [generation, population, box, hash, births, deaths] =
            simulation.census(sim::CensusDetail::Changes);
        TRY(sink(fmt::format("{},{},{},{},{},{},{},{}\n", generation, population, births, deaths, box.x, box.y,
                             box.width, box.height)));
        if (left == 0) return {};
        stepped = simulation.advance(1);
        if (!stepped) return {};
    }
}

}  // namespace ember::engine
