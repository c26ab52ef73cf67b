// Two stages. Splitting builds a correct circuit, and annealing shrinks it by rewiring one gate at a time.
#include "core/rules/synthesis.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include <random>
#include <tuple>

namespace ember {
namespace {

class Dice {
public:
    // The standard distributions differ between libraries; the engine does not.
    int below(std::size_t sides) { return static_cast<int>(engine_() % sides); }
    bool chance(double probability) { return below(1 << 20) < probability * (1 << 20); }

private:
    std::mt19937 engine_{1};
};

// In half gates.
int costOf(const Circuit& circuit, int sharedInputs) {
    std::vector<char> shared(circuit.inputs + circuit.gates.size());
    std::fill_n(shared.begin(), sharedInputs, 1);
    int cost = 0;
    int signal = circuit.inputs;
    for (const Gate& gate : circuit.gates) {
        shared[signal] = static_cast<char>(shared[gate.a] & shared[gate.b]);
        cost += 2 - shared[signal++];
    }
    return cost;
}

int countOf(const TruthTable& table) {
    int count = 0;
    for (const std::uint64_t word : table.words) count += std::popcount(word);
    return count;
}

// Solves the cases on one side of a signal first, then corrects that answer on the other side.
class Splitter {
public:
    Splitter(const SynthesisProblem& problem, Dice& dice)
        : dice_(dice),
          circuit_(problem.head),
          signals_(circuit_.simulate(problem.inputs)),
          pivots_(signals_.size()) {}

    Circuit build(const Goal& goal) {
        circuit_.output = solve(goal);
        circuit_.prune();
        return circuit_;
    }

private:
    int add(Op op, int a, int b) {
        signals_.push_back(apply(op, signals_[a], signals_[b]));
        return circuit_.add(op, a, b);
    }

    // Prefers the signal whose two sides are nearest to constant, with some noise so that attempts differ.
    int choosePivot(const Goal& goal) {
        const auto impurity = [&goal](const TruthTable& side) {
            const double cases = countOf(side);
            const double set = countOf(apply(Op::And, side, goal.value));
            return cases == 0 ? 1e9 : std::sqrt(set * (cases - set)) + cases * cases * 1e-4;
        };
        int best = 0;
        double lowest = std::numeric_limits<double>::infinity();
        for (std::size_t s = 1; s < pivots_; ++s) {
            const double score = (impurity(apply(Op::And, goal.care, signals_[s])) +
                                  impurity(apply(Op::AndNot, goal.care, signals_[s]))) *
                                 (100 + dice_.below(15));
            if (score < lowest) std::tie(lowest, best) = std::pair(score, static_cast<int>(s));
        }
        return best;
    }

    int solve(const Goal& goal) {
        for (std::size_t s = 0; s < signals_.size(); ++s) {
            if (goal.metBy(signals_[s])) return static_cast<int>(s);
        }
        if (const auto gates = gatesMeeting(goal, signals_); !gates.empty()) {
            return add(gates[0].op, gates[0].a, gates[0].b);
        }
        const int pivot = choosePivot(goal);
        const bool flip = dice_.chance(0.5);
        const Op firstSide = flip ? Op::And : Op::AndNot;
        const Op secondSide = flip ? Op::AndNot : Op::And;
        for (const Op side : {firstSide, secondSide}) {
            const Op other = side == Op::And ? Op::AndNot : Op::And;
            const TruthTable care = apply(side, goal.care, signals_[pivot]);
            const bool otherIsEmpty =
                Goal{goal.value, apply(other, goal.care, signals_[pivot])}.metBy(TruthTable{});
            if (otherIsEmpty) return add(side, solve({goal.value, care}), pivot);
        }
        const int first = solve({goal.value, apply(firstSide, goal.care, signals_[pivot])});
        const int correction =
            solve({apply(Op::Xor, goal.value, signals_[first]), apply(secondSide, goal.care, signals_[pivot])});
        return add(Op::Xor, first, add(secondSide, correction, pivot));
    }

