#include "core/rules/tables/table_reader.h"

#include <algorithm>
#include <cstring>
#include <map>
#include <unordered_map>

#include "core/text.h"

namespace ember {
namespace {

struct TableNeighbourhood {
    std::string_view name;
    std::vector<Point> cells;  // In the order of a transition: the middle, and then a ring round it, clockwise.
    std::vector<std::string_view> symmetries;
};

const std::vector<TableNeighbourhood>& tableNeighbourhoods() {
    static const std::vector<TableNeighbourhood> all{
        {"vonNeumann",
         {{0, 0}, {0, -1}, {1, 0}, {0, 1}, {-1, 0}},
         {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
        {"Moore",
         {{0, 0}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}},
         {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal", "permute"}},
        {"hexagonal",
         {{0, 0}, {0, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 0}, {-1, -1}},
         {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect", "permute"}},
        {"oneDimensional", {{0, 0}, {-1, 0}, {1, 0}}, {"none", "reflect", "permute"}}};
    return all;
}

class RuleTableReader {
public:
    Status readLine(std::string_view line) {
        if (const auto states = valueOfRuleLine(line, "n_states")) return readStates(*states);
        for (const std::string_view key : {"neighborhood", "neighbourhood"}) {
            if (const auto name = valueOfRuleLine(line, key)) return readNeighbourhood(*name);
        }
        if (const auto name = valueOfRuleLine(line, "symmetries")) return readSymmetries(*name);
        TRY(checkHeader());
        std::vector<std::string_view> words = wordsOfRuleLine(line, ",={}");
        if (words.size() > 1 && lowerCase(words[0]) == "var")
            return readVariable(words[1], std::span(words).subspan(2));
        // With few states, a transition may be a row of digits.
        constexpr int digits = 10;
        if (words.size() == 1 && list_.states <= digits && isDigit(line[0])) {
            const std::string_view row = words[0];
            words.clear();
            for (std::size_t i = 0; i < row.size(); ++i) words.push_back(row.substr(i, 1));
        }
        return readTransition(words);
    }

    Result<TransitionList> finish() {
        TRY(checkHeader());
        return std::move(list_);
    }

private:
    using Transition = TransitionList::Transition;

    struct Variable {
        std::vector<int> states;  // In the order given.
        int set = 0;
    };

    Status checkHeader() const {
        if (list_.states > 0 && neighbourhood_ != nullptr && !symmetries_.empty()) return {};
        return badInput("a table starts with n_states, neighborhood and symmetries, and this one lacks {}",
                        list_.states == 0           ? "n_states"
                        : neighbourhood_ == nullptr ? "neighborhood"
                                                    : "symmetries");
    }

    // The first sets hold one state each, so that a state is also the number of its set.
    Status readStates(std::string_view text) {
        if (list_.states > 0) return badInput("n_states is given twice");
        TRY_ASSIGN(list_.states, numberBetween("n_states", text, 2, limits::states));
        for (int state = 0; state < list_.states; ++state) numberOfSet(StateSet().set(state));
        return {};
    }

    Status readNeighbourhood(std::string_view name) {
        if (neighbourhood_ != nullptr) return badInput("neighborhood is given twice");
        for (const TableNeighbourhood& one : tableNeighbourhoods()) {
            if (lowerCase(one.name) == lowerCase(name)) neighbourhood_ = &one;
        }
        if (neighbourhood_ == nullptr)
            return badInput("the neighborhood is vonNeumann, Moore, hexagonal or oneDimensional, not {}",
                            quote(name));
        list_.cells = neighbourhood_->cells;
        return checkSymmetries();
    }

    Status readSymmetries(std::string_view name) {
        symmetries_ = lowerCase(name);
        return checkSymmetries();
    }

    Status checkSymmetries() const {
        if (neighbourhood_ == nullptr || symmetries_.empty()) return {};
        TRY(choiceAmong("symmetries", symmetries_, neighbourhood_->symmetries));
        return {};
    }

    int numberOfSet(const StateSet& set) {
        const auto [entry, isNew] = setNumbers_.try_emplace(set, static_cast<int>(list_.sets.size()));
        if (isNew) list_.sets.push_back(set);
        return entry->second;
    }

    Result<int> stateOf(std::string_view word) const {
        const int state = parseNumber<int>(word).value_or(-1);
        if (state >= 0 && state < list_.states) return state;
        return badInput("{} is no variable, and no state from 0 to {}", quote(word), list_.states - 1);
    }

    Status readVariable(std::string_view name, std::span<const std::string_view> words) {
        constexpr std::size_t mostVariables = 20'000;
        if (variables_.size() >= mostVariables) return badInput("a table has at most {} variables", mostVariables);
        if (words.empty()) return badInput("a variable reads like var a={{0,1,2}}");
        Variable variable;
        StateSet set;
        for (const std::string_view word : words) {
            const auto other = variables_.find(word);
            TRY_ASSIGN(const int single, other == variables_.end() ? stateOf(word) : Result(0));
            if (other != variables_.end() && (list_.sets[other->second.set] & ~set).none()) continue;
            for (const int state : other == variables_.end() ? std::vector{single} : other->second.states) {
                if (!set[state]) variable.states.push_back(state);
                set.set(state);
            }
        }
        variable.set = numberOfSet(set);
        variables_[std::string(name)] = std::move(variable);
        return {};
    }

    Status readTransition(std::span<const std::string_view> words) {
        const std::size_t inputs = list_.cells.size();
        if (words.size() != inputs + 1)
            return badInput(
                "a transition needs {} entries (the cell, its {} neighbours and its new state), and this line "
                "has {}; a variable starts with var, and a comment with #",
                inputs + 1, inputs - 1, words.size());
        // A variable that appears more than once is bound: it stands for the same state each time. Golly tries
        // their states in turn, with the variable that comes first by name changing fastest.
        std::map<std::string_view, std::size_t> choices;
        for (const std::string_view word : words) {
            if (variables_.contains(word) && std::ranges::count(words, word) > 1) choices[word] = 0;
        }
        if (variables_.contains(words.back()) && !choices.contains(words.back()))
            return badInput("the result {} is a variable, so it must also be an input", quote(words.back()));
        const auto setOf = [&](std::string_view word) -> Result<int> {
            const auto variable = variables_.find(word);
            if (variable == variables_.end()) return stateOf(word);
            return choices.contains(word) ? variable->second.states[choices[word]] : variable->second.set;
        };
        const auto chooseNext = [&] {
            for (auto& [name, choice] : choices) {
                choice = (choice + 1) % variables_.find(name)->second.states.size();
                if (choice != 0) return true;
            }
            return false;
        };
        do {
            Transition transition;
            for (std::size_t i = 0; i < inputs; ++i) {
                TRY_ASSIGN(transition.inputs.at(i), setOf(words[i]));
            }
            TRY_ASSIGN(transition.result, setOf(words.back()));
            addWithSymmetries(transition);
            if (std::ssize(list_.transitions) > limits::tableTransitions)
                return badInput(
                    "with its variables and symmetries spelt out, the table has more than {} transitions by this "
                    "line",
                    limits::tableTransitions);
        } while (chooseNext());
        return {};
    }

    void addWithSymmetries(Transition transition) {
        const std::span ring = std::span(transition.inputs).subspan(1, list_.cells.size() - 1);
        if (symmetries_ == "permute" || symmetries_ == "reflect") {
            std::ranges::sort(ring);
            do {
                list_.transitions.push_back(transition);
            } while (std::ranges::next_permutation(ring).found);
            return;
        }
        const int rotations = symmetries_.starts_with("rotate") ? symmetries_[std::strlen("rotate")] - '0' : 1;
        const bool reflects = symmetries_.find("reflect") != std::string::npos;
        for (int side = 0; side < (reflects ? 2 : 1); ++side) {
            for (int turn = 0; turn < rotations; ++turn) {
                list_.transitions.push_back(transition);
                std::rotate(ring.begin(), ring.begin() + std::ssize(ring) / rotations, ring.end());
            }
            std::ranges::reverse(ring.subspan(1));  // North stays, and east and west change places.
        }
    }

    TransitionList list_{.states = 0};
    const TableNeighbourhood* neighbourhood_ = nullptr;
    std::string symmetries_;
    std::map<std::string, Variable, std::less<>> variables_;
    std::unordered_map<StateSet, int> setNumbers_;
};

}  // namespace

Result<TransitionList> readRuleTable(const RuleSection& section) {
    RuleTableReader reader;
    for (const RuleLine& line : section.lines) {
        if (const Status read = reader.readLine(line.text); !read)
            return section.errorAt(line.number, read.error().message);
    }
    Result<TransitionList> list = reader.finish();
    if (!list) return section.errorAt(section.start, list.error().message);
    return list;
}

}  // namespace ember
