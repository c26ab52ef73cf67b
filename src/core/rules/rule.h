#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "core/geometry.h"

namespace ember {

// A neighbourhood is nine bits. From the highest: NW N NE, W centre E, SW S SE.
inline constexpr unsigned neighbourhoods = 512;
inline constexpr unsigned fullNeighbourhood = neighbourhoods - 1;
inline constexpr unsigned centreBit = 1U << 4;

// Whether the centre cell is alive in the next generation, by neighbourhood.
using RuleTable = std::bitset<neighbourhoods>;

enum class Neighbours { Moore, VonNeumann, Hexagonal };

// The cells that count. In octal each digit is a row. Hexagons are squares that ignore NE and SW.
constexpr unsigned maskOf(Neighbours neighbours) {
    return neighbours == Neighbours::Moore ? 0757 : neighbours == Neighbours::VonNeumann ? 0252 : 0653;
}

struct Rule {
    std::string name;  // As Golly spells it.
    RuleTable table;
    int states = 2;  // Above 2, a cell that fails to survive passes through dying states first.
    Neighbours neighbours = Neighbours::Moore;

    static Rule life();

    // Under B0 the empty background comes alive. Like Golly, emberlife then stores and shows the complement.
    // If a full neighbourhood survives, the complement follows a rule of its own, which is the table returned here.
    RuleTable steppedTable() const;
    // Otherwise the background flips every generation, and odd generations are stored inverted.
    bool strobes() const { return table[0] && !table[fullNeighbourhood]; }

    bool operator==(const Rule&) const = default;
};

// A rule's `:T30,20` or `:P30,20` suffix.
struct BoundedGrid {
    Extent size;
    Edges edges{};

    std::string text() const;
};

struct RuleSpec {
    Rule rule;
    std::optional<BoundedGrid> grid;

    // The rule with its suffix.
    std::string text() const;
};

// Takes every supported notation and the built-in names. Other families of rule are refused by name.
Result<RuleSpec> parseRule(std::string_view text);

}  // namespace ember
