#pragma once

#include <bitset>
#include <optional>
#include <string>
#include <variant>

#include "core/rules/larger_than_life.h"
#include "core/rules/tables/rule_file.h"

namespace ember {

// A neighbourhood is nine bits. From the highest: NW N NE, W centre E, SW S SE.
inline constexpr unsigned neighbourhoods = 512;
inline constexpr unsigned fullNeighbourhood = neighbourhoods - 1;
inline constexpr unsigned centreBit = 1U << 4;

// Whether the centre cell is alive in the next generation, by neighbourhood.
using RuleTable = std::bitset<neighbourhoods>;

enum class Neighbours { Moore, VonNeumann, Hexagonal };

// The bits of a neighbourhood that count as neighbours. In octal, each digit is one row of three cells.
constexpr unsigned maskOf(Neighbours neighbours) {
    switch (neighbours) {
        case Neighbours::VonNeumann: return 0252;
        case Neighbours::Hexagonal: return 0653;  // A square grid is hexagonal if NE and SW are ignored.
        case Neighbours::Moore: break;
    }
    return 0757;
}

// What ends the name of a rule with these neighbours.
constexpr std::string_view suffixOf(Neighbours neighbours) {
    switch (neighbours) {
        case Neighbours::VonNeumann: return "V";
        case Neighbours::Hexagonal: return "H";
        case Neighbours::Moore: break;
    }
    return "";
}

// A rule that a .rule file defines. Equal files give equal rules.
struct RuleOfFile {
    SharedRuleFile file;

    bool operator==(const RuleOfFile& other) const { return file == other.file || file->text == other.file->text; }
};

struct Rule {
    std::string name;  // As Golly spells it.
    // The three families. A Life-like rule looks only at which of the 3 by 3 cells are alive.
    std::variant<RuleTable, LargerThanLife, RuleOfFile> transition;
    // Under the rule of a file, each state means what the file says. Under any other, a cell that fails to survive
    // passes through the states from 2 up, and is called dying.
    int states = 2;
    Neighbours neighbours = Neighbours::Moore;

    static Rule life();
    static Rule of(const SharedRuleFile& file);

    bool isLifeLike() const { return std::holds_alternative<RuleTable>(transition); }
    // Only for a Life-like rule.
    const RuleTable& table() const { return std::get<RuleTable>(transition); }
    RuleTable& table() { return std::get<RuleTable>(transition); }
    // These are null for a rule of another family.
    const LargerThanLife* larger() const { return std::get_if<LargerThanLife>(&transition); }
    SharedRuleFile file() const;

    // No change travels faster than so many cells a generation.
    int range() const { return larger() != nullptr ? larger()->range : 1; }
    // A soup has cells in the states from 1 up to this.
    int highestSoupState() const { return file() ? states - 1 : 1; }
    // When a world changes from this rule to the next, the cells in states above this one die.
    int highestStateKeptBy(const Rule& next) const;
    // Whether the cells that are stored as dead do not all stay so, far from any others.
    bool fillsEmptySpace() const;
    // Whether a Life-like rule treats each neighbourhood as it does the `reflected` one.
    bool hasSymmetry(int symmetry) const;
    // Whether a turned or mirrored pattern is known to have the same future, turned or mirrored.
    bool isIsotropic() const;

    // The table that the kernels apply for a Life-like rule. It is `table`, except for a B0 rule under which a full
    // neighbourhood survives. There the empty background comes alive and stays so. Like Golly, emberlife then
    // stores and shows the complement of the cells, and this is the rule that the complement follows.
    RuleTable steppedTable() const;
    // Whether this is a Life-like B0 rule whose background flips every generation. Odd generations are then stored
    // inverted.
    bool strobes() const { return isLifeLike() && table()[0] && !table()[fullNeighbourhood]; }

    bool operator==(const Rule&) const = default;
};

}  // namespace ember
