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

bool Rule::isIsotropic() const {
    if (!isLifeLike()) return larger() != nullptr;
    // Mirroring left to right and about the diagonal, in turn, give every other turn and mirror image.
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        unsigned mirrored = 0;
        unsigned transposed = 0;
        for (int bit = 0; bit < 9; ++bit) {
            mirrored |= (cells >> bit & 1) << (bit / 3 * 3 + 2 - bit % 3);
            transposed |= (cells >> bit & 1) << (bit % 3 * 3 + bit / 3);
        }
        if (table()[mirrored] != table()[cells] || table()[transposed] != table()[cells]) return false;
    }
    return true;
}

RuleTable Rule::steppedTable() const {
    if (!table()[0] || strobes()) return table();
    RuleTable complement;
    for (unsigned i = 0; i < neighbourhoods; ++i) complement[i] = !table()[fullNeighbourhood - i];
    return complement;
}

}  // namespace ember
