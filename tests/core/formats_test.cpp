#include "core/growth.h"
#include "core/limits.h"
#include "support.h"

namespace ember {
namespace {

using testing::HasSubstr;

const std::string glider = ".o./..o/ooo";
const std::vector<std::string> gliderFiles{
    "#N Glider\nx = 3, y = 3, rule = B36/S23\nbo$2bo$\n3o!\n",
    "!Name: Glider\n!Rule: B36/S23\n.O\n..O\nOOO\n",
    "#Life 1.05\n#D Glider\n#R 23/36\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "#Life 1.06\n#R B36/S23\n1 1\n0 -1\n+1 0\n-1 1\n0 1\n",
    "[M2] (test)\n#R B36/S23\n.*$..*$***$\n4 0 0 0 1\n",
    "[M2]\n#R B36/S23\n1 0 1 0 0\n1 0 0 1 0\n1 1 1 0 0\n1 1 0 0 0\n2 1 2 3 4\n",
    "#MCell 4.20\n#GAME Life\n#RULE 23/36\n#D Glider\n#L .A$2.\n#L C$3A\n",
};

std::string replaced(std::string text, std::string_view from, std::string_view to) {
    for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
        text.replace(at, from.size(), to);
    return text;
}

std::string withKeywordsRecased(std::string text) {
    for (const auto& [from, to] : std::vector<std::pair<const char*, const char*>>{{"#N", "#n"},
                                                                                   {"x =", "X ="},
                                                                                   {"rule", "RULE"},
                                                                                   {"B36/S23", "b36/s23"},
                                                                                   {"Rule", "rule"},
                                                                                   {"#Life", "#LIFE"},
                                                                                   {"#RULE", "#rule"},
                                                                                   {"#R", "#r"},
                                                                                   {"#P", "#p"},
                                                                                   {"[M2]", "[m2]"},
                                                                                   {"#MCell", "#mcell"},
                                                                                   {"#GAME Life", "#game LIFE"},
                                                                                   {"#L ", "#l "}}) {
        text = replaced(text, from, to);
    }
    return text;
}

TEST(Formats, HowAFileWasSavedChangesNothing) {
    for (const std::string& file : gliderFiles) {
        for (const std::string& variant :
             {file, "\xEF\xBB\xBF" + file, replaced(file, "\n", "\r\n"), replaced(file, "\n", "\r"),
              replaced(file, "\n", " \t\n"), "  " + replaced(file, "\n", "\n  "), file.substr(0, file.size() - 1),
              "\n\n" + file + "\n\n", "My best pattern\n\n" + file, std::string(70'000, '\n') + file,
              withKeywordsRecased(file)}) {
            SCOPED_TRACE(variant.substr(0, 200));
            const Pattern pattern = must(patternOf(variant));
            EXPECT_EQ(drawing(cellsOf(pattern)), glider);
            EXPECT_EQ(ruleNamed(pattern.rule).name, "B36/S23");
        }
    }
}

TEST(Formats, BareCellsNeedNoHeader) {
    for (const char* text : {".o\n..o\nooo", ".*.\n..*\n***\n", "1 0\n2 1\n0 2\n1 2\n2 2", "#P 0 0\n.*\n..*\n***",
                             "#P\n***\n#P 1 -2\n*\n.*", "!Name: Glider\nx = 3, y = 3\nbo$2bo$3o!",
                             "#P 0 0\nx = 3, y = 3\nbo$2bo$3o!"}) {
        EXPECT_EQ(drawing(cellsOf(must(patternOf(text)))), glider) << text;
    }
}

TEST(Formats, Apgcodes) {
    EXPECT_EQ(drawing(cellsOf(must(patternOf("xq4_153\n")))), "ooo/..o/.o.");
    EXPECT_EQ(drawing(cellsOf(must(patternOf("XS6_696")))), ".o./o.o/o.o/.o.");
    EXPECT_EQ(drawing(cellsOf(must(patternOf("xs4_1w1x1y11z1")))).substr(0, 15), "o..o...o.....o/");
    EXPECT_EQ(must(patternOf("xp15_4r4z4r4")).cells->bounds().extent(), (Extent{3, 10}));
}

TEST(Formats, StatesAndHistory) {
    const CellGrid states = cellsOf(must(patternOf("x = 0, y = 0\nAXpA2qByO!")));
    EXPECT_THAT((std::array{states.state(0, 0), states.state(1, 0), states.state(2, 0), states.state(4, 0),
                            states.state(5, 0)}),
                testing::ElementsAre(1, 24, 25, 50, 255));
    EXPECT_EQ(cellsOf(must(patternOf("#MCell\n#GAME Generations\n#RULE /2/60\n#L bA"))).state(0, 0), 49);
    const Pattern history = must(patternOf("x = 0, y = 0, rule = LifeHistory:T9,9\nBABCDEB!"));
    EXPECT_EQ(drawing(cellsOf(history)), "o.o.o");
    EXPECT_EQ(history.rule, "B3/S23:T9,9");
}

TEST(Formats, FaultsAreNamedAndPlaced) {
    for (const auto& [text, message] : std::vector<std::pair<const char*, const char*>>{
             {"!c\n.O\n.X.", "test:3:2: unexpected 'X'"},
             {"!c\nO O", "test:2:2: a blank"},
             {" O\n  O\nOOO", "test:2:3: these blanks"},
             {"#Life 1.06\n1 2 3", "test:2:1: expected two"},
             {"[M2]\n*$\n4 1 0 0 2", "test:3:9: node 2"},
             {"[M2]\n*$\n5 1 0 0 0", "level 4"},
             {"[M2]\n.........*", "test:2:9"},
             {"[M2]\n62 0 0 0 0", "too deep"},
             {"#MCell\n#GAME Margolus\n#L A", "Margolus"},
             {"x = 1, y = 1, rule = LifeHistory\nAF!", "test:2:2: LifeHistory's state 6"},
             {"x = 1, y = 1\nyP!", "state 256"},
             {"xs4_3?3", "test:1:6"},
             {"Dear reader,\nthere is no pattern here.", "test:1:1: this is not RLE"},
             {"-- A script\nglider = pattern(\"bo$2bo$3o!\")", "this is not RLE"},
             {"AB2.BA\n$2A!", "this is not RLE"},
             {"rule = B36/S23\nbo$2bo$3o!", "this is not RLE"},
             {"x = 3, y = 3 bo$2bo$3o!", "a line of their own"},
             {"**\n#P 10 0\n**", "test:2:1: this line belongs to Life 1.05"},
             {"#Life 1.05\n *\n  *\n***", "test:3:3: these blanks"},
             {"#N glider\n.x.\n..x\nxxx", "test:2:2: unexpected 'x'"},
             {"\xFF\xFEx", "UTF-16"}}) {
        EXPECT_THAT(errorOf(patternOf(text)), HasSubstr(message));
    }
}

TEST(Formats, ATinyTreeOfAHugePatternIsNotExpanded) {
    std::string text = "[M2]\n*$\n";
    for (int level = 4; level < 50; ++level) text += fmt::format("{0} {1} {1} {1} {1}\n", level, level - 3);
    EXPECT_EQ(must(patternOf(text)).cells->bounds().width, (std::int64_t{1} << 49) - 7);
}

TEST(Formats, EndlessInputWithoutCellsIsRefused) {
    for (const auto& [start, filler] : std::vector<std::pair<std::string, char>>{{"", ' '},
                                                                                 {"#C", 'x'},
                                                                                 {"x = 1, y = 1\no", 'b'},
                                                                                 {"!\nO\n", '\n'},
                                                                                 {"!\nO", '.'},
                                                                                 {"#Life 1.06\n", '0'},
                                                                                 {"[M2]\n", '\n'},
                                                                                 {"xs1_1", '0'}}) {
        const auto endless = [head = start, c = filler](std::span<char> buffer) mutable -> Result<std::size_t> {
            std::fill(buffer.begin(), buffer.end(), c);
            std::exchange(head, "").copy(buffer.data(), buffer.size());
            return buffer.size();
        };
        EXPECT_THAT(errorOf(readPattern("test", endless)), HasSubstr("16 MiB")) << start;
    }
}

TEST(Formats, CellsRepeatedWithoutEndAreRefused) {
    std::string text = "#Life 1.06\n";
    while (text.size() < 18 << 20) text += "1000000 2000000\n1000001 2000000\n";
    EXPECT_THAT(errorOf(patternOf(text)), HasSubstr("16 MiB"));
}

TEST(Formats, WhatIsWrittenReadsBack) {
    std::mt19937 random(6);
    for (int round = 0; round < 30; ++round) {
        const bool asCells = round % 3 == 0;
        const Rule rule =
            ruleNamed(fmt::format("23/36/{}", asCells ? 2 : std::array{2, 3, 26, 256}.at(random() % 4)));
        CellGrid cells = randomCells(random, {between(random, 1, 200), between(random, 3, 9)}, rule.states);
        cells.fill(0, 0, cells.size().width, 1);
        cells.fill(0, 1, cells.size().width, 0);
        cells.set(0, cells.size().height - 1, rule.states - 1);
        const Box box = Box::at({-7, 40}, cells.size());
        const SavedWorld world{{box, Edges::Grow, rule, round},
                               {"Name", "Someone", {"one", "", "  two"}},
                               box,
                               [&](const Box&) -> Result<CellBand> {
                                   return CellBand{cells, box.corner()};
                               }};
        std::string file;
        must(must(writerFor(asCells ? "a.CELLS" : "a.rle", world.spec))(world,
                                                                        [&file](std::string_view bytes) -> Status {
                                                                            file += bytes;
                                                                            return {};
                                                                        }));
        const Pattern pattern = must(patternOf(file));
        EXPECT_TRUE(cellsOf(pattern) == cells) << file;
        EXPECT_EQ(pattern.rule, rule.name);
        EXPECT_EQ(pattern.info.name + pattern.info.author, "NameSomeone");
        EXPECT_EQ(pattern.info.comments.size(), 3);
        EXPECT_EQ(pattern.position, asCells ? std::nullopt : std::optional(box.corner()));
    }
}

TEST(Growth, MakesRoomWhereItIsNeededUpToTheLimit) {
    const Box grid{0, 0, 1024, 1024};
    EXPECT_EQ(grownGrid(grid, {400, 400, 10, 10}, 1'000'000), grid);
    EXPECT_EQ(grownGrid(grid, {5, 400, 10, 10}, 5), grid);
    const Box wider = grownGrid(grid, {2, 400, 1000, 10}, 1000);
    EXPECT_GE(marginOf(wider, {2, 400, 1000, 10}), 256);
    EXPECT_EQ(wider.height, 1024);
    const Box widest{0, 400, limits::gridSide - 2, 1};
    EXPECT_EQ(marginOf(grownGrid({0, 0, limits::gridSide, 1024}, widest, 50), widest), 1);
}

}  // namespace
}  // namespace ember
