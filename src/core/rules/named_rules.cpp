#include "core/rules/named_rules.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace ember {
namespace {

constexpr auto rules = std::to_array<NamedRule>({
    {"life", "B3/S23", 0.35, "Conway's rule: long bursts of chaos that leave ash and gliders."},
    {"highlife", "B36/S23", 0.35, "Close to Life, with a small pattern that copies itself."},
    {"sparks", "B3/S", 0.35, "Nothing survives, so a soup flashes and is gone."},
    {"diamoeba", "B35678/S5678", 0.485, "Solid diamonds with trembling borders."},
    {"replicator", "B1357/S1357", 0.0002, "Every pattern turns into eight copies of itself."},
    {"amoeba", "B357/S1358", 0.17, "Boiling blobs that barely hold their size."},
    {"stains", "B3678/S235678", 0.1, "Blots that spread for a while and then set."},
    {"morley", "B368/S245", 0.3, "Settles fast, but is rich in slow spaceships."},
    {"34-life", "B34/S34", 0.1, "Small oscillators and ships; larger clumps boil for ever."},
    {"long-life", "B345/S5", 0.15, "Striped patches that oscillate with huge periods."},
    {"b346-s15", "B346/S15", 0.22, "A thin soup freezes, and a thick one boils."},
    {"b6-s16", "B6/S16", 0.3, "Freezes at once into scattered pairs of cells."},
    {"day-and-night", "B3678/S34678", 0.5, "Live and dead regions behave alike, and slowly merge."},
    {"seeds", "B2/S", 0.008, "Every cell dies at once, yet nearly everything explodes."},
    {"life-without-death", "B3/S012345678", 0.025, "Ink that never fades, and shoots out ladders."},
    {"maze", "B3/S12345", 0.04, "Grows into a labyrinth."},
    {"mazectric", "B3/S1234", 0.04, "A labyrinth with long, straight corridors."},
    {"coral", "B3/S45678", 0.33, "Creeps outward as a porous reef."},
    {"anneal", "B4678/S35678", 0.5, "Borders smooth out as if under surface tension."},
    {"vote", "B5678/S45678", 0.5, "Each cell follows the majority, and patches freeze."},
    {"2x2", "B36/S125", 0.3, "Patterns of two-by-two blocks stay made of such blocks."},
    {"coagulations", "B378/S235678", 0.07, "Spreading chaos that clots behind its front."},
    {"walled-cities", "B45678/S2345", 0.22, "Busy districts inside still walls."},
    {"assimilation", "B345/S4567", 0.18, "Diamonds that swallow their neighbours and then rest."},
    {"gnarl", "B1/S1", 0.00005, "A lone cell unfolds into a knotted square."},
    {"serviettes", "B234/S", 0.002, "Lace that grows from the smallest seeds."},
    {"pedestrian-life", "B38/S23", 0.35, "Life with natural guns and puffers."},
    {"dry-life", "B37/S23", 0.3, "Life that never quite calms down."},
    {"tlife", "B3/S2-i34q", 0.35, "A Hensel cousin of Life in which the T-tetromino flies."},
    {"just-friends", "B2-a/S12", 0.15, "Births need two parents that do not touch. Small, tidy oscillators."},
    {"hex-life", "B2/S34H", 0.3, "On hexagons: soups burn down to little spinners."},
    {"fredkin", "B13/S13V", 0.0002, "Four neighbours, and every pattern replicates."},
    {"brians-brain", "/2/3", 0.2, "Three states, and a sky full of spaceships."},
    {"star-wars", "345/2/4", 0.3, "Fleets, fortresses and guns."},
    {"fireworks", "2/13/21", 0.001, "Bursts with long, fading tails."},
    {"frogs", "12/34/3", 0.3, "Small creatures that hop about."},
    {"lava", "12345/45678/8", 0.15, "Molten fronts that leave a crust."},
    {"bombers", "345/24/25", 0.12, "Heavy ships that drop smoke behind them."},
    {"bosco", "R5,C0,M1,S34..58,B34..45,NM", 0.45, "Larger than Life: hollow bugs that swim in all directions."},
    {"bugsmovie", "R10,C0,M1,S123..212,B123..170,NM", 0.45,
     "Bosco's bugs at twice the size, and as smooth as cells."},
    {"waffle", "R7,C0,M1,S100..200,B75..170,NM", 0.28, "Spots that swell into a trembling lattice."},
    {"globe", "R8,C0,M0,S163..223,B74..252,NM", 0.23, "Discs that grow, filled with rings."},
    {"majority", "R4,C0,M1,S41..81,B41..81,NM", 0.5, "A vote among 81 cells, which leaves smooth islands."},
    {"modern-art", "R10,C255,M1,S2..3,B3..3,NM", 0.0004, "Rectangles that leave 254 shades of trail."},
    {"rule-30", "W30", 0.00001, "One-dimensional: each lone cell grows a triangle of noise, row by row."},
    {"rule-90", "W90", 0.00001, "One-dimensional: each lone cell grows a Sierpinski triangle."},
    {"rule-110", "W110", 0.00002, "One-dimensional: gliders in a striped ether, which can compute."},
    {"wireworld", "WireWorld", 0.6, "Electrons that run along wires, for building circuits."},
    {"langtons-ant", "Langtons-Ant", 0.0001, "Ants that scribble for 10,000 steps, and then build highways."},
});

std::string essenceOf(std::string_view name) {
    std::string essence = lowerCase(name);
    std::erase_if(essence, [](char c) { return std::string_view(" -_'").find(c) != std::string_view::npos; });
    return essence;
}

}  // namespace

std::span<const NamedRule> namedRules() {
    return rules;
}

std::optional<double> densityNeededBy(std::string_view rule) {
    constexpr double sparse = 0.001;
    const auto found = std::ranges::find(rules, rule, &NamedRule::rule);
    if (found == rules.end() || found->density > sparse || rule.find('/') != std::string_view::npos)
        return std::nullopt;
    return found->density;
}

const NamedRule* findNamedRule(std::string_view name) {
    std::string wanted = essenceOf(name);
    if (wanted == "conway" || wanted == "conwayslife") wanted = "life";
    if (wanted == "bugs" || wanted == "boscosrule") wanted = "bosco";
    if (wanted == "day&night") wanted = "dayandnight";
    const auto found = std::ranges::find(rules, wanted, [](const NamedRule& rule) { return essenceOf(rule.name); });
    return found != rules.end() ? &*found : nullptr;
}

}  // namespace ember
