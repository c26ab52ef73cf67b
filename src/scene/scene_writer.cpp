#include "scene/scene_writer.h"

#include <toml++/toml.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "core/files/macrocell.h"
#include "core/files/rle.h"
#include "core/limits.h"
#include "core/text.h"
#include "render/geometry/mesh_text.h"
#include "scene/scene.h"
#include "world/saved_cells.h"

namespace ember::scene {
namespace {

std::string stringOf(const std::string& text) {
    std::ostringstream escaped;
    escaped << toml::toml_formatter(toml::value(asUtf8(text)), toml::format_flags::allow_multi_line_strings);
    return escaped.str();
}

// As a TOML string that keeps its lines. `text` must end in a newline.
std::string blockOf(const std::string& text) {
    const bool plain = text.find("'''") == std::string::npos &&
                       std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c < 127); });
    return plain ? "'''\n" + text + "'''" : stringOf(text);
}

std::string animationText(const Animation& animation, const SettingList& list) {
    std::string text;
    for (const auto& [time, ease, values, exactAngles] : animation.keyframes) {
        text += fmt::format("\n[[keyframe]]\nsecond = {}\nease = \"{}\"\n", time,
                            easeNames.at(static_cast<std::size_t>(ease)));
        if (exactAngles) text += "exact_angles = true\n";
        for (const auto& [name, value] : values)
            text += fmt::format("{} = {}\n", name, list.at(name).toToml(value));
    }
    std::set<std::string> rulesCarried;
    for (const Event& event : animation.events) {
        text += fmt::format("\n[[event]]\nsecond = {}\n", event.time);
        if (event.fade > 0) text += fmt::format("fade = {}\n", event.fade);
        if (!event.preset.empty()) text += fmt::format("preset = {}\n", stringOf(event.preset));
        if (!event.rule.empty()) text += fmt::format("rule = {}\n", stringOf(event.rule));
        if (event.ruleFile && rulesCarried.insert(event.ruleFile->name).second)
            text += fmt::format("rule_file = {}\n", blockOf(event.ruleFile->text));
        if (event.reseed) text += fmt::format("reseed = {}\n", *event.reseed);
        if (event.clear) text += "clear = true\n";
        if (!event.stamp.empty()) text += fmt::format("stamp = {}\n", stringOf(event.stamp));
        if (!event.text.empty()) text += fmt::format("text = {}\n", stringOf(event.text));
        if (!event.stamp.empty() || !event.text.empty())
            text += fmt::format("at = [{}, {}]\n", event.at.x, event.at.y);
        if (event.turns != 0) text += fmt::format("turns = {}\n", event.turns);
    }
    return text;
}

std::string settingsText(const SettingList& list) {
    std::string text;
    std::string_view group;
    for (const Setting& setting : list.all()) {
        if (setting.group() != group) {
            group = setting.group();
            text += fmt::format("\n[{}]\n", group);
        }
        text += fmt::format("{} = {}\n", setting.name.substr(group.size() + 1), setting.toToml(setting.get()));
    }
    return text;
}

// Whether the world is written as a soup's seed and age, to be stepped again on opening, rather than cell by cell.
bool isWrittenAsSeed(const SceneContents& contents, const SceneStyle& style) {
    // The text of a larger soup would take more than 10 MB.
    constexpr std::int64_t largestWrittenSoup = std::int64_t{1} << 24;
    // A cell takes at most two letters, and a line end follows every 70.
    constexpr auto largestSoupThatFits = static_cast<std::int64_t>(limits::sceneBytes / 3);
    // A capture should stay small, so its soup is stepped again if that takes about a second even with no GPU.
    constexpr double quickCellUpdates = 2e10;

    const world::Provenance& provenance = contents.provenance;
    const WorldSpec& spec = contents.cells.spec;
    if (!provenance.soup || spec.generation > limits::sceneSteps || !fitsSomeGrid(spec.grid)) return false;
    if (contents.isCheckpoint) return spec.grid.extent().area() > largestSoupThatFits;
    if (provenance.nominalGrid.extent().area() > largestWrittenSoup) return true;
    return style.forCapture && costOfSteps(spec.grid.extent(), spec.generation) < quickCellUpdates;
}

std::string headerText(const SceneContents& contents, const SceneStyle& style) {
    std::string text =
        fmt::format("{}\nformat = {}\nseconds = {}\n", sceneSignature, sceneFormat, contents.seconds);
    if (!contents.description.empty()) text += fmt::format("description = {}\n", stringOf(contents.description));
    // A scene usually plays from its start. One in a picture or video carries on from that frame instead.
    const Animation& animation = contents.animation;
    const bool protectsCells = contents.eventsAreSpent && !animation.events.empty();
    const bool carriesOn = protectsCells || (style.forCapture && !animation.empty());
    if (carriesOn && contents.cue > 0) text += fmt::format("cue = {}\n", contents.cue);
    return text;
}

