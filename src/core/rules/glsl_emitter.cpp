#include "core/rules/glsl_emitter.h"

#include <functional>
#include <unordered_map>

#include "core/cell_grid.h"

namespace ember {
namespace {

// The GLSL names of 32 cells, plane by plane.
using Lane = std::vector<std::string>;
using TermNamer = std::function<std::string(CircuitInput)>;

// A function body in which each distinct expression is computed once.
class Body {
public:
    std::string value(const std::string& expression) {
        const auto [entry, isNew] = names_.try_emplace(expression, fmt::format("v{}", names_.size()));
        if (isNew) text_ += fmt::format("    uint {} = {};\n", entry->second, expression);
        return entry->second;
    }

    std::string gate(Op op, const std::string& a, const std::string& b) {
        if (op == Op::AndNot) return value(fmt::format("{} & ~{}", a, b));
        return value(fmt::format("{} {} {}", std::min(a, b), "&|^"[static_cast<int>(op)], std::max(a, b)));
    }

    void assign(const std::string& target, const std::string& source) {
        text_ += fmt::format("    {} = {};\n", target, source);
    }

    std::string asFunction(std::string_view signature) const {
        return fmt::format("{} {{\n{}}}\n", signature, text_);
    }

private:
    std::unordered_map<std::string, std::string> names_;
    std::string text_;
};

std::string emitCircuit(Body& body, const Circuit& circuit, const std::vector<CircuitInput>& inputs,
                        const TermNamer& termName) {
    std::vector<std::string> gates;
    const auto signal = [&](int s) -> std::string {
        if (s >= circuit.inputs) return gates[s - circuit.inputs];
        return inputs[s].term == Term::AlwaysTrue ? "0xffffffffu" : termName(inputs[s]);
    };
    for (const Gate& gate : circuit.gates) {
        const std::string a = signal(gate.a);
        gates.push_back(body.gate(gate.op, a, signal(gate.b)));
    }
    return circuit.gates.empty() ? body.value(signal(circuit.output)) : signal(circuit.output);
}

// Under a Generations rule a cell that fails to survive ages before it dies, and meanwhile blocks births.
Lane emitAgeing(Body& body, int states, const Lane& cells, const std::string& verdict) {
    if (states == 2) return {verdict};
    const int lastAge = states - 2;
    std::string dying = cells[1];
    std::string expired = cells.back();
    for (std::size_t p = 2; p < cells.size(); ++p) {
        dying = body.gate(Op::Or, dying, cells[p]);
        if ((lastAge >> (p - 2) & 1) != 0) expired = body.gate(Op::And, expired, cells[p - 1]);
    }
    Lane next{body.gate(Op::AndNot, verdict, dying)};
    std::string carry = body.gate(Op::AndNot, cells[0], verdict);
    if (states == 3) return {next[0], carry};
    carry = body.gate(Op::Or, carry, dying);
    for (std::size_t p = 1; p < cells.size(); ++p) {
        if (p > 1) carry = body.gate(Op::And, carry, cells[p - 1]);
        next.push_back(body.gate(Op::AndNot, body.gate(Op::Xor, cells[p], carry), expired));
    }
    return next;
}

Lane emitStep(Body& body, const RuleCircuit& rule, bool upperRow, const Lane& cells, const TermNamer& termName) {
    const auto& inputs = upperRow ? rule.upperInputs : rule.lowerInputs;
    return emitAgeing(body, rule.states, cells, emitCircuit(body, rule.circuit, inputs, termName));
}

Lane laneNamed(std::string_view before, std::string_view after, int states) {
    Lane lane;
    for (int p = 0; p < planesFor(states); ++p) lane.push_back(fmt::format("{}{}{}", before, p, after));
    return lane;
}

void assignLane(Body& body, const Lane& target, const Lane& source) {
    for (std::size_t p = 0; p < target.size(); ++p) body.assign(target[p], source[p]);
}

class StripEmitter {
public:
    StripEmitter(const RuleCircuit& rule, const StripPipeline& pipeline)
        : rule_(rule), pipeline_(pipeline), quarters_(4 * pipeline.words) {}

    std::string emit() {
        std::vector<Row> batch(pipeline_.rows);
        for (int r = 0; r < pipeline_.rows; ++r) {
            for (int q = 0; q < quarters_ + 2; ++q) batch[r].push_back(copyOf(batchLane(r, q)));
        }
        for (int q = 0; pipeline_.confined && q < quarters_ + 2; ++q)
            inside_.push_back({body_.value(fmt::format("inside[{}]", q))});
        for (int stage = 0; stage < pipeline_.generations; ++stage) {
            if (stage == std::max(pipeline_.generations - 16, 0)) {
                for (Row& row : batch) mergeHalo(row);
                if (pipeline_.confined) mergeHalo(inside_);
            }
            batch = emitStage(stage, batch);
        }
        if (!twoBefore_.empty()) emitChanges(batch);
        for (int r = 0; r < pipeline_.rows; ++r) {
            for (int q = 0; q < quarters_; ++q) assignLane(body_, batchLane(r, q), batch[r][q]);
        }
        return globals_ + body_.asFunction("void runPipeline(int top)");
    }

private:
    using Row = std::vector<Lane>;

    Lane batchLane(int r, int q) const { return laneNamed(fmt::format("batch[{}][{}][", r, q), "]", rule_.states); }

    Lane copyOf(Lane lane) {
        for (std::string& name : lane) name = body_.value(name);
        return lane;
    }

