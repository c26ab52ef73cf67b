#include "scene/resolve.h"

#include <fmt/ranges.h>

#include <set>

#include "core/limits.h"
#include "core/text.h"
#include "render/views/title_mapping.h"

namespace ember::scene {
namespace {

bool namesItsGrid(const Scene& scene) {
    const WorldRequest& world = scene.world;
    return world.pattern || world.rule || world.size || world.edges;
}

bool asksForNewWorld(const Scene& scene) {
    return namesItsGrid(scene) || scene.density || scene.steps > 0;
}

bool describesSoup(const Scene& scene) {
    return scene.values.contains("world.seed") || scene.values.contains("world.density");
}

// A tour is a preset that plays by itself.
bool isTour(const Scene* preset) {
    return preset != nullptr && !preset->animation.empty();
}

// The user chooses a quality for its speed, and following for the pattern, so another look does not reset them.
void resetLook(render::LookSettings& look) {
    const render::LookSettings before = look;
    look = Settings().look;
    look.quality = before.quality;
    look.follow = before.follow;
}

// Fills in what the request leaves open.
void fillInWorld(const Scene& scene, WorldRequest& request, WorldSettings& settings) {
    if (!request.pattern) request.pattern = scene.world.pattern;
    const bool ruleGivesGrid = request.rule && request.rule->grid;
    if (!ruleGivesGrid) {
        if (!request.size) request.size = scene.world.size;
        if (!request.edges) request.edges = scene.world.edges;
    }
    if (!request.rule) {
        request.rule = scene.world.rule;
        settings.density = scene.density.value_or(settings.density);
    }
}

// A preset with twisted edges is there to show them, so a pattern that has no grid and fits gets the preset's.
void offerTwistedGrid(const Scene& preset, WorldRequest& request) {
    const std::optional<Edges> edges = preset.world.edges;
    if (!edges || !Topology({}, *edges).isTwisted() || request.size || request.edges.value_or(*edges) != *edges)
        return;
    const Result<WorldPlan> alone = planWorld({.pattern = request.pattern, .rule = request.rule});
    WorldRequest twisted = request;
    twisted.size = preset.world.size;
    twisted.edges = edges;
    if (alone && alone->spec.topology().isUnbounded() && planWorld(twisted)) request = std::move(twisted);
}

// A scene may give its cells as a start and a number of steps. Those steps are its past, and are taken under its
// own rule and on its own grid, whatever the flags say. This takes the flags' changes out of `request`, and returns
// them. A scene with a `grid.density` has no past: like a preset, it is a recipe for soups under any rule.
Result<Reshaping> deferChanges(const Scene& source, WorldRequest& request) {
    if (!source.steps || source.density) return Reshaping{};
    const WorldRequest& own = source.world;
    WorldRequest past = request;
    if (own.rule || (own.pattern && !own.pattern->rule.empty())) past.rule = own.rule;
    if (own.size) past.size = own.size;
    if (own.edges) past.edges = own.edges;
    TRY_ASSIGN(const WorldPlan before, planWorld(past));
    TRY_ASSIGN(const WorldPlan after, planWorld(request));
    request = std::move(past);

    const WorldSpec& from = before.spec;
    const WorldSpec& to = after.spec;
    if (to.rule.states < from.rule.states) {
        return badInput("the scene's cells have the {} states of rule {}, and rule {} has only {}",
                        from.rule.states, from.rule.name, to.rule.name, to.rule.states);
    }
    Reshaping change;
    if (to.rule != from.rule) change.rule = to.rule;
    if (to.grid.extent() != from.grid.extent()) change.size = to.grid.extent();
    if (to.edges != from.edges) change.edges = to.edges;
    return change;
}

// A few bytes of a file can ask for gigabytes or for hours. A saved world may really need them, so it is not
// refused.
std::string warningAboutCost(const WorldSpec& spec, std::int64_t steps, bool sizeIsHarmless) {
    constexpr double gibibyte = 1 << 30;
    constexpr double longJob = 1e12;  // Cell updates: a quarter of a minute with no GPU.
    const Extent size = spec.grid.extent();
    // A world holds two generations.
    const double bytes = 2.0 * static_cast<double>(bytesOfCells(size, planesFor(spec.rule.states)));
    std::vector<std::string> costs;
    if (bytes >= gibibyte && !sizeIsHarmless)
        costs.push_back(
            fmt::format("takes {:.1f} GiB for its {}x{} grid", bytes / gibibyte, size.width, size.height));
    if (costOfSteps(size, steps) > longJob)
        costs.push_back(fmt::format("is first stepped by {} generations, which may take long", steps));
    return costs.empty() ? "" : fmt::format("this world {}", fmt::join(costs, " and "));
}

// Takes the machine's settings out of the values of a scene from elsewhere.
class MachineSettingsFilter {
public:
    explicit MachineSettingsFilter(Settings& settings) : list_(settings.list()) {}

