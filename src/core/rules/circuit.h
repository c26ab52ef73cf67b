#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace ember {

// A signal's value in each of 512 cases, so that one operation simulates a gate in all of them.
struct TruthTable {
    static constexpr unsigned cases = 512;
    std::array<std::uint64_t, cases / 64> words{};

    template <class Predicate>
    static TruthTable of(Predicate holds) {
        TruthTable table;
        // Scrambled, so that every word samples all the inputs and most comparisons end at the first.
        for (unsigned i = 0; i < cases; ++i) {
            if (holds(i * 317 % cases)) table.words[i / 64] |= std::uint64_t{1} << (i % 64);
        }
        return table;
    }

    TruthTable operator~() const;
    bool operator==(const TruthTable&) const = default;
};

// The operations that every GPU and vector unit does in one instruction.
enum class Op : std::uint8_t { And, Or, Xor, AndNot };

constexpr std::uint64_t apply(Op op, std::uint64_t a, std::uint64_t b) {
    switch (op) {
        case Op::And: return a & b;
        case Op::Or: return a | b;
        case Op::Xor: return a ^ b;
        default: return a & ~b;
    }
}

inline TruthTable apply(Op op, const TruthTable& a, const TruthTable& b) {
    TruthTable result;
    for (std::size_t i = 0; i < a.words.size(); ++i) result.words[i] = apply(op, a.words[i], b.words[i]);
    return result;
}

inline TruthTable TruthTable::operator~() const {
    TruthTable result = *this;
    for (std::uint64_t& word : result.words) word = ~word;
    return result;
}

// Signals are numbered: the inputs first, then each gate's output. A gate reads only earlier signals.
struct Gate {
    Op op{};
    int a = 0;
    int b = 0;
};

struct Circuit {
    int inputs = 0;
    std::vector<Gate> gates;
    int output = 0;

    // Appends a gate and returns its signal.
    int add(Op op, int a, int b);
    // The truth table of every signal.
    std::vector<TruthTable> simulate(std::span<const TruthTable> inputTables) const;
    // Drops the gates that the output does not need, and those that only pass a signal on.
    void prune();
};

// What a circuit has to compute. Outside `care`, any value will do.
struct Goal {
    TruthTable value;
    TruthTable care;

    bool metBy(Op op, const TruthTable& a, const TruthTable& b) const {
        for (std::size_t i = 0; i < a.words.size(); ++i) {
            if (((apply(op, a.words[i], b.words[i]) ^ value.words[i]) & care.words[i]) != 0) return false;
        }
        return true;
    }
    bool metBy(const TruthTable& signal) const { return metBy(Op::And, signal, signal); }
};

// Every single gate over `signals` that meets the goal. A signal that meets it alone appears as `a AND a`.
std::vector<Gate> gatesMeeting(const Goal& goal, std::span<const TruthTable> signals);

}  // namespace ember
