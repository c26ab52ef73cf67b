#include "hashlife/leaf_stepper.h"

#include "core/processor.h"

namespace ember::hashlife {
namespace {

constexpr int rowCount = 2 * leafSide;
// With a row of zeros above and below. Errors creep in from the edges, but not as far as the middle.
using PaddedRows = std::array<std::uint32_t, rowCount + 2>;

// Life has a loop of its own, in which the compiler keeps every signal in a register.
EMBER_FOR_EACH_VECTOR_WIDTH void stepLife(Rows& cells, int generations) {
    PaddedRows ones{};
    PaddedRows twos{};
    for (; generations > 0; --generations) {
        for (int y = 0; y < rowCount; ++y) {
            const std::uint32_t west = cells[y] << 1;
            const std::uint32_t east = cells[y] >> 1;
            ones[y + 1] = west ^ east ^ cells[y];
            twos[y + 1] = (west & east) | ((west ^ east) & cells[y]);
        }
        // The nine cells add up to odd + 2 * (carry + pairs) + 4 * four. A sum of 3 gives life, and 4 keeps it.
        for (int y = 0; y < rowCount; ++y) {
            const std::uint32_t odd = ones[y] ^ ones[y + 2] ^ ones[y + 1];
            const std::uint32_t carry = (ones[y] & ones[y + 2]) | ((ones[y] ^ ones[y + 2]) & ones[y + 1]);
            const std::uint32_t pairs = twos[y] ^ twos[y + 2] ^ twos[y + 1];
            const std::uint32_t four = (twos[y] & twos[y + 2]) | ((twos[y] ^ twos[y + 2]) & twos[y + 1]);
            const std::uint32_t isThree = odd & (carry ^ pairs) & ~four;
            const std::uint32_t isFour = ~odd & ~(carry ^ pairs) & (carry ^ four);
            cells[y] = isThree | (isFour & cells[y]);
        }
    }
}

// Fills `signals` with the circuit's inputs and then with its gates' outputs.
EMBER_FOR_EACH_VECTOR_WIDTH void runCircuit(const RuleCircuit& rule, const Rows& cells, std::span<Rows> signals) {
    std::array<PaddedRows, static_cast<int>(Term::AlwaysTrue) + 1> terms;
    for (PaddedRows& term : terms) term.front() = term.back() = 0;
    auto& [west, self, east, ones, twos, alwaysTrue] = terms;
    for (int y = 1; y <= rowCount; ++y) {
        self[y] = cells[y - 1];
        west[y] = self[y] << 1;
        east[y] = self[y] >> 1;
        ones[y] = west[y] ^ east[y] ^ self[y];
        twos[y] = (west[y] & east[y]) | ((west[y] ^ east[y]) & self[y]);
        alwaysTrue[y] = ~0U;
    }
    auto signal = signals.begin();
    for (const CircuitInput& input : rule.upperInputs)
        std::memcpy((signal++)->data(), &terms[static_cast<int>(input.term)][input.row], sizeof(Rows));
    for (const Gate& next : rule.circuit.gates) {
        // Every function of two inputs is a sum, modulo 2, of some of 1, a, b and ab. That needs no branch.
        const auto outputFor = [&next](int a, int b) {
            return -(std::uint32_t{next.function} >> (4 * a + 2 * b) & 1U);
        };
        const std::uint32_t constant = outputFor(0, 0);
        const std::uint32_t withA = outputFor(1, 0) ^ constant;
        const std::uint32_t withB = outputFor(0, 1) ^ constant;
        const std::uint32_t withBoth = outputFor(1, 1) ^ withA ^ withB ^ constant;
        const Rows& a = signals[next.in[0]];
        const Rows& b = signals[next.in[1]];
        Rows output;
        for (int y = 0; y < rowCount; ++y)
            output[y] = constant ^ (withB & b[y]) ^ (a[y] & (withA ^ (withBoth & b[y])));
        *signal++ = output;
    }
}

// Under a Generations rule. A cell that has failed to survive or is dying gets one older, up to the last state.
EMBER_FOR_EACH_VECTOR_WIDTH void ageCells(std::span<Rows> planes, const Rows& wouldLive, int states) {
    const std::span<Rows> ages = planes.subspan(1);
    const auto lastAge = static_cast<unsigned>(states - 2);
    Rows dying{};
    Rows staysDying{};
    for (std::size_t bit = 0; bit < ages.size(); ++bit) {
        const std::uint32_t bitOfLast = -(lastAge >> bit & 1U);
        for (int y = 0; y < rowCount; ++y) {
            dying[y] |= ages[bit][y];
            staysDying[y] |= ages[bit][y] ^ bitOfLast;
        }
    }
    Rows carry;
    for (int y = 0; y < rowCount; ++y) {
        carry[y] = dying[y] | (planes[0][y] & ~wouldLive[y]);
        planes[0][y] = wouldLive[y] & ~dying[y];
    }
    for (Rows& age : ages) {
        for (int y = 0; y < rowCount; ++y) {
            const std::uint32_t before = age[y];
            age[y] = (before ^ carry[y]) & staysDying[y];
            carry[y] &= before;
        }
    }
}

// Under a B0 rule that strobes, odd generations are stored inverted. So even and odd ones each follow a rule of
// their own, in which empty space stays empty.
Rule ruleForStoredCells(Rule rule, bool odd) {
    const RuleTable table = rule.steppedTable();
    const bool strobes = rule.strobes();
    for (unsigned cells = 0; cells < neighbourhoods; ++cells) {
        rule.table()[cells] = table[cells];
        if (strobes) rule.table()[cells] = odd ? table[fullNeighbourhood - cells] : !table[cells];
    }
    return rule;
}

}  // namespace

Result<LeafStepper> LeafStepper::create(const Rule& rule) {
    if (rule.larger() != nullptr) return badInput("HashLife cannot step a Larger than Life rule");
    LeafStepper stepper;
    stepper.states_ = rule.states;
    if (const SharedRuleFile file = rule.file()) {
        stepper.table_.emplace(file);
        return stepper;
    }
    stepper.isLife_ = rule.states == 2 && rule.steppedTable() == Rule::life().table();
    auto& [even, odd] = stepper.circuits_;
    TRY_ASSIGN(even, compileRule(ruleForStoredCells(rule, false), GateSet::TwoInput));
    TRY_ASSIGN(odd, rule.strobes() ? compileRule(ruleForStoredCells(rule, true), GateSet::TwoInput) : even);
    stepper.signals_.resize(std::max(even.circuit.signals(), odd.circuit.signals()));
    return stepper;
}

Id LeafStepper::middleAfter(NodeStore& store, const Quadrants& leaves, int generations, bool startsOdd) {
    const auto planeCount = static_cast<std::size_t>(planesFor(states_));
    std::array<Rows, mostPlanes> planes;
    Quadrants rest = leaves;
    for (Rows& rows : std::span(planes).first(planeCount)) {
        for (const int west : {NorthWest, SouthWest}) {
            const Leaf& left = store.leaf(rest[west]);
            const Leaf& right = store.leaf(rest[west + 1]);
            const int top = west == NorthWest ? 0 : leafSide;
            for (int y = 0; y < leafSide; ++y)
                rows[top + y] = left.rows[y] | std::uint32_t{right.rows[y]} << leafSide;
            rest[west] = left.higherPlanes;
            rest[west + 1] = right.higherPlanes;
        }
    }

    if (isLife_) {
        stepLife(planes[0], generations);
    } else if (table_) {
        if (generations > 0) table_->step(std::span(planes).first(planeCount), generations);
    } else {
        for (int done = 0; done < generations; ++done)
            stepOnce(std::span(planes).first(planeCount), circuits_[(done + (startsOdd ? 1 : 0)) % 2]);
    }

    constexpr int margin = leafSide / 2;
    LeafPlanes middle;
    for (std::size_t plane = 0; plane < planeCount; ++plane) {
        for (int y = 0; y < leafSide; ++y)
            middle[plane][y] = static_cast<std::uint16_t>(planes[plane][margin + y] >> margin);
    }
    return store.leafOf(std::span(middle).first(planeCount));
}

void LeafStepper::stepOnce(std::span<Rows> planes, const RuleCircuit& rule) {
    runCircuit(rule, planes[0], signals_);
    const Rows& wouldLive = signals_[rule.circuit.output];
    if (states_ > 2) return ageCells(planes, wouldLive, states_);
    planes[0] = wouldLive;
}

}  // namespace ember::hashlife
