#include "core/rules/surprise.h"

#include <random>

#include "core/reference.h"
#include "core/rules/rule_counts.h"

namespace ember {
namespace {

constexpr Extent trialSize{64, 64};

// Against two generations before, so that blinkers count as settled.
bool simmers(const CellGrid& before, const CellGrid& after) {
    double alive = 0;
    double changed = 0;
    for (int y = 0; y < trialSize.height; ++y) {
        for (int x = 0; x < trialSize.width; ++x) {
            alive += after.state(x, y);
            changed += after.state(x, y) ^ before.state(x, y);
        }
    }
    const auto cells = static_cast<double>(trialSize.area());
    return alive > 0.03 * cells && alive < 0.85 * cells && changed > 0.03 * cells && changed < 0.2 * cells;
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
            counts.birth.at(n) = n >= 3 && chance(n == 3 ? 0.7 : 0.35);
            counts.survival.at(n) = chance(0.45);
        }
        Rule rule = parseRule(counts.text())->rule;
        const CellGrid before = stepOnCpu(soup, rule, Edges::Wrap, 0, 120);
        if (simmers(before, stepOnCpu(before, rule, Edges::Wrap, 0, 2))) return rule;
    }
}

}  // namespace ember
