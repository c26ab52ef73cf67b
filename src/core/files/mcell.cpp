#include "core/files/mcell.h"

#include <algorithm>

#include "core/files/run_decoder.h"
#include "core/limits.h"
#include "core/rules/rule_parser.h"
#include "core/text.h"

namespace ember {
namespace {

class McellReader {
public:
    explicit McellReader(TextReader& text)
        : text_(text), decoder_(text, 'a', [this](int state) { return stateOf(state); }) {}

    Result<Pattern> read(const RuleContext& rules) {
        pattern_.ruleContext = rules;
        for (text_.skipBlanks(); text_.peek() != TextReader::end; text_.skipBlanks()) {
            const TextReader::Place place = text_.place();
            if (text_.peek() != '#')
                return text_.unexpected("at the start of a line; MCell's lines start with '#'");
            const std::string keyword = text_.keyword();
            if (keyword == "#l") {
                TRY(decoder_.decodeLine());
                if (decoder_.countPending() && pattern_.warning.empty())
                    pattern_.warn(text_.describe(place), "this line ends in a count, so it may be cut short");
                decoder_.dropCount();
            } else if (const Status read = readField(keyword, text_.line(), place); !read) {
                return text_.errorAt(place, read.error().message);
            }
        }
        if (otherFamily_ && !hasGollyRule_) return *otherFamily_;
        pattern_.cells = decoder_.takeCells();
        if (board_) placeOnBoard(*board_);
        return pattern_;
    }

private:
    Result<int> stateOf(int stateInFile) const {
        if (pattern_.markedStates > 0) return pattern_.stateOf(stateInFile);
        // As in Golly, a state that the rule lacks is a live cell.
        return stateInFile < states_ ? stateInFile : 1;
    }

    Status readField(std::string_view keyword, const std::string& value, TextReader::Place place) {
        constexpr std::array<std::string_view, 3> families{"life", "generations", "larger than life"};
        if (keyword == "#game" && std::ranges::find(families, lowerCase(value)) == families.end()) {
            otherFamily_ =
                text_.errorAt(place, fmt::format("rules of MCell's family {} are not supported", quote(value)));
        } else if (keyword == "#golly" || (keyword == "#rule" && !hasGollyRule_)) {
            hasGollyRule_ = keyword == "#golly";
            pattern_.setRule(value, text_.describe(place));
            const auto parsed = parseRule(value, pattern_.ruleContext);
            states_ = parsed ? parsed->rule.states : limits::states;
        } else if (keyword == "#board") {
            TRY_ASSIGN(board_, parseExtent(value, limits::gridSide, "board"));
        } else if (keyword == "#wrap") {
            if (value != "0" && value != "1") return badInput("#WRAP is 0 or 1");
            wraps_ = value == "1";
        } else if (keyword == "#d") {
            pattern_.info.addComment(value);
        }
        return {};
    }

    void placeOnBoard(Extent board) {
        if (pattern_.rule.empty()) pattern_.rule = "B3/S23";
        pattern_.rule += BoundedGrid{board, wraps_ ? Edges::Wrap : Edges::Dead}.text();
        const Box live = pattern_.cells->bounds();
        const Box grid = Box::centred(board);
        const Point gollyPosition =
            grid.corner() + Point{(grid.width + 1 - live.width) / 2, (grid.height + 1 - live.height) / 2};
        // That position is used unless it would push cells off the board, as it does with a pattern that starts
        // with empty rows or columns and nearly fills it.
        if (grid.contains(live.moved(gollyPosition))) pattern_.position = gollyPosition;
    }

    TextReader& text_;
    RunDecoder decoder_;
    Pattern pattern_;
    int states_ = 2;
    std::optional<Extent> board_;
    bool wraps_ = false;
    bool hasGollyRule_ = false;
    std::optional<Error> otherFamily_;
};

}  // namespace

Result<Pattern> readMcell(TextReader& text, const RuleContext& rules) {
    return McellReader(text).read(rules);
}

}  // namespace ember