    Dice& dice_;
    Circuit circuit_;
    std::vector<TruthTable> signals_;
    std::size_t pivots_;
};

void insertRandomGate(Circuit& circuit, int position, Dice& dice) {
    const int signal = circuit.inputs + position;
    for (Gate& gate : circuit.gates) {
        gate.a += gate.a >= signal ? 1 : 0;
        gate.b += gate.b >= signal ? 1 : 0;
    }
    ++circuit.output;
    circuit.gates.insert(circuit.gates.begin() + position,
                         Gate{static_cast<Op>(dice.below(4)), dice.below(signal), dice.below(signal)});
}

// Moves the gates that do not depend on gate `index` in front of it, where it may use them. Returns its new index.
int postpone(Circuit& circuit, int index) {
    const int signals = circuit.inputs + static_cast<int>(circuit.gates.size());
    std::vector<char> depends(signals);
    std::vector<int> renamed(signals);
    for (int s = 0; s < signals; ++s) {
        renamed[s] = s;
        if (s < circuit.inputs) continue;
        const Gate& gate = circuit.gates[s - circuit.inputs];
        depends[s] = static_cast<char>(s == circuit.inputs + index || depends[gate.a] != 0 || depends[gate.b] != 0);
    }
    Circuit ordered{circuit.inputs};
    ordered.gates.reserve(circuit.gates.size() + 2);
    for (const int late : {0, 1}) {
        for (int s = circuit.inputs; s < signals; ++s) {
            const Gate& gate = circuit.gates[s - circuit.inputs];
            if (depends[s] == late) renamed[s] = ordered.add(gate.op, renamed[gate.a], renamed[gate.b]);
        }
    }
    ordered.output = renamed[circuit.output];
    circuit = std::move(ordered);
    return renamed[circuit.inputs + index] - circuit.inputs;
}

// Replaces one gate by another that leaves the output unchanged. Gates that this orphans are the gain.
Circuit rewired(Circuit circuit, const SynthesisProblem& problem, Dice& dice) {
    int index = postpone(circuit, dice.below(circuit.gates.size()));
    for (int spare = dice.below(3); spare > 0; --spare) insertRandomGate(circuit, index++, dice);

    const int signal = circuit.inputs + index;
    std::vector<TruthTable> signals = circuit.simulate(problem.inputs);
    const TruthTable original = signals[signal];
    signals[signal] = ~original;
    for (std::size_t s = signal + 1; s < signals.size(); ++s) {
        const Gate& gate = circuit.gates[s - circuit.inputs];
        signals[s] = apply(gate.op, signals[gate.a], signals[gate.b]);
    }
    const TruthTable matters =
        apply(Op::And, problem.goal.care, apply(Op::Xor, signals[circuit.output], problem.goal.value));
    const auto choices = gatesMeeting({original, matters}, std::span(signals).first(signal));
    if (!choices.empty()) circuit.gates[index] = choices[dice.below(choices.size())];
    circuit.prune();
    return circuit;
}

Circuit anneal(Circuit circuit, const SynthesisProblem& problem, Dice& dice) {
    Circuit best = circuit;
    int cost = costOf(circuit, problem.sharedInputs);
    int lowest = cost;
    // A move takes time in proportion to the square of the size, so large circuits get fewer.
    for (std::int64_t effort = 25'000'000; effort > 0 && !circuit.gates.empty();) {
        const auto signals = static_cast<std::int64_t>(circuit.inputs + circuit.gates.size());
        effort -= signals * (signals + 40);
        Circuit candidate = rewired(circuit, problem, dice);
        const int candidateCost = costOf(candidate, problem.sharedInputs);
        if (!dice.chance(std::exp(1.3 * (cost - candidateCost)))) continue;
        circuit = std::move(candidate);
        cost = candidateCost;
        if (cost < lowest) std::tie(lowest, best) = std::pair(cost, circuit);
    }
    return best;
}

}  // namespace

Circuit synthesise(const SynthesisProblem& problem) {
    Dice dice;
    Circuit best = Splitter(problem, dice).build(problem.goal);
    for (std::size_t gatesBuilt = 0; gatesBuilt < 1500; gatesBuilt += best.gates.size() + 10) {
        Circuit attempt = Splitter(problem, dice).build(problem.goal);
        if (costOf(attempt, problem.sharedInputs) < costOf(best, problem.sharedInputs)) best = std::move(attempt);
    }
    return anneal(std::move(best), problem, dice);
}

}  // namespace ember
