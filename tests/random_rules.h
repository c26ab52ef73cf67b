// Random rules of the families that need more than a line to make.
#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>

#include "support.h"

namespace ember {

// `shape` is M, N or C. Its spans of counts alternate round half of the neighbourhood, so that a soup keeps
// changing.
inline Rule randomRangeRule(std::mt19937& random, int range, char shape, int states = 2) {
    const int cells = ruleNamed(fmt::format("R{},C2,S,B,N{}", range, shape)).larger()->cells();
    const auto spans = [&] {
        std::vector<std::string> list;
        for (int least = between(random, 1, 1 + cells / 8); least < cells && list.size() < 5;) {
            const int most = std::min(least + between(random, 0, cells / 6), cells - 1);
            list.push_back(fmt::format("{}-{}", least, most));
            least = most + between(random, 2, 2 + cells / 8);
        }
        return fmt::format("{}", fmt::join(list, ","));
    };
    const std::string survival = spans();
    return ruleNamed(fmt::format("R{},C{},S{},B{},N{}", range, states, survival, spans(), shape));
}

// The text of a .rule file's table, and what it means by the letter of Golly's help. Empty space stays empty.
class RandomTable {
public:
    RandomTable(std::mt19937& random, int states) {
        const std::vector<std::tuple<std::string, int, std::vector<std::string>>> kinds{
            {"vonNeumann", 4, {"none", "rotate4", "rotate4reflect", "reflect_horizontal", "permute"}},
            {"Moore", 8, {"none", "rotate4", "rotate8", "rotate4reflect", "rotate8reflect", "reflect_horizontal"}},
            {"hexagonal", 6, {"none", "rotate2", "rotate3", "rotate6", "rotate6reflect"}},
            {"oneDimensional", 2, {"none", "reflect", "permute"}}};
        const auto& [neighbourhood, ring, symmetries] = kinds[random() % kinds.size()];
        ring_ = ring;
        symmetry_ = symmetries[random() % symmetries.size()];
        text = fmt::format("@RULE Random\n@TABLE\nn_states:{}\nneighborhood:{}\nsymmetries:{}\n", states,
                           neighbourhood, symmetry_);
        // States 0 and 1 are the commonest in `randomCells`, so that most transitions do get used.
        const auto randomState = [&] { return between(random, 0, random() % 2 == 0 ? 1 : states - 1); };
        for (int state = 0; state < states; ++state) meanings_[std::to_string(state)] = {state};
        for (char name = 'a'; name <= 'p'; ++name) {
            std::set<int>& members = meanings_[{name}] = {0, randomState(), randomState(), randomState()};
            text += fmt::format("var {}={{{}}}\n", name, fmt::join(members, ","));
        }
        addTransition(std::vector<std::string>(ring + 2, "0"));
        for (int count = between(random, 2, 12); count > 0; --count) {
            std::vector<std::string> words;
            for (int cell = 0; cell <= ring; ++cell) {
                const char name = static_cast<char>(between(random, 'a', 'p'));
                words.push_back(random() % 5 == 0 ? std::to_string(randomState()) : std::string{name});
            }
            words.push_back(random() % 3 == 0 ? words[random() % words.size()] : std::to_string(randomState()));
            addTransition(words);
        }
    }

    Rule rule() const { return Rule::of(must(readRuleFile(text, {.file = "random"}))); }

    // The new states that the first matching transition can give. `around` has the middle cell and then its ring,
    // clockwise from the north. There are several if the transition matches in ways that bind its result
    // differently.
    std::set<int> nextStates(const std::vector<int>& around) const {
        for (const std::vector<std::string>& words : transitions_) {
            std::set<int> results;
            for (const std::vector<int>& image : imagesOf(around)) {
                std::map<std::string, int> bound;
                bool matches = true;
                for (std::size_t i = 0; i < image.size() && matches; ++i) {
                    matches = meanings_.at(words[i]).contains(image[i]) &&
                              bound.try_emplace(words[i], image[i]).first->second == image[i];
                }
                if (matches)
                    results.insert(bound.contains(words.back()) ? bound[words.back()] : std::stoi(words.back()));
            }
            if (!results.empty()) return results;
        }
        return {around[0]};
    }

    std::string text;

private:
    void addTransition(const std::vector<std::string>& words) {
        transitions_.push_back(words);
        text += fmt::format("{}\n", fmt::join(words, ","));
    }

    std::vector<std::vector<int>> imagesOf(std::vector<int> around) const {
        std::vector<std::vector<int>> images;
        if (symmetry_ == "permute" || symmetry_ == "reflect") {
            std::sort(around.begin() + 1, around.end());
            do images.push_back(around);
            while (std::next_permutation(around.begin() + 1, around.end()));
            return images;
        }
        const int turns = symmetry_.starts_with("rotate") ? symmetry_[6] - '0' : 1;
        for (const int direction : {1, -1}) {
            if (direction < 0 && symmetry_.find("reflect") == std::string::npos) break;
            for (int first = 0; first < ring_; first += ring_ / turns) {
                std::vector<int>& image = images.emplace_back(1, around[0]);
                for (int i = 0; i < ring_; ++i)
                    image.push_back(around[1 + (ring_ + first + direction * i) % ring_]);
            }
        }
        return images;
    }

    int ring_ = 0;
    std::string symmetry_;
    std::map<std::string, std::set<int>> meanings_;  // Of each variable and number.
    std::vector<std::vector<std::string>> transitions_;
};

}  // namespace ember