    void removeFrom(SettingValues& values) {
        std::erase_if(values, [this](const auto& entry) {
            const Setting& setting = list_.at(entry.first);
            if (!isOfTheMachine(setting)) return false;
            // Every saved scene names them all, mostly at their defaults, which is not worth a warning.
            // In scenes of the first release, the default kernel is tiled.
            const bool isDefault = entry.second == setting.initial ||
                                   (setting.name == "world.kernel" && setting.format(entry.second) == "tiled");
            if (entry.second != setting.get() && !isDefault) refused_.insert(setting.name);
            return true;
        });
    }

    std::string warning() const {
        if (refused_.empty()) return "";
        return fmt::format("a scene cannot change this machine's {}; use --set or the Settings tab",
                           fmt::join(refused_, ", "));
    }

private:
    SettingList list_;
    std::set<std::string_view> refused_;
};

void chooseAnimation(const Scene* preset, const Scene& source, Opening& opening) {
    if (source.replacesLook || !source.animation.empty()) {
        opening.animationChange = AnimationChange::Replace;
        opening.animation = source.animation;
        opening.cue = source.cue;
    } else if (isTour(preset)) {
        opening.animationChange = AnimationChange::StartTour;
        opening.animation = preset->animation;
    } else if (preset != nullptr || source.world.pattern) {
        opening.animationChange = AnimationChange::Stop;
    }
    if (preset != nullptr || source.replacesLook || source.isTitle) opening.seconds = source.seconds;
}

// Changes the scale of a surface if some of the pattern would be out of sight, or all of it would be a speck.
void showWhole(const Box& pattern, render::MappingSettings& mapping) {
    constexpr double largestExcess = 16;
    const double fitting = render::scaleToFit(pattern);
    const double usual = std::max(fitting, Settings().look.mapping.scale);
    if (mapping.scale < fitting) mapping.scale = fitting;
    if (mapping.scale > largestExcess * usual) mapping.scale = usual;
}

// On a surface, flames would hide a small pattern that is drawn as small and runs as fast as a soup.
void suitSmallPattern(const Box& pattern, const std::function<bool(std::string_view)>& isChosen, Opening& opening) {
    constexpr std::int64_t widestSmallPattern = 40;
    constexpr double slowSpeed = 8;
    const render::LookSettings& look = opening.settings.look;
    const bool isSmall = !pattern.empty() && std::max(pattern.width, pattern.height) <= widestSmallPattern;
    if (!isSmall || look.isFlat() || look.pastGenerationsShown() > 0) return;
    const SettingList list = opening.settings.list();
    const auto lowerTo = [&](std::string_view name, double most) {
        const Setting& setting = list.at(name);
        if (!isChosen(name) && setting.get() == setting.initial && std::get<double>(setting.initial) > most)
            opening.overrides.setForPattern(setting, most);
    };
    lowerTo("mapping.scale", std::max(render::scaleToFit(pattern), render::closeMappingScale));
    lowerTo("time.speed", slowSpeed);
}

// A title fills the picture or the front of the surface, and does not burn until the front reaches it.
void suitTitle(const Box& title, const std::function<bool(std::string_view)>& isChosen, Opening& opening) {
    constexpr double shareOfPicture = 0.72;
    constexpr double readableSpeed = 8;
    constexpr double secondsToRead = 1;
    const SettingList list = opening.settings.list();
    const auto choose = [&](std::string_view name, const Setting::Value& value) {
        if (!isChosen(name)) opening.overrides.setForPattern(list.at(name), value);
    };
    choose("flat.fill", shareOfPicture);
    choose("cells.survivor_fuel", 0.0);
    choose("time.speed", readableSpeed);
    choose("time.hold", secondsToRead);
    const render::MappingSettings mapping = render::mappingOfTitle(title, opening.settings.look);
    choose("mapping.scale", mapping.scale);
    choose("mapping.offset_u", mapping.offsetU);
    choose("mapping.offset_v", mapping.offsetV);
    choose("mapping.rotation", mapping.rotation);
    choose("mapping.scroll_u", 0.0);
    choose("mapping.scroll_v", 0.0);
    choose("mapping.whole_grid", false);
    const Setting& volumeSide = list.at("spacetime.cells");
    const auto roomy = std::llround(static_cast<double>(std::max(title.width, title.height)) / shareOfPicture);
    choose(volumeSide.name, std::clamp<std::int64_t>(roomy, opening.settings.look.spacetime.cells,
                                                     std::llround(volumeSide.range.high)));
}

// A theme goes first, so that a colour wins over it in whichever order they are typed.
Status assignInTurn(std::vector<Flags::Assignment> assignments, Settings& settings) {
    std::ranges::stable_sort(assignments, {},
                             [](const Flags::Assignment& one) { return !one.names("cells.theme"); });
    const SettingList list = settings.list();
    for (const auto& [name, value] : assignments) TRY(list.assign(name, value));
    return {};
}

}  // namespace

Status Reshaping::applyTo(world::Simulation& simulation) const {
    if (empty()) return {};
    const WorldSpec spec = simulation.spec();
    const Edges newEdges = edges.value_or(spec.edges);
    // A grid that can grow keeps the room that it has.
    return simulation.reshape(rule.value_or(spec.rule), newEdges == Edges::Grow ? std::nullopt : size, newEdges,
                              world::Simulation::Soups::AreKeptWhole);
}

bool Flags::Assignment::names(std::string_view settingName) const {
    return lowerCase(trimmed(name)) == settingName;
}

bool Flags::assigns(std::string_view name) const {
    return std::ranges::any_of(assignments, [name](const Assignment& one) { return one.names(name); });
}

Result<Opening> resolve(const Current& current, const Scene* preset, const Scene& source, const Flags& flags) {
    Opening opening{.settings = current.settings,
                    .overrides = current.overrides,
                    .mesh = flags.mesh ? flags.mesh->mesh : source.mesh,
                    .focus = source.focus};
    if (!opening.mesh && preset != nullptr) opening.mesh = preset->mesh;
    Settings& settings = opening.settings;
    WorldRequest request = flags.world;
    bool needsNewWorld = current.world == Current::World::None || asksForNewWorld(source) ||
                         (current.world == Current::World::Random && describesSoup(source));
    chooseAnimation(preset, source, opening);

    // What the last preset, scene or pattern left behind
    const bool keepsTitle = current.title && preset != nullptr && !isTour(preset) && !needsNewWorld;
    if (asksForNewWorld(source) || keepsTitle) opening.overrides.revertForPattern(settings);
    if (preset != nullptr || source.replacesLook) {
        opening.overrides.revert(settings);
        resetLook(settings.look);
        // Which way is up belongs to the mesh, and lasts as long as it does.
        if (!opening.mesh) settings.look.meshUp = current.settings.look.meshUp;
    }
    if (asksForNewWorld(source) || preset != nullptr) settings.time.hold = 0;
    if (source.world.pattern) settings.look.flat = {.soupSpan = settings.look.flat.soupSpan};

    // The preset
    if (preset != nullptr) {
        const Settings before = settings;
        settings.assign(preset->values);
        const bool mayReplaceWorld = current.world != Current::World::UsersWork || isTour(preset);
        if (mayReplaceWorld && !namesItsGrid(source)) {
            fillInWorld(*preset, request, settings.world);
            opening.steps = preset->steps.value_or(0);
            needsNewWorld |= asksForNewWorld(*preset);
        }
        opening.overrides.record(before, settings);
        if (isTour(preset)) settings.time.paused = false;
    }

    // The source
    SettingValues values = source.values;
    if (!source.setsMachine) {
        MachineSettingsFilter filter(settings);
        filter.removeFrom(values);
        for (Keyframe& keyframe : opening.animation.keyframes) filter.removeFrom(keyframe.values);
        opening.warning = filter.warning();
    }
    addWarning(opening.warning, source.warning);
    settings.assign(values);
    fillInWorld(source, request, settings.world);
    if (preset != nullptr && source.world.pattern && !source.isTitle) offerTwistedGrid(*preset, request);
    opening.steps += std::min(source.steps.value_or(0), limits::generation - opening.steps);
    if (source.replacesLook || source.world.pattern) opening.description = source.description;

    // The flags
    if (flags.mesh) settings.assign(flags.mesh->values);
    if (flags.mesh) addWarning(opening.warning, flags.mesh->warning);
    TRY(assignInTurn(flags.assignments, settings));

    const auto isChosen = [&](std::string_view name) { return flags.assigns(name) || values.contains(name); };
    if (keepsTitle) suitTitle(*current.title, isChosen, opening);
    if (needsNewWorld) {
        const world::Soup soup{.seed = settings.world.seed, .density = settings.world.density};
        TRY_ASSIGN(opening.afterSteps, deferChanges(source, request));
        TRY_ASSIGN(world::Recipe recipe, world::Recipe::of(request, soup));
        const bool userChoseSize = flags.world.size || (flags.world.rule && flags.world.rule->grid);
        const bool isUnbounded = recipe.plan.spec.topology().isUnbounded();
        const bool needsNoGrid = recipe.pattern && settings.world.kernelChoice().allowsTreeFor(recipe.plan.spec) &&
                                 !world::looksLikeSoup(*recipe.pattern->cells);
        addWarning(opening.warning,
                   warningAboutCost(recipe.plan.spec, opening.steps, userChoseSize || needsNoGrid));
        const bool asksForHashLife =
            flags.assigns("world.kernel") && settings.world.kernel == world::KernelKind::HashLife;
        if (asksForHashLife && recipe.plan.spec.rule.larger() != nullptr)
            return badInput("the kernel hashlife cannot step a Larger than Life rule; leave out --kernel");
        if (asksForHashLife && !isUnbounded)
            return badInput("the kernel hashlife steps only unbounded worlds; add --edges grow");
        recipe.stencil = source.stencil;
        if (recipe.stencil && recipe.stencil->start() > recipe.plan.spec.generation)
            return badInput("grid.stencil starts at a later generation than the cells have reached");
        if (const std::optional<Pattern>& pattern = source.world.pattern) {
            const Box cells = pattern->cells->bounds();
            if (source.isTitle && flags.isWatched && !cells.empty()) {
                TRY_ASSIGN(recipe.stencil, world::Stencil::of(*pattern, recipe.plan.patternOffset));
                suitTitle(cells, isChosen, opening);
            } else {
                if (isUnbounded && !isChosen("mapping.scale")) showWhole(cells, settings.look.mapping);
                if (!source.replacesLook && flags.isWatched) suitSmallPattern(cells, isChosen, opening);
            }
        }
        opening.world = std::move(recipe);
    }
    return opening;
}

}  // namespace ember::scene
