#include "core/rules/surprise.h"

#include <random>

#include "core/reference.h"
#include "core/rules/rule_counts.h"

namespace ember {
namespace {

constexpr Extent trialSize{64, 64};

// Long enough for a soup to lose its random look.
constexpr int trialGenerations = 120;

double shareThatDiffers(const CellGrid& one, const CellGrid& other) {
    double differing = 0;
    for (int y = 0; y < trialSize.height; ++y) {
        for (int x = 0; x < trialSize.width; ++x) differing += one.state(x, y) ^ other.state(x, y);
    }
    return differing / static_cast<double>(trialSize.area());
}

bool isModeratelyActive(const CellGrid& cells, const Rule& rule) {
    // As shares of all cells.
    constexpr double fewestAlive = 0.03;
    constexpr double mostAlive = 0.85;
    constexpr double fewestChanged = 0.03;
    constexpr double mostChanged = 0.2;

    const CellGrid next = stepOnCpu(cells, rule, Edges::Wrap, 0, 1);
    const double alive = shareThatDiffers(cells, CellGrid(trialSize));
    const double flickering = shareThatDiffers(cells, next);
    // Over two generations, so that blinkers count as unchanged.
    const double changed = shareThatDiffers(cells, stepOnCpu(next, rule, Edges::Wrap, 0, 1));
    return alive > fewestAlive && alive < mostAlive && changed > fewestChanged &&
           std::max(changed, flickering) < mostChanged;
}

}  // namespace

Rule surprisingRule(std::uint64_t seed) {
    std::mt19937_64 random(seed);
    const auto chance = [&random](double share) { return static_cast<double>(random() % 1000) < 1000 * share; };
    CellGrid soup(trialSize);
    for (int y = 0; y < trialSize.height; ++y) {
        for (int x = 0; x < trialSize.width; ++x) soup.set(x, y, chance(surpriseDensity) ? 1 : 0);
    }
    // On the CPU, because a shader for each rule would take longer to compile than this takes to run.
    for (;;) {
        RuleCounts counts;
        for (int n = 0; n <= 8; ++n) {
            // Nearly every rule with births from fewer than three neighbours explodes, and few without B3 can
            // spread.
            const double birthChance = n == 3 ? 0.7 : 0.35;
            constexpr double survivalChance = 0.45;
            counts.birth.at(n) = n >= 3 && chance(birthChance);
            counts.survival.at(n) = chance(survivalChance);
        }
        Rule rule = parseRule(counts.text())->rule;
        if (isModeratelyActive(stepOnCpu(soup, rule, Edges::Wrap, 0, trialGenerations), rule)) return rule;
    }
}

}  // namespace ember
