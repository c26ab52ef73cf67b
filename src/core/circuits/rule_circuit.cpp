#include "core/circuits/rule_circuit.h"

#include <bit>

#include "core/circuits/life_circuits.h"
#include "core/circuits/synthesis.h"

namespace ember {
namespace {

// In the result of `totalisticCounts`, the bits for survival follow those for birth with 0 to 8 neighbours.
constexpr int firstSurvivalBit = 9;

// The value of each input in each of the 512 neighbourhoods.
std::vector<TruthTable> tablesOf(const std::vector<CircuitInput>& inputs) {
    std::vector<TruthTable> tables;
    tables.reserve(inputs.size());
    for (const CircuitInput& input : inputs) {
        tables.push_back(TruthTable::of([input](unsigned neighbourhood) {
            const unsigned cells = neighbourhood >> (6 - 3 * input.row) & 7U;
            const auto sum = static_cast<unsigned>(std::popcount(cells));
            // In the order of `Term`.
            const std::array terms{cells & 4U, cells & 2U, cells & 1U, sum & 1U, sum & 2U, 1U};
            return terms.at(static_cast<std::size_t>(input.term)) != 0;
        }));
    }
    return tables;
}

TruthTable tableOf(const RuleTable& table) {
    return TruthTable::of([&table](unsigned neighbourhood) { return table[neighbourhood]; });
}

// The inputs in the order of `PairSignal`, given which of the cell's three rows is the upper, lower and far one.
std::vector<CircuitInput> pairInputs(int upper, int lower, int far) {
    return {{0, Term::AlwaysTrue}, {upper, Term::Ones}, {upper, Term::Twos}, {lower, Term::Ones},
            {lower, Term::Twos},   {far, Term::Ones},   {far, Term::Twos},   {1, Term::Self}};
}

// Appends gates that add three two-bit sums, given as the signals (ones, twos, ones, twos, ones, twos).
Circuit withAdder(Circuit c, const std::array<int, 6>& sums) {
    // A full adder. It returns the sum bit and the carry.
    const auto addThree = [&c](int x, int y, int z) {
        const int differ = c.add(gate::Xor, x, y);
        const int both = c.add(gate::And, x, y);
        const int low = c.add(gate::Xor, differ, z);
        return std::pair(low, c.add(gate::Or, both, c.add(gate::And, differ, z)));
    };
    const int carry = addThree(sums[0], sums[2], sums[4]).second;
    const auto [twos, fours] = addThree(sums[1], sums[3], sums[5]);
    c.add(gate::Xor, twos, carry);
    const int secondCarry = c.add(gate::And, twos, carry);
    c.add(gate::Xor, fours, secondCarry);
    c.add(gate::And, fours, secondCarry);
    return c;
}

RuleCircuit compileTotalistic(const RuleTable& table, unsigned counts, GateSet set) {
    RuleCircuit compiled{lifeCircuit(set), pairInputs(1, 2, 0), pairInputs(0, 1, 2)};
    if (table == Rule::life().table()) return compiled;

    // Bit k of a case's number is the signal k + 1 of `PairSignal`.
    const auto pairSum = [](unsigned i) { return (i & 3U) + (i >> 2 & 3U); };
    const auto farSum = [](unsigned i) { return i >> 4 & 3U; };
    const auto self = [](unsigned i) { return i >> 6 & 1U; };
    // The pair's sum counts the cell itself and five others. Cases that contradict this are don't-cares.
    const auto possible = [&](unsigned i) { return pairSum(i) >= self(i) && pairSum(i) <= 5 + self(i); };
    const auto alive = [&](unsigned i) {
        const unsigned neighbours = pairSum(i) + farSum(i) - self(i);
        return (counts >> (neighbours + firstSurvivalBit * self(i)) & 1U) != 0;
    };
    SynthesisProblem problem{
        .inputs = {~TruthTable{}},
        .goal = {TruthTable::of(alive), TruthTable::of(possible)},
        .helperGates = withAdder({PairSignals}, {UpperOnes, UpperTwos, LowerOnes, LowerTwos, FarOnes, FarTwos}),
        .sharedInputs = FarOnes};
    for (int bit = 0; bit < PairSignals - 1; ++bit) {
        problem.inputs.push_back(TruthTable::of([bit](unsigned i) { return (i >> bit & 1U) != 0; }));
    }
    compiled.circuit = synthesise(problem, set);
    return compiled;
}

// For a rule that depends on where the neighbours are. The search gets each cell as an input, and also their count,
// since most such rules nearly only count.
RuleCircuit compileGeneral(const RuleTable& table, Neighbours neighbours, GateSet set) {
    SynthesisProblem problem{.goal = {tableOf(table), ~TruthTable{}}};
    std::vector<CircuitInput> inputs{{0, Term::AlwaysTrue}};
    const auto input = [&inputs](int row, Term term) {
        inputs.push_back({row, term});
        return static_cast<int>(inputs.size()) - 1;
    };
    const std::array north{input(0, Term::West), input(0, Term::Self)};
    const std::array south{input(2, Term::East), input(2, Term::Self)};
    inputs.insert(inputs.end(), {{1, Term::West}, {1, Term::Self}, {1, Term::East}});
    std::array<int, 6> sums{input(1, Term::Ones), input(1, Term::Twos)};
    if (neighbours == Neighbours::Moore) {
        inputs.insert(inputs.end(), {{0, Term::East}, {2, Term::West}});
        sums = {sums[0],
                sums[1],
                input(0, Term::Ones),
                input(0, Term::Twos),
                input(2, Term::Ones),
                input(2, Term::Twos)};
    }
    Circuit helperGates{static_cast<int>(inputs.size())};
    if (neighbours == Neighbours::Hexagonal) {
        sums = {sums[0],
                sums[1],
                helperGates.add(gate::Xor, north[0], north[1]),
                helperGates.add(gate::And, north[0], north[1]),
                helperGates.add(gate::Xor, south[0], south[1]),
                helperGates.add(gate::And, south[0], south[1])};
    }
    problem.helperGates = neighbours == Neighbours::VonNeumann ? helperGates : withAdder(helperGates, sums);
    problem.inputs = tablesOf(inputs);
    return {synthesise(problem, set), inputs, inputs};
}

}  // namespace

std::optional<unsigned> totalisticCounts(const RuleTable& table) {
    unsigned live = 0;
    unsigned dead = 0;
    for (unsigned i = 0; i < neighbourhoods; ++i) {
        const int firstBit = (i & centreBit) != 0 ? firstSurvivalBit : 0;
        const unsigned bit = 1U << (firstBit + std::popcount(i & ~centreBit));
        if (table[i]) {
            live |= bit;
        } else {
            dead |= bit;
        }
    }
    // A count that gives both outcomes shows that the arrangement matters.
    return (live & dead) == 0 ? std::optional(live) : std::nullopt;
}

Result<RuleCircuit> compileRule(const Rule& rule, GateSet set) {
    const RuleTable table = rule.steppedTable();
    const auto counts = totalisticCounts(table);
    RuleCircuit compiled =
        counts ? compileTotalistic(table, *counts, set) : compileGeneral(table, rule.neighbours, set);
    compiled.states = rule.states;
    compiled.gateSet = set;
    for (const auto& inputs : {compiled.upperInputs, compiled.lowerInputs}) {
        if (compiled.circuit.simulate(tablesOf(inputs))[compiled.circuit.output] != tableOf(table)) {
            return failure("the circuit built for rule {} is wrong; please report this", rule.name);
        }
    }
    return compiled;
}

}  // namespace ember
