#include "core/rules/rule.h"

#include "core/rules/birth_survival.h"

namespace ember {

Rule Rule::life() {
    return *parseBirthSurvival("B3/S23");
}

Rule Rule::of(const SharedRuleFile& file) {
    return {.name = file->name,
            .transition = RuleOfFile{file},
            .states = file->tree.states,
            .neighbours = file->isHexagonal() ? Neighbours::Hexagonal : Neighbours::Moore};
}

SharedRuleFile Rule::file() const {
    const auto* ofFile = std::get_if<RuleOfFile>(&transition);
    return ofFile != nullptr ? ofFile->file : nullptr;
}

int Rule::highestStateKeptBy(const Rule& next) const {
    const bool losesDyingStates = next.states < states && !file() && !next.file();
    return losesDyingStates ? 1 : std::min(states, next.states) - 1;
}

bool Rule::fillsEmptySpace() const {
    if (larger() != nullptr) return !larger()->birth.empty() && larger()->birth.front().least == 0;
    return file() && file()->tree.nextState([](Point /*cell*/) { return 0; }) != 0;
}

bool Rule::hasSymmetry(int symmetry) const {
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        unsigned image = 0;
        for (int bit = 0; bit < 9; ++bit) {
            const Point to = reflected({bit % 3 - 1, bit / 3 - 1}, symmetry);
            image |= (cells >> bit & 1) << (3 * (to.y + 1) + to.x + 1);
        }
        if (table()[cells] != table()[image]) return false;
    }
    return true;
}

bool Rule::isIsotropic() const {
    if (!isLifeLike()) return larger() != nullptr;
    // These two, in turn, give every other turn and mirror image.
    constexpr int leftToRight = 1;
    constexpr int aboutDiagonal = 4;
    return hasSymmetry(leftToRight) && hasSymmetry(aboutDiagonal);
}

RuleTable Rule::steppedTable() const {
    if (!table()[0] || strobes()) return table();
    RuleTable complement;
    for (unsigned i = 0; i < neighbourhoods; ++i) complement[i] = !table()[fullNeighbourhood - i];
    return complement;
}

}  // namespace ember
