#include "core/circuits/table_emitter.h"

#include <fmt/ranges.h>

#include <set>

#include "core/cell_grid.h"

namespace ember {
namespace {

// The cells whose neighbour `cell` is in one of these states. The compiler works out equal terms only once.
std::string maskOfStates(int cell, StateSet set, int states) {
    const bool isInverted = 2 * static_cast<int>(set.count()) > states;
    std::vector<std::string> terms;
    for (int state = 0; state < states; ++state) {
        if (set[state] == isInverted) continue;
        // Plane 0 alone tells state 1.
        std::vector<std::string> bits;
        for (int plane = state > 1 ? 1 : 0; plane < (state == 1 ? 1 : planesFor(states)); ++plane)
            bits.push_back(fmt::format("{}around.cells[{}][{}]", (codeOfState(state) >> plane & 1) != 0 ? "" : "~",
                                       cell, plane));
        terms.push_back(fmt::format("({})", fmt::join(bits, " & ")));
    }
    if (terms.empty()) terms.emplace_back("0u");
    return fmt::format("{}({})", isInverted ? "~" : "", fmt::join(terms, " | "));
}

}  // namespace

std::string emitTableFunction(const RuleFile& rule) {
    const RuleDiagram& diagram = rule.diagram;
    const int states = rule.tree.states;
    const auto nodes = static_cast<int>(diagram.nodes.size());
    std::string code = "void evolve(Neighbourhood around, out uint next[PLANES]) {\n";
    for (int node = 0; node < nodes + states; ++node)
        code += fmt::format("    uint reach{} = {};\n", node, node == 0 ? "~0u" : "0u");
    std::set<std::string> masks;
    for (int node = 0; node < nodes; ++node) {
        const Point offset = diagram.nodes[node].cell;
        const auto cell = static_cast<int>(3 * (offset.y + 1) + offset.x + 1);
        for (const auto& [set, to] : diagram.nodes[node].branches) {
            const std::string mask = fmt::format("cell{}InSet{}", cell, set);
            if (masks.insert(mask).second)
                code += fmt::format("    uint {} = {};\n", mask, maskOfStates(cell, diagram.sets[set], states));
            code += fmt::format("    reach{} |= reach{} & {};\n", to, node, mask);
        }
    }
    for (int plane = 0; plane < planesFor(states); ++plane) {
        code += fmt::format("    next[{}] = 0u", plane);
        for (int state = 1; state < states; ++state) {
            if ((codeOfState(state) >> plane & 1) != 0) code += fmt::format(" | reach{}", nodes + state);
        }
        code += ";\n";
    }
    return code + "}\n";
}

}  // namespace ember
