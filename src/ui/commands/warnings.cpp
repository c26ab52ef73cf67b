#include "ui/commands/warnings.h"

#include "ui/commands/command.h"
#include "ui/number_text.h"

namespace ember::ui {
namespace {

bool cellsAreSpecks(const UiState& state) {
    constexpr double scaleOfOnePixelCells = 1500;  // In a window of the usual size.
    const render::LookSettings& look = state.settings().look;
    const bool isWrapped = !look.isFlat() && look.pastGenerationsShown() == 0 && !look.mapping.wholeGrid;
    const bool isPattern = !state.simulation().provenance().patternBounds.empty();
    return isPattern && isWrapped && look.mapping.scale > scaleOfOnePixelCells;
}

bool cellsAreOutOfView(const UiState& state) {
    const Box cells = state.editor.populationLog().latest().bounds;
    const render::FrameInputs inputs = state.editor.viewport().frameInputs();
    if (cells.empty() || !inputs.look.isFlat() || inputs.look.follow) return false;
    const render::CellRegion view = state.editor.viewport().flatMapping().region();
    const glm::dvec2 low = view.cornerFrom(cells.corner());
    const glm::dvec2 high = low + view.size;
    return high.x <= 0 || high.y <= 0 || low.x >= static_cast<double>(cells.width) ||
           low.y >= static_cast<double>(cells.height);
}

void raiseHistoryLimit(UiState& state) {
    constexpr int mebibytesAtFirst = 256;
    const scene::Setting& limit = state.setting("time.history");
    const int raised = std::max(4 * state.settings().time.historyMebibytes, mebibytesAtFirst);
    limit.set(std::min<std::int64_t>(raised, static_cast<std::int64_t>(limit.range.high)));
}

}  // namespace

std::map<std::string_view, Message> standingWarnings(const UiState& state) {
    std::map<std::string_view, Message> warnings;
    const auto warn = [&warnings](std::string_view name, std::string text, std::vector<Remedy> remedies) {
        warnings[name] = {.text = std::move(text), .remedies = std::move(remedies), .kind = Message::Kind::Warning};
    };
    const world::Simulation& simulation = state.simulation();
    const engine::Engine& engine = state.editor.engine();
    // An animation frames its own picture.
    const bool userHasView = !engine.player().playing();

    if (simulation.mayHaveReachedEdge() && !simulation.spec().topology().isUnbounded()) {
        warn("edge", "This pattern was made for a world with no edges, and may have run into one.",
             {remedyBy("Remove the edges", "remove edges")});
    }
    if (userHasView && cellsAreSpecks(state)) {
        const Box& pattern = simulation.provenance().patternBounds;
        warn("specks",
             fmt::format("This pattern is {} × {} cells, too large to make out on a surface.",
                         withSeparators(pattern.width), withSeparators(pattern.height)),
             {remedyBy("See all of it, flat", "fit flat")});
    }
    if (userHasView && cellsAreOutOfView(state))
        warn("out of view", "All the cells are out of view.",
             {remedyBy("Show them", "fit"), remedyBy("Follow them", "follow")});
    if (const int limit = state.settings().time.historyMebibytes; limit > 0 && state.editor.history().isEmpty()) {
        warn("no undo",
             fmt::format("This world takes more than the {} MiB that undo may use.", withSeparators(limit)),
             {{"Allow more", raiseHistoryLimit}});
    }
    if (engine.viewport().hasLoweredFire()) {
        warn("fire", "The fire is drawn more coarsely than you asked, to keep the window quick.",
             {{"Draw it in full", [](UiState& s) { s.settings().look.fire.model = render::FireModel::Volume; }}});
    }
    if (const std::string& complaint = engine.device().shaderComplaint();
        !complaint.empty() && complaint != state.message.text)
        warn("shader", complaint, {});
    return warnings;
}

}  // namespace ember::ui
