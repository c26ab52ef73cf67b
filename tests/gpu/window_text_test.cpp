// The numbers that the window shows and reads, and its file of preferences.
#include <set>

#include "core/limits.h"
#include "support.h"
#include "ui/number_text.h"
#include "ui/preferences.h"

namespace ember {
namespace {

using testing::HasSubstr;

TEST(NumberText, Generations) {
    const std::map<std::string_view, std::int64_t> meant{{"5,000", 5000},
                                                         {" 1 000 ", 1000},
                                                         {"+100", 150},
                                                         {"-50", 0},
                                                         {"1e9", 1'000'000'000},
                                                         {"1.5E3", 1500},
                                                         {"+2^10", 1074},
                                                         {"9223372036854775807", limits::generation},
                                                         {"9.007199254740993e15", 9'007'199'254'740'993}};
    for (const auto& [text, generation] : meant) EXPECT_EQ(must(ui::parseGeneration(text, 50)), generation) << text;
    for (const char* text : {"", "+", "--1", "+-1", "-51", "1.5", "1.25e1", "2^63", "1e19", "e5", "2^", "ten",
                             "+9223372036854775807", "1e99999999999"})
        EXPECT_FALSE(ui::parseGeneration(text, 50)) << text;
}

TEST(NumberText, SeparatorsAndPrefixes) {
    EXPECT_EQ(ui::withSeparators(-123456), "-123,456");
    EXPECT_EQ(ui::withSeparators(1234567), "1,234,567");
    EXPECT_EQ(ui::abbreviated(15'728'640), "15.7M");
    EXPECT_EQ(ui::abbreviated(999.9), "1k");
}

TEST(NumberText, TicksAreFewEvenDistinctAndWithinTheirRange) {
    std::mt19937_64 random(1);
    for (int i = 0; i < 2000; ++i) {
        const auto anySize = [&random] { return static_cast<std::int64_t>(random() >> (1 + random() % 63)); };
        const std::int64_t first = i % 2 == 0 ? anySize() : limits::generation - anySize();
        const std::int64_t last = first + std::min(anySize(), limits::generation - first);
        const std::vector<ui::Tick> ticks = ui::ticksBetween(first, last, 8);
        ASSERT_LE(ticks.size(), 9);
        ASSERT_GE(ticks.size(), std::min<std::int64_t>(last - first, 3));
        std::set<std::string> labels;
        for (std::size_t k = 0; k < ticks.size(); ++k) {
            ASSERT_TRUE(ticks[k].value >= first && ticks[k].value <= last && labels.insert(ticks[k].label).second);
            ASSERT_TRUE(k < 2 || ticks[k].value - ticks[k - 1].value == ticks[1].value - ticks[0].value);
        }
    }
}

class PreferencesTest : public testing::Test {
protected:
    PreferencesTest() { setVariable(configVariable, folder.path.string()); }
    ~PreferencesTest() override { setVariable(configVariable, ""); }

    Result<ui::Preferences> reading(std::string_view text) const {
        folder.write("emberlife/window.toml", text);
        return ui::readPreferences();
    }

    const ScratchFolder folder;
};

TEST_F(PreferencesTest, ComeBackAsTheyWereSaved) {
    ui::Preferences saved{.windowSize = {900, 500},
                          .textScale = 1.25,
                          .inspectorShown = false,
                          .inspectorWidth = 400,
                          .tab = ui::Tab::Record,
                          .gridLines = false,
                          .patternFolders = {"/a \"b\"/it's\nЖ"}};
    for (int i = 0; i < 30; ++i) saved.noteRecent(fmt::format("/{}.rle", i % 15));
    scene::Settings chosen;
    chosen.capture.fps = 24;
    chosen.look.fire.wind = 1;
    const scene::SettingList list = chosen.list();
    for (const char* name : {"capture.fps", "fire.wind"}) saved.noteChosen(list.at(name));
    must(ui::writePreferences(saved));

    const ui::Preferences read = must(ui::readPreferences());
    EXPECT_EQ(read, saved);
    EXPECT_EQ(std::tuple(read.recentFiles.size(), read.recentFiles.at(0)),
              std::tuple(10, std::filesystem::absolute("/14.rle")));
    scene::Settings next;
    read.applyTo(next);
    EXPECT_EQ(std::tuple(next.capture.fps, next.look.fire.wind), std::tuple(24, 0));
}

TEST_F(PreferencesTest, MayBeTypedByHandAndAMistakeIsNamed) {
    EXPECT_EQ(must(reading("\xEF\xBB\xBF# Mine\r\n\r\nTab = 'World'\r\nTEXT_SCALE = 2\r\n")),
              (ui::Preferences{.textScale = 2, .tab = ui::Tab::World}));
    EXPECT_THAT(errorOf(reading("\nwidth = 0")), HasSubstr("window.toml:2: 'width': it must be a number from 1"));
    EXPECT_THAT(errorOf(reading("text_scale = nan")), HasSubstr("must be a number"));
    EXPECT_THAT(errorOf(reading("colour = 1")), HasSubstr("no such preference"));
    EXPECT_THAT(errorOf(reading("recent_files = [1]")), HasSubstr("list of paths"));
    EXPECT_THAT(errorOf(reading("[settings]\n'capture.fps' = '0'")), HasSubstr("capture.fps"));
    EXPECT_THAT(errorOf(reading("[settings]\n'fire.wind' = '0'")), HasSubstr("cannot be a preference"));
    EXPECT_THAT(errorOf(reading("[settings]\n'world.kernel' = 'tiled'")), HasSubstr("cannot be a preference"));
    EXPECT_THAT(errorOf(reading("recent_files = ['']")), HasSubstr("absolute"));
    EXPECT_THAT(errorOf(reading("tab =")), HasSubstr("window.toml:1"));
}

}  // namespace
}  // namespace ember
