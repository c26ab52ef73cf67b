#include "cli/setup.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/files/library.h"
#include "core/limits.h"
#include "engine/presets.h"
#include "render/obj_mesh.h"

namespace ember::cli {
namespace {

Status applySettingFlags(const Arguments& arguments, engine::Settings& settings) {
    const engine::SettingList list = settings.list();
    if (arguments.seed) TRY(list.assign("world.seed", *arguments.seed));
    if (arguments.density) TRY(list.assign("world.density", *arguments.density));
    if (arguments.kernel) TRY(list.assign("world.kernel", *arguments.kernel));
    for (const std::string_view assignment : arguments.assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) return badInput("--set takes key=value, not {}", quote(assignment));
        TRY(list.assign(assignment.substr(0, equals), assignment.substr(equals + 1)));
    }
    return {};
}

Result<WorldRequest> readRequest(const Arguments& arguments) {
    WorldRequest request{.edgesIfUnbounded = arguments.command == Command::Run ? Edges::Grow : Edges::Wrap};
    if (arguments.rule) {
        TRY_ASSIGN(request.rule, parseRule(*arguments.rule));
    }
    if (arguments.size) {
        TRY_ASSIGN(request.size, parseExtent(*arguments.size, limits::gridSide, "size"));
    }
    if (arguments.edges) {
        TRY_ASSIGN(const std::size_t index, choiceAmong("--edges", *arguments.edges, edgeNames));
        request.edges = static_cast<Edges>(index);
    }
    if (arguments.source) {
        TRY_ASSIGN(request.pattern, openSource(*arguments.source, request.size));
    }
    return request;
}

}  // namespace

Result<std::size_t> choiceAmong(std::string_view flag, std::string_view text,
                                std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, lowerCase(trimmed(text)));
    if (found == names.end())
        return badInput("{} must be one of {}, not {}", flag, fmt::join(names, ", "), quote(text));
    return static_cast<std::size_t>(found - names.begin());
}

Result<WorldSetup> readWorldSetup(const Arguments& arguments, const engine::Settings& defaults) {
    WorldSetup setup{.settings = defaults};
    TRY_ASSIGN(setup.generations,
               numberBetween<std::int64_t>("--generations", arguments.generations, 0, limits::generation));
    TRY_ASSIGN(setup.request, readRequest(arguments));
    if (arguments.preset) {
        TRY_ASSIGN(const engine::Preset* preset, engine::findPreset(*arguments.preset));
        TRY(preset->applyTo(setup.settings));
        if (!setup.request.pattern) TRY(preset->suggestSoup(setup.request, setup.settings.world));
    }
    if (arguments.mesh) {
        TRY_ASSIGN(setup.mesh, render::readObjMesh(*arguments.mesh));
        setup.settings.look.view = render::View::Mesh;
    }
    TRY(applySettingFlags(arguments, setup.settings));
    if (setup.settings.look.view == render::View::Mesh && !setup.mesh)
        return badInput("view.shape=mesh needs --mesh FILE.obj");
    setup.qualityChosen = std::ranges::any_of(arguments.assignments, [](std::string_view assignment) {
        return lowerCase(trimmed(split(assignment, '=').front())) == "view.quality";
    });
    TRY(planWorld(setup.request));
    return setup;
}

Result<std::unique_ptr<engine::Engine>> startEngine(gl::Device& device, WorldSetup setup,
                                                    engine::Engine::Clock clock) {
    TRY_ASSIGN(engine::Simulation simulation,
               engine::Simulation::create(device, setup.request, setup.settings.world));
    TRY(simulation.advance(setup.generations));
    auto engine = std::make_unique<engine::Engine>(device, std::move(simulation), setup.settings, clock);
    if (setup.mesh) engine->renderer().setMesh(*std::move(setup.mesh));
    return engine;
}

void warnAboutEdges(const engine::Simulation& simulation) {
    if (simulation.mayHaveReachedEdge()) fmt::print(stderr, "emberlife: warning: {}\n", engine::edgeWarning);
}

Result<std::unique_ptr<platform::HeadlessContext>> openContext(const Arguments& arguments) {
    std::optional<int> index;
    if (arguments.device) {
        TRY_ASSIGN(index, numberBetween("--device", *arguments.device, 0, 63));
    }
    return platform::HeadlessContext::create(index);
}

}  // namespace ember::cli
