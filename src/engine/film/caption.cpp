#include "engine/film/caption.h"

#include "core/pictures/lettering.h"
#include "core/text.h"

namespace ember::engine {

Status checkCaption(std::string_view caption) {
    return checkLettering("the caption", caption);
}

std::string filledCaption(std::string_view caption, const world::Simulation& simulation) {
    std::string filled;
    while (!caption.empty()) {
        if (consumePrefix(caption, "{generation}")) {
            filled += std::to_string(simulation.generation());
        } else if (consumePrefix(caption, "{population}")) {
            const std::int64_t population = simulation.census(sim::CensusDetail::Basic).population;
            filled += population != hashlife::uncountable ? std::to_string(population) : "2^63 or more";
        } else if (consumePrefix(caption, "{rule}")) {
            filled += simulation.spec().rule.name;
        } else {
            filled += caption.front();
            caption.remove_prefix(1);
        }
    }
    return filled;
}

}  // namespace ember::engine
