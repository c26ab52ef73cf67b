#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include <fstream>
#include <random>

#include "core/cell_grid.h"
#include "core/files/formats.h"
#include "core/rules/hensel.h"
#include "core/rules/rule_parser.h"

namespace ember {

// The environment variables that say where the user's folders are, and a way to set them. An empty value is
// ignored.
#ifdef _WIN32
inline constexpr const char* configVariable = "APPDATA";
inline constexpr const char* stateVariable = "LOCALAPPDATA";
inline void setVariable(const char* name, const std::string& value) {
    _putenv_s(name, value.c_str());
}
#else
inline constexpr const char* configVariable = "XDG_CONFIG_HOME";
inline constexpr const char* stateVariable = "XDG_STATE_HOME";
inline void setVariable(const char* name, const std::string& value) {
    setenv(name, value.c_str(), 1);
}
#endif

// The value of a result that must have one.
template <class T>
T must(Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    return *std::move(result);
}

template <class T>
std::string errorOf(const Result<T>& result) {
    return result ? "(no error)" : result.error().message;
}

inline Rule ruleNamed(std::string_view text) {
    return must(parseRule(text)).rule;
}
inline Result<Pattern> patternOf(std::string_view text) {
    return readPattern("test", bytesOf(text));
}

// An empty folder that is removed afterwards.
struct ScratchFolder {
    const std::filesystem::path path =
        std::filesystem::temp_directory_path() / fmt::format("emberlife-test-{}", std::random_device()());

    ScratchFolder() { std::filesystem::create_directories(path); }
    ~ScratchFolder() { std::filesystem::remove_all(path); }
    std::filesystem::path write(const std::string& name, std::string_view text) const {
        std::filesystem::create_directories((path / name).parent_path());
        std::ofstream(path / name, std::ios::binary) << text;
        return path / name;
    }
};

inline int between(std::mt19937& random, int low, int high) {
    return low + static_cast<int>(random() % (high - low + 1));
}

inline std::string randomCounts(std::mt19937& random, int lowest = 0, int highest = 8) {
    std::string digits;
    for (int count = lowest; count <= highest; ++count) {
        if (random() % 5 < 2) digits += std::to_string(count);
    }
    return digits;
}

inline Rule randomTotalisticRule(std::mt19937& random) {
    const std::string birth = randomCounts(random);
    return ruleNamed(fmt::format("B{}/S{}", birth, randomCounts(random)));
}

inline std::string randomHenselSide(std::mt19937& random) {
    std::string side;
    for (const char count : randomCounts(random, 1, 7)) {
        side += count;
        for (const char letter : henselLetters(count - '0')) {
            if (random() % 2 == 0) side += letter;
        }
    }
    return side;
}

// One rule of each family but the plain totalistic one.
inline std::vector<Rule> randomRulesOfOtherFamilies(std::mt19937& random) {
    const auto map = [&random](int length, bool allowB0) {
        std::string text = allowB0 ? "MAP" : "MAPA";
        while (std::ssize(text) < 3 + length) text += "AQgw5Zm+/tEKc2"[random() % 14];
        return text;
    };
    const auto join = [](const std::vector<std::string>& parts) {
        return ruleNamed(fmt::format("{}", fmt::join(parts, "")));
    };
    return {
        join({"B", randomCounts(random, 0, 4), "/S", randomCounts(random, 0, 4), "V"}),
        join({"B", randomCounts(random, 0, 6), "/S", randomCounts(random, 0, 6), "H"}),
        join({"B", randomHenselSide(random), "/S", randomHenselSide(random)}),
        join({map(86, true)}),
        join({randomCounts(random), "/2", randomCounts(random, 3), "/", std::to_string(between(random, 3, 20))}),
        join({map(22, false), "/", std::to_string(between(random, 3, 7))})};
}

inline CellGrid randomCells(std::mt19937& random, Extent size, int states = 2) {
    CellGrid cells(size, planesFor(states));
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x)
            cells.set(x, y, between(random, 0, random() % 4 == 0 ? states - 1 : 1));
    }
    return cells;
}

inline CellGrid cellsOf(const Pattern& pattern) {
    const Box box = pattern.cells->bounds();
    CellGrid cells(box.extent(), planesFor(std::max(pattern.cells->highestState() + 1, 2)));
    pattern.cells->paint(cells, box.corner());
    return cells;
}

// Rows joined by '/': '.' is dead, 'o' alive, and further states count up from '2'.
inline std::string drawing(const CellGrid& cells) {
    std::string text;
    for (int y = 0; y < cells.size().height; ++y) {
        if (y > 0) text += '/';
        for (int x = 0; x < cells.size().width; ++x) {
            const int state = cells.state(x, y);
            text += state < 2 ? ".o"[state] : static_cast<char>('0' + state);
        }
    }
    return text;
}

}  // namespace ember
