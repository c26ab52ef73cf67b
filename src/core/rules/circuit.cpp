#include "core/rules/circuit.h"

#include <numeric>

namespace ember {

int Circuit::add(Op op, int a, int b) {
    gates.push_back({op, a, b});
    return inputs + static_cast<int>(gates.size()) - 1;
}

std::vector<TruthTable> Circuit::simulate(std::span<const TruthTable> inputTables) const {
    std::vector<TruthTable> signals;
    signals.reserve(inputs + gates.size());
    signals.assign(inputTables.begin(), inputTables.end());
    for (const Gate& gate : gates) signals.push_back(apply(gate.op, signals[gate.a], signals[gate.b]));
    return signals;
}

void Circuit::prune() {
    const int signals = inputs + static_cast<int>(gates.size());
    std::vector<char> needed(signals);
    needed[output] = 1;
    for (int s = signals - 1; s >= inputs; --s) {
        if (needed[s] != 0) needed[gates[s - inputs].a] = needed[gates[s - inputs].b] = 1;
    }

    std::vector<int> renamed(signals);
    std::iota(renamed.begin(), renamed.end(), 0);
    Circuit kept{inputs};
    for (int s = inputs; s < signals; ++s) {
        if (needed[s] == 0) continue;
        const auto [op, a, b] = gates[s - inputs];
        const bool passesOn = renamed[a] == renamed[b] && (op == Op::And || op == Op::Or);
        renamed[s] = passesOn ? renamed[a] : kept.add(op, renamed[a], renamed[b]);
    }
    kept.output = renamed[output];
    *this = std::move(kept);
}

std::vector<Gate> gatesMeeting(const Goal& goal, std::span<const TruthTable> signals) {
    std::vector<Gate> found;
    const int count = static_cast<int>(signals.size());
    for (int a = 0; a < count; ++a) {
        // An AND can only clear bits of its first operand and an OR only set them, which rules most pairs out.
        const bool covers = goal.metBy(Op::And, signals[a], goal.value);
        const bool within = goal.metBy(Op::Or, signals[a], goal.value);
        for (int b = 0; b < count; ++b) {
            if (covers && b <= a && goal.metBy(Op::And, signals[a], signals[b])) found.push_back({Op::And, a, b});
            if (covers && goal.metBy(Op::AndNot, signals[a], signals[b])) found.push_back({Op::AndNot, a, b});
            if (within && b < a && goal.metBy(Op::Or, signals[a], signals[b])) found.push_back({Op::Or, a, b});
            if (b < a && goal.metBy(Op::Xor, signals[a], signals[b])) found.push_back({Op::Xor, a, b});
        }
    }
    return found;
}

}  // namespace ember
