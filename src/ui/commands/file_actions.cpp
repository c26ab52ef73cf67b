#include "ui/commands/file_actions.h"

#include "core/files/library.h"
#include "core/text.h"
#include "scene/saving.h"
#include "ui/commands/actions.h"
#include "ui/commands/in_sight.h"
#include "world/saved_cells.h"

namespace ember::ui {
namespace {

namespace fs = std::filesystem;

Result<scene::Scene> readWithProgress(const UiState& state, const fs::path& path, bool asTitle = false) {
    struct Shared {
        std::atomic<std::int64_t> bytes = 0;
        std::atomic<bool> isWanted = true;
    };
    const auto shared = std::make_shared<Shared>();
    const scene::SourceOptions options{
        .ink = state.ink, .picturesAreTitles = asTitle, .mayGoOn = [shared](std::int64_t bytes) {
            shared->bytes = bytes;
            return shared->isWanted.load();
        }};
    std::error_code error;
    const auto size = static_cast<double>(fs::file_size(path, error));
    const bool sizeIsKnown = !error && lowerCase(path.extension().string()) != ".gz";
    const auto progress = [&] {
        const auto bytes = static_cast<double>(shared->bytes);
        return Progress{.what = "Reading " + path.filename().string(),
                        .detail = fmt::format("{:.0f} MB", bytes / 1e6),
                        .share = sizeIsKnown && bytes < size ? std::optional(bytes / size) : std::nullopt};
    };
    // An absolute path is never taken for a built-in pattern's name, or for standard input.
    const auto read = [source = fs::absolute(path).string(), options] { return scene::openScene(source, options); };
    Result<scene::Scene> source = doInSight<scene::Scene>(state, read, progress);
    shared->isWanted = false;
    return source;
}

Result<scene::Scene> readEntry(const UiState& state, const editor::PatternCatalogue::Entry& entry) {
    if (!entry.path.empty()) return readWithProgress(state, entry.path);
    return scene::Scene{.world = {.pattern = *openSource(entry.name)}};
}

// The writers read a grid from the top down, which tells how far they have come. `progress` follows them.
SavedWorld withProgress(const UiState& state, SavedWorld world, Progress& progress) {
    progress.outlastsWindow = true;
    world.current = [&state, &progress, whole = world.occupied, read = world.current](const Box& rows) {
        progress.share =
            static_cast<double>(rows.y - whole.y) / static_cast<double>(std::max<std::int64_t>(whole.height, 1));
        return state.desktop.mayGoOn(progress) ? read(rows) : interruption();
    };
    return world.visitRuns ? world : world::withMacrocellsFromBands(world);
}

}  // namespace

bool openAndReport(UiState& state, const Result<scene::Scene>& source, std::string_view name) {
    if (!source) return state.report(source.error());
    const Result<std::string> warning = state.editor.open(
        *source, [&] { return state.desktop.mayGoOn({.what = fmt::format("Opening {}", name)}); });
    if (!warning) return state.report(warning.error());
    state.tell(fmt::format("Opened {}{}{}", name, warning->empty() ? "" : "; ", *warning));
    if (!warning->empty()) state.message.kind = Message::Kind::Warning;
    if (source->world.pattern) state.editor.select({});
    if (source->isTitle) state.editor.setPaused(false);
    return true;
}

bool openFile(UiState& state, const fs::path& path) {
    if (!openAndReport(state, readWithProgress(state, path), path.filename().string())) return false;
    state.preferences.noteRecent(path);
    return true;
}

bool openAsTitle(UiState& state, const fs::path& path) {
    const Result<scene::Scene> source = readWithProgress(state, path, /*asTitle=*/true);
    const std::string name = path.filename().string();
    if (source && !source->isTitle) return state.report(badInput("{} is no picture, or it carries a scene", name));
    return openAndReport(state, source, name);
}

bool openAsLook(UiState& state, const fs::path& path) {
    const Result<scene::Scene> source = readWithProgress(state, path);
    const Result<scene::Scene> look = source ? scene::lookOf(*source, path.filename().string()) : source;
    return state.report(look ? state.editor.applyPreset(*look) : look.error());
}

bool saveFile(UiState& state, const fs::path& path) {
    scene::SceneContents contents = state.editor.engine().contents();
    if (!scene::namesScene(path)) contents.cells = state.editor.cellsToSave();
    Progress progress{.what = "Saving " + path.filename().string()};
    contents.cells = withProgress(state, std::move(contents.cells), progress);
    if (!state.report(scene::saveAs(path, contents, [&] { return state.desktop.mayGoOn(progress); }))) return false;
    state.reportSaved(path);
    state.preferences.noteRecent(path);
    state.catalogue.refresh();
    return true;
}

void saveRaw(UiState& state) {
    Progress progress{.what = "Saving the cells"};
    state.reportSaved(
        scene::saveRaw(withProgress(state, world::cellsToSave(state.simulation()), progress), state.captureFolder));
}

void openEntry(UiState& state, const editor::PatternCatalogue::Entry& entry) {
    if (entry.path.empty()) {
        openAndReport(state, readEntry(state, entry), entry.name);
    } else {
        openFile(state, entry.path);
    }
}

void pickUpEntry(UiState& state, const editor::PatternCatalogue::Entry& entry) {
    const Result<scene::Scene> source = readEntry(state, entry);
    if (source && source->world.pattern) return pickUp(state, *source->world.pattern);
    state.report(source ? badInput("{} holds no pattern", entry.name) : source.error());
}

void pickUp(UiState& state, const Pattern& pattern) {
    if (const Status picked = state.editor.pickUp(pattern); !picked) {
        const auto openAlone = [pattern](UiState& s) {
            openAndReport(s, scene::Scene{.world = {.pattern = pattern}}, "the pattern");
        };
        std::vector<Remedy> remedies;
        if (!pattern.cells->bounds().empty()) remedies.push_back({"Open it instead", openAlone});
        state.report(picked, std::move(remedies));
        return;
    }
    state.message = {.text = pattern.warning, .kind = Message::Kind::Warning};
    RuleContext context = pattern.ruleContext;
    context.known = state.simulation().spec().rule.file();
    const Result<RuleSpec> itsRule = parseRule(pattern.rule, context);
    if (!itsRule || itsRule->rule == state.simulation().spec().rule) return;
    const std::string name = itsRule->rule.name;
    addWarning(state.message.text, fmt::format("this pattern was made for the rule {}", name));
    state.message.remedies.push_back(
        {"Use that rule", [name, file = itsRule->rule.file()](UiState& s) {
             s.change([&](engine::Engine& engine) { return engine.setRule(name, {.known = file}); });
         }});
}

}  // namespace ember::ui
