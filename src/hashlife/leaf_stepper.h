#pragma once

#include "core/circuits/rule_circuit.h"
#include "hashlife/node_store.h"
#include "hashlife/table_stepper.h"

namespace ember::hashlife {

// The bottom of HashLife's recursion. It steps the 32 by 32 cells of four leaves by brute force. A row is one
// integer and the rule is a circuit of logic gates, so a loop over the rows becomes a few vector instructions.
class LeafStepper {
public:
    // Fails for a Larger than Life rule.
    static Result<LeafStepper> create(const Rule& rule);

    // The middle 16 by 16 cells after 0 to 8 generations. Whether the first is odd matters only to a B0 rule.
    Id middleAfter(NodeStore& store, const Quadrants& leaves, int generations, bool startsOdd);

private:
    void stepOnce(std::span<Rows> planes, const RuleCircuit& rule);

    int states_ = 2;
    bool isLife_ = false;
    std::array<RuleCircuit, 2> circuits_;  // For even and odd generations.
    std::vector<Rows> signals_;
    std::optional<TableStepper> table_;  // In place of the circuits, under the rule of a file.
};

}  // namespace ember::hashlife
