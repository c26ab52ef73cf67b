#include "engine/scene_writer.h"

#include <toml++/toml.h>

#include <algorithm>
#include <sstream>

#include "core/files/rle.h"
#include "core/limits.h"
#include "core/text.h"
#include "engine/scene.h"
#include "render/mesh_text.h"

namespace ember::engine {
namespace {

// A soup of more cells is saved as its seed and age, if those still describe it.
constexpr std::int64_t largestWrittenSoup = std::int64_t{1} << 24;

// `text` must end in a newline.
std::string blockOf(const std::string& text) {
    const bool plain = text.find("'''") == std::string::npos &&
                       std::ranges::all_of(text, [](char c) { return c == '\n' || (c >= ' ' && c < 127); });
    if (plain) return "'''\n" + text + "'''";
    std::ostringstream escaped;
    escaped << toml::toml_formatter(toml::value(asUtf8(text)), toml::format_flags::none);
    return escaped.str();
}

std::string settingsText(Settings& settings) {
    const SettingList list = settings.list();
    std::string text;
    std::string_view group;
    for (const Setting& setting : list.all()) {
        if (std::exchange(group, setting.group()) != setting.group()) text += fmt::format("\n[{}]\n", group);
        text += fmt::format("{} = {}\n", setting.name.substr(group.size() + 1), setting.toToml(setting.get()));
    }
    return text;
}

}  // namespace

Result<std::string> sceneText(SceneContents contents) {
    const Simulation& simulation = contents.simulation;
    const auto& [grid, edges, rule, generation] = simulation.spec();
    const Origin& origin = simulation.origin();
    const bool asSeed = origin.soup && origin.subject.grid.extent().area() > largestWrittenSoup;
    if (asSeed) {
        contents.settings.world.seed = origin.soup->seed;
        contents.settings.world.density = origin.soup->density;
    }
    const Box& size = asSeed ? origin.subject.grid : grid;
    const Box& focus = origin.subject.pattern;
    const auto write = [&](const ByteSink& sink) -> Status {
        TRY(sink(fmt::format("# An emberlife scene.\nformat = {}\nseconds = {}\n{}\n", sceneFormat,
                             contents.seconds, settingsText(contents.settings))));
        TRY(sink(fmt::format("[grid]\nrule = \"{}\"\nsize = \"{}x{}\"\nedges = \"{}\"\nfocus = [{}, {}, {}, {}]\n",
                             rule.name, size.width, size.height, nameOf(edges), focus.x, focus.y, focus.width,
                             focus.height)));
        if (asSeed) {
            TRY(sink(fmt::format("steps = {}\n", generation)));
        } else {
            TRY_ASSIGN(const std::string cells,
                       collect([&](const ByteSink& rle) { return writeRle(simulation.forSaving(), rle); },
                               limits::sceneBytes, "the scene"));
            TRY(sink(fmt::format("cells = {}\n", blockOf(cells))));
        }
        if (contents.mesh == nullptr || contents.settings.look.view != render::View::Mesh) return {};
        return sink(fmt::format("\n[mesh]\ndata = {}\n", blockOf(render::meshToText(*contents.mesh))));
    };
    return collect(write, limits::sceneBytes, "the scene");
}

}  // namespace ember::engine
