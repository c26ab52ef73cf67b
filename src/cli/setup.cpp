#include "cli/setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "cli/progress_bar.h"
#include "core/limits.h"
#include "core/rules/named_rules.h"
#include "editor/kept_scenes.h"
#include "engine/tuning_store.h"
#include "os/golly.h"
#include "os/terminal.h"
#include "platform/window_gpu.h"
#include "scene/presets.h"

namespace ember::cli {
namespace {

using Assignment = scene::Flags::Assignment;

Result<std::vector<Assignment>> readAssignments(const Arguments& arguments) {
    std::vector<Assignment> assignments;
    // Scenes are often saved while paused, and nobody wants a video of that.
    if (arguments.command == Command::Render) assignments.push_back({"time.paused", "false"});
    if (arguments.seed) assignments.push_back({"world.seed", *arguments.seed});
    if (arguments.density) assignments.push_back({"world.density", *arguments.density});
    if (arguments.kernel) assignments.push_back({"world.kernel", *arguments.kernel});
    if (arguments.background) assignments.push_back({"view.background", *arguments.background});
    if (arguments.hold) {
        constexpr double longestHold = 3600;
        TRY(numberBetween("--hold", *arguments.hold, 0.0, longestHold));
        assignments.push_back({"time.hold", *arguments.hold});
    }
    for (const std::string& text : arguments.assignments) {
        const std::size_t equals = text.find('=');
        if (equals == std::string::npos) return badInput("--set takes key=value, not {}", quote(text));
        assignments.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
    if (arguments.follow) assignments.push_back({"view.follow", "true"});
    return assignments;
}

Result<RuleSpec> readRule(const Arguments& arguments, const SharedRuleFile& carried = {}) {
    const std::filesystem::path folder = scene::folderOfSource(arguments.source.value_or(""));
    return parseRule(arguments.rule.value_or(""),
                     {.known = carried, .folder = folder.empty() ? "." : folder, .isTyped = true});
}

Result<scene::Flags> readFlags(const Arguments& arguments) {
    scene::Flags flags{.isWatched = arguments.command != Command::Run};
    if (arguments.rule) {
        const Result<RuleSpec> rule = readRule(arguments);
        const bool sourceMayCarryIt =
            arguments.source && isRuleFileName(arguments.rule->substr(0, arguments.rule->find(':')));
        if (!rule && !sourceMayCarryIt) return rule.error();
        if (rule) flags.world.rule = *rule;
    }
    if (arguments.size) {
        TRY_ASSIGN(flags.world.size, parseExtent(*arguments.size, limits::gridSide, "size"));
    }
    if (arguments.edges) {
        TRY_ASSIGN(flags.world.edges, parseEdges("--edges", *arguments.edges));
    }
    const bool edgesAreGiven =
        arguments.source || flags.world.edges || (flags.world.rule && flags.world.rule->grid);
    if (arguments.census && !edgesAreGiven) flags.world.edges = Edges::Grow;
    if (arguments.mesh) {
        ProgressBar bar;
        bar.showStage(fmt::format("Reading {}", quote(*arguments.mesh)));
        TRY_ASSIGN(flags.mesh, scene::openMesh(*arguments.mesh));
    }
    TRY_ASSIGN(flags.assignments, readAssignments(arguments));
    if (flags.world.rule && !arguments.source && !arguments.text && !arguments.restore) {
        if (const std::optional<double> density = densityNeededBy(flags.world.rule->rule.name))
            flags.assignments.insert(flags.assignments.begin(), {"world.density", fmt::format("{}", *density)});
    }
    return flags;
}

Result<scene::Scene> readSource(const Arguments& arguments, const scene::SourceOptions& options) {
    if (arguments.text) {
        TRY_ASSIGN(const Extent picture, readResolution(arguments));
        return scene::sceneOfWords(*arguments.text, options.cellsWide, picture);
    }
    if (!arguments.source) return arguments.restore ? editor::openKept(editor::newestKept()) : scene::Scene{};
    ProgressBar bar;
    // The user may be about to type or paste the source on this terminal.
    if (*arguments.source != "-") bar.showStage(fmt::format("Reading {}", quote(*arguments.source)));
    return scene::openScene(*arguments.source, options);
}

// A fresh soup is featureless noise, and burns as one mass. So a show whose start the user leaves open begins
// on a soup that has thinned out. An exact view is there to be exact, and a tour sets its own start.
bool leavesShowToProgram(const Arguments& arguments, const scene::Opening& opening) {
    constexpr std::int64_t mostCells = 1 << 24;  // A larger soup would keep the user waiting.
    if (arguments.command == Command::Run || arguments.source || arguments.text || arguments.restore ||
        arguments.generations)
        return false;
    return !opening.settings.look.isExact() && opening.animation.empty() && opening.world &&
           opening.world->plan.spec.grid.extent().area() <= mostCells;
}

}  // namespace

Status chooseRuleFolders(const Arguments& arguments) {
    RuleFolders folders;
    for (const std::string& folder : arguments.ruleFolders) {
        std::error_code ignored;
        if (!std::filesystem::is_directory(folder, ignored))
            return badInput("--rules-dir: {} is not a folder", quote(folder));
        folders.chosen.emplace_back(folder);
    }
    if (const auto data = os::dataFolder()) folders.usersOwn.push_back(*data / "rules");
    folders.gollys = os::gollyRuleFolders();
    setRuleFolders(std::move(folders));
    return {};
}

Result<Extent> readResolution(const Arguments& arguments) {
    return parseExtent(arguments.resolution.value_or("1280x720"), limits::pictureSide, "resolution");
}

Result<Setup> readSetup(const Arguments& arguments, const scene::Settings& defaults) {
    Setup setup;
    if (arguments.generations) {
        TRY_ASSIGN(setup.generations,
                   numberBetween<std::int64_t>("--generations", *arguments.generations, 0, limits::generation));
    }
    TRY_ASSIGN(scene::Flags flags, readFlags(arguments));
    TRY_ASSIGN(const std::size_t ink, choiceAmong("--ink", arguments.ink, inkNames));
    setup.ink = static_cast<Ink>(ink);
    std::optional<int> cellsWide;
    if (arguments.cellsWide) {
        TRY_ASSIGN(cellsWide, numberBetween("--cells-wide", *arguments.cellsWide, 1, limits::titleSide));
    }
    const scene::SourceOptions options{.rawSize = flags.world.size,
                                       .ink = setup.ink,
                                       .cellsWide = cellsWide,
                                       .picturesAreTitles = arguments.hold.has_value(),
                                       .rule = flags.world.rule ? flags.world.rule->rule.file() : nullptr};
    TRY_ASSIGN(const scene::Scene source, readSource(arguments, options));
    if (cellsWide && !source.isScaled)
        return badInput("--cells-wide scales only --text, or a picture that carries no scene");
    const SharedRuleFile carried = source.world.rule ? source.world.rule->rule.file() : nullptr;
    if (arguments.rule && (carried || !flags.world.rule)) {
        TRY_ASSIGN(flags.world.rule, readRule(arguments, carried));
    }
    std::optional<scene::Scene> preset;
    if (arguments.preset) {
        TRY_ASSIGN(preset, scene::openLook(*arguments.preset));
    }
    TRY_ASSIGN(setup.opening, scene::resolve({.settings = defaults}, preset ? &*preset : nullptr, source, flags));

    // The flag counts from the first frame, and the setting from the start of the scene's clock.
    double& hold = setup.opening.settings.time.hold;
    if (arguments.hold) hold = std::min(hold + setup.opening.seconds.value_or(0), scene::longestClock);

    setup.developsSoup = leavesShowToProgram(arguments, setup.opening);
    if (setup.developsSoup) {
        const render::LookSettings& look = setup.opening.settings.look;
        // Flames need more room between the cells.
        const int developed = look.fire.model == render::FireModel::None ? 30 : 135;
        setup.generations = std::max(developed, look.pastGenerationsShown());
    }

    const bool lacksMesh = setup.opening.settings.look.view == render::ViewKind::Mesh && !setup.opening.mesh;
    // A scene may have been saved in the mesh view before any mesh was opened. That view then shows the teapot.
    if (lacksMesh && !source.replacesLook) return badInput("view.shape=mesh needs --mesh FILE");
    setup.qualityChosen = source.values.contains("view.quality") || flags.assigns("view.quality");
    if (arguments.shaderFolder) {
        setup.shaders.emplace(*arguments.shaderFolder);
        // Whoever changes the shaders expects them to step the cells, and older ones can draw only a grid.
        world::KernelKind& kernel = setup.opening.settings.world.kernel;
        if (kernel == world::KernelKind::Auto && !flags.assigns("world.kernel")) kernel = world::KernelKind::Tiled;
    }
    if (!setup.opening.warning.empty()) warn(setup.opening.warning);
    return setup;
}

Status loadShaders(gl::Device& device, Setup& setup) {
    if (!setup.shaders) return {};
    TRY(setup.shaders->reload(device));
    if (!setup.shaders->warning().empty()) warn(setup.shaders->warning());
    return {};
}

Result<std::unique_ptr<engine::Engine>> startEngine(gl::Device& device, Setup& setup, engine::Pacing pacing) {
    TRY(loadShaders(device, setup));
    return engine::Engine::create(device, setup.opening, pacing);
}

void warn(std::string_view message) {
    os::say(fmt::format("emberlife: warning: {}", message));
}

void warnAboutEdges(const world::Simulation& simulation) {
    if (simulation.mayHaveReachedEdge()) warn(world::edgeWarning);
}

void warnAboutTuning(const engine::StoredTuning& stored) {
    for (const std::string& complaint : stored.complaints)
        warn(fmt::format("{}; this is ignored", printable(complaint)));
}

Result<std::unique_ptr<platform::HeadlessContext>> openContext(const Arguments& arguments) {
    std::optional<int> index;
    if (arguments.device) {
        TRY_ASSIGN(index, numberBetween("--device", *arguments.device, 0, 63));
    }
    return platform::HeadlessContext::create(index);
}

Result<std::unique_ptr<platform::HeadlessContext>> openContextOnWindowGpu(const Arguments& arguments) {
    if (arguments.device) return openContext(arguments);
    const std::optional<std::string> windowRenderer = platform::windowRenderer();
    if (!windowRenderer) return openContext(arguments);

    const auto index = platform::deviceMatching(*windowRenderer, platform::HeadlessContext::deviceNames());
    TRY_ASSIGN(auto context, platform::HeadlessContext::create(index));
    if (const std::string& taken = context->device().info().renderer; taken != *windowRenderer)
        warn(fmt::format("these results are for {}, but the window runs on {}", taken, *windowRenderer));
    return context;
}

}  // namespace ember::cli