// The [grid] table, up to its cells.
std::string gridText(const WorldSpec& spec, Extent size, const Box& focus) {
    return fmt::format("\n[grid]\nrule = \"{}\"\nsize = \"{}x{}\"\nedges = \"{}\"\nfocus = [{}, {}, {}, {}]\n",
                       spec.rule.name, size.width, size.height, nameOf(spec.edges), focus.x, focus.y, focus.width,
                       focus.height);
}

Result<std::string> cellsText(const SavedWorld& cells, const SceneStyle& style) {
    const std::size_t longestLine = style.forCapture ? limits::lineInVideoScene : usualRleLine;
    const auto write = [&](const ByteSink& sink) { return writeRleInLinesOf(longestLine, cells, sink); };
    const auto writeTree = [&](const ByteSink& sink) { return writeMacrocell(cells, sink); };
    // A large world in a tree is mostly far smaller as a macrocell file. A scene takes only a short one.
    constexpr std::int64_t mostCellsListed = 1 << 20;
    if (cells.population > mostCellsListed || !fitsSomeGrid(cells.occupied)) {
        // Its lines are short, and ffmpeg is slow on a tag of very many lines.
        constexpr std::size_t mostBytesInCapture = 1 << 20;
        const std::size_t mostBytes =
            std::min(style.mostBytes, style.forCapture ? mostBytesInCapture : limits::sceneSectionBytes);
        const auto tree = collect(writeTree, mostBytes, "the scene");
        if (tree) return fmt::format("cells = {}\n", blockOf(*tree));
    }
    TRY_ASSIGN(const std::string text, collect(write, style.mostBytes, "the scene"));
    return fmt::format("cells = {}\n", blockOf(text));
}

// Empty unless a title is still burning.
Result<std::string> stencilText(const SceneContents& contents) {
    const world::Stencil* stencil = contents.provenance.stencil.get();
    if (stencil == nullptr || stencil->generationsLeftAt(contents.cells.spec.generation) == 0) return std::string();
    const SavedWorld shape =
        world::cellsToSave(stencil->shape(), {.rule = Rule::life(), .generation = stencil->start()});
    const auto write = [&shape](const ByteSink& sink) { return writeRle(shape, sink); };
    TRY_ASSIGN(const std::string text, collect(write, limits::sceneSectionBytes / 2, "the title's stencil"));
    return fmt::format("stencil = {}\n", blockOf(text));
}

// Empty unless the scene can show its mesh.
std::string meshText(const SceneContents& contents) {
    const bool mayShow =
        contents.settings.look.view == render::ViewKind::Mesh || contents.animation.moves("view.shape");
    if (contents.mesh == nullptr || !mayShow) return "";
    return fmt::format("\n[mesh]\ndata = {}\n", blockOf(render::meshToText(*contents.mesh)));
}

}  // namespace

Result<std::string> sceneText(SceneContents contents, const SceneStyle& style) {
    const WorldSpec& spec = contents.cells.spec;
    const std::optional<world::Soup> soup =
        isWrittenAsSeed(contents, style) ? contents.provenance.soup : std::nullopt;
    if (soup) {
        contents.settings.world.seed = soup->seed;
        contents.settings.world.density = soup->density;
    }
    const SettingList list = contents.settings.list();
    const auto write = [&](const ByteSink& sink) -> Status {
        TRY(sink(headerText(contents, style)));
        TRY(sink(settingsText(list)));
        TRY(sink(animationText(contents.animation, list)));
        const Box& grid = soup || !fitsSomeGrid(spec.grid) ? contents.provenance.nominalGrid : spec.grid;
        TRY(sink(gridText(spec, grid.extent(), contents.focus)));
        if (const SharedRuleFile file = spec.rule.file())
            TRY(sink(fmt::format("rule_file = {}\n", blockOf(file->text))));
        TRY_ASSIGN(const std::string stencil, stencilText(contents));
        TRY(sink(stencil));
        if (soup) {
            TRY(sink(fmt::format("steps = {}\n", spec.generation)));
        } else {
            TRY_ASSIGN(const std::string cells, cellsText(contents.cells, style));
            TRY(sink(cells));
        }
        return sink(meshText(contents));
    };
    return collect(write, style.mostBytes, "the scene");
}

}  // namespace ember::scene
