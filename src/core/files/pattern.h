#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/cell_grid.h"
#include "core/rules/rule.h"
#include "core/rules/tables/rule_finder.h"

namespace ember {

// Receives a run of cells of one state above 0.
using RunVisitor = std::function<void(Point start, int length, int state)>;

// Visits a grid's runs in reading order, as if its top left cell lay at `corner`.
void visitRunsOf(const CellGrid& cells, Point corner, const RunVisitor& visit);

// Cells in whatever form a file gave them, which can be painted out one region at a time.
class CellSource {
public:
    virtual ~CellSource() = default;

    // The smallest box round the cells that are not dead.
    virtual Box bounds() const = 0;
    virtual int highestState() const = 0;
    // Sets the cells of `canvas` that are not dead here. Its top left cell lies at `corner`.
    virtual void paint(CellGrid& canvas, Point corner) const = 0;
    // From the top row down. Unless it is overridden, this paints all of `bounds`.
    virtual void visitRuns(const RunVisitor& visit) const;
};

bool fitsSomeGrid(const Box& cells);
// The error message for a pattern whose bounding box is larger than the largest grid.
std::string tooLargeForAnyGrid(const Box& cells);

// What a file says about its pattern.
struct PatternInfo {
    std::string name;
    std::string author;
    std::vector<std::string> comments;

    // Takes a line that starts with '#': #N is the name, #O the author, and the rest are comments.
    void addHashLine(std::string_view line);
    void addComment(std::string_view text);
    // The lines that `addHashLine` reads back.
    std::string hashLines() const;
};

struct Pattern {
    std::shared_ptr<const CellSource> cells;
    // Where the cells' (0, 0) lies on the plane, if the file says.
    std::optional<Point> position;
    // The box from (0, 0) that the file declares. It may be wrong, and only serves to centre the pattern.
    std::optional<Extent> frame;
    // The size of the world, for a format that holds a whole grid but no rule.
    std::optional<Extent> grid;
    // The rule is left as text, because a rule given by the user replaces even one that is not supported.
    std::string rule;
    std::string ruleLocation;
    RuleContext ruleContext;
    std::int64_t generation = 0;
    PatternInfo info;
    // What was left out, guessed or found missing, as one line. Usually empty.
    std::string warning;

    // `place` is the file's name, with the line if that is known.
    void warn(std::string_view place, std::string_view message);
    void warnIfEmpty(std::string_view name);

    // A rule with Golly's suffix History or Super sets the plain rule, and makes `stateOf` drop the marks.
    // That is not done if the user has a .rule file of this name, or after the comment of `commentOnRule`.
    void setRule(std::string_view text, std::string location);
    // The state that a state in the file stands for.
    Result<int> stateOf(int stateInFile) const;
    int markedStates = 0;  // As in `MarkedRule`.
};

// If a rule table has the name of a built-in rule, this is a comment that says which is meant. A file must have it
// before the rule. It is a whole line that starts with `tag`, or else empty.
std::string commentOnRule(const Rule& rule, std::string_view tag);

}  // namespace ember