    void emitChanges(const std::vector<Row>& batch) {
        for (int q = 0; q < 4; ++q) {
            std::string changed = "0u";
            for (int r = 0; r < pipeline_.rows; ++r) {
                for (std::size_t p = 0; p < batch[r][q].size(); ++p) {
                    changed =
                        body_.value(fmt::format("{} | ({} ^ {})", changed, batch[r][q][p], twoBefore_[r][q][p]));
                }
            }
            body_.assign(fmt::format("changed[{}]", q), changed);
        }
    }

    // With 16 generations or fewer to go, 16 cells of each side are enough, and they share one lane.
    void mergeHalo(Row& row) {
        for (std::size_t p = 0; p < row[0].size(); ++p) {
            std::string& east = row[quarters_][p];
            east = body_.value(fmt::format("({} & 0xffffu) | ({} & 0xffff0000u)", east, row.back()[p]));
        }
        row.pop_back();
    }

    // Inside a word, the cells beside a lane's are the next lane. At its ends they take a shift and a carry.
    std::string term(const Row& row, int q, Term wanted) {
        const auto live = [&row](int lane) { return row[floorMod(lane, std::ssize(row))][0]; };
        if (wanted == Term::Self) return live(q);
        const int first = q < quarters_ ? q / 4 * 4 : q;
        const int last = q < quarters_ ? first + 3 : q;
        if (wanted == Term::West) {
            return q > first ? live(q - 1)
                             : body_.value(fmt::format("{} << 1 | {} >> 31", live(last), live(q - 1)));
        }
        if (wanted == Term::East) {
            return q < last ? live(q + 1)
                            : body_.value(fmt::format("{} >> 1 | {} << 31", live(first), live(q + 1)));
        }
        // As `tripleOf` in triple.glsl.
        const std::string partner = term(row, q, q % 2 == 0 ? Term::East : Term::West);
        const std::string other = term(row, q, q % 2 == 0 ? Term::West : Term::East);
        const std::string differ = body_.gate(Op::Xor, live(q), partner);
        if (wanted == Term::Ones) return body_.gate(Op::Xor, differ, other);
        return body_.value(fmt::format("{} | ({} & {})", body_.gate(Op::And, live(q), partner), differ, other));
    }

    std::vector<Row> emitStage(int stage, const std::vector<Row>& batch) {
        const auto lanes = static_cast<int>(batch[0].size());
        std::vector<Row> rows(2);
        for (int r = 0; r < 2; ++r) {
            for (int q = 0; q < lanes; ++q) {
                rows[r].push_back(laneNamed(fmt::format("stage{}row{}lane{}plane", stage, r, q), "", rule_.states));
                for (const std::string& name : rows[r].back()) globals_ += fmt::format("uint {} = 0u;\n", name);
            }
        }
        rows.insert(rows.end(), batch.begin(), batch.end());
        // Two stages on, these very rows come out.
        if (pipeline_.marksChanges && stage == pipeline_.generations - 2) {
            twoBefore_ = rows;
            for (int r = 0; r < 2; ++r) {
                for (Lane& lane : twoBefore_[r]) lane = copyOf(lane);
            }
        }

        // Lane by lane, not row by row: the few values that are then in use fit a CPU's 16 vector registers.
        std::vector<Row> next(batch.size());
        for (int q = 0; q < lanes; ++q) {
            for (int r = 0; r < pipeline_.rows; ++r) {
                Lane lane = emitStep(body_, rule_, r % 2 == 0, rows[r + 1][q],
                                     [&](CircuitInput input) { return term(rows[r + input.row], q, input.term); });
                if (pipeline_.confined) {
                    const std::string rowInside = body_.value(fmt::format("rowInside(top + {})", r - stage - 1));
                    lane[0] = body_.value(
                        fmt::format("CONFINED({}, {} & {}, {})", lane[0], inside_[q][0], rowInside, stage + 1));
                }
                next[r].push_back(std::move(lane));
            }
        }
        for (int r = 0; r < 2; ++r) {
            for (int q = 0; q < lanes; ++q) assignLane(body_, rows[r][q], rows[pipeline_.rows + r][q]);
        }
        return next;
    }

    const RuleCircuit& rule_;
    StripPipeline pipeline_;
    int quarters_;
    Row inside_;
    std::vector<Row> twoBefore_;
    Body body_;
    std::string globals_;
};

}  // namespace

std::string emitEvolveFunctions(const RuleCircuit& rule) {
    static constexpr std::array rows{"above", "row", "below"};
    static constexpr std::array terms{"west", "self", "east", "ones", "twos"};
    std::string glsl;
    for (const bool upperRow : {true, false}) {
        Body body;
        const Lane cells = laneNamed("cells[", "]", rule.states);
        assignLane(body, cells, emitStep(body, rule, upperRow, cells, [](CircuitInput input) {
                       return fmt::format("{}.{}", rows.at(input.row),
                                          terms.at(static_cast<std::size_t>(input.term)));
                   }));
        glsl += body.asFunction(
            fmt::format("void evolve{}(Triple above, Triple row, Triple below, inout uint cells[PLANES])",
                        upperRow ? "Upper" : "Lower"));
    }
    return glsl;
}

std::string emitStripPipeline(const RuleCircuit& rule, const StripPipeline& pipeline) {
    return StripEmitter(rule, pipeline).emit();
}

}  // namespace ember
