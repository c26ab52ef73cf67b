#include "ui/bars/timeline.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

// A lane has its numbers on top, and its track below them.
Rect trackOf(const Rect& lane) {
    const float top = std::round(lane.centre().y + scaled(4));
    return {lane.left + scaled(6), top, lane.right - scaled(6), top + scaled(4)};
}

void drawRuler(const Axis& axis, const Rect& track, std::string_view unit) {
    fillRect(track, colour::field);
    for (const Tick& tick : axis.ticks()) {
        const float x = std::floor(axis.placeOf(tick.value));
        fillRect({x, track.top - scaled(3), x + scaled(1), track.top}, colour::dimText);
        axis.drawLabel(tick, track.top - scaled(3) - sizeOf(Font::Small), unit);
    }
}

void drawDiamond(ImVec2 at, ImU32 ink) {
    const float reach = scaled(5);
    ImGui::GetWindowDrawList()->AddQuadFilled({at.x, at.y - reach}, {at.x + reach, at.y}, {at.x, at.y + reach},
                                              {at.x - reach, at.y}, ink);
}

void drawPlayhead(float x, const Rect& track) {
    ImGui::GetWindowDrawList()->AddCircleFilled({x, track.centre().y}, scaled(5), colour::accent);
}

// The axis ends at a round number, so that the playhead moves and the numbers stand still.
Axis axisOfGenerations(const editor::Editor& editor, const Rect& track) {
    constexpr double shortest = 20;
    const world::History::Span span = editor.history().span();
    const std::int64_t furthest = std::max(span.last, editor.seek() ? editor.seek()->to : 0);
    const std::int64_t length = roundNumberFrom(std::max(static_cast<double>(furthest - span.first), shortest));
    const std::int64_t last = std::max(span.first + std::min(length, limits::generation - span.first), furthest);
    return {std::min(span.first, last - 1), last, track.left, track.right};
}

void showKeyframes(UiState& state, const Rect& lane) {
    const engine::AnimationPlayer& player = state.editor.engine().player();
    const scene::Animation& animation = player.animation();
    const Rect track = trackOf(lane);
    const Axis axis{0, std::max<std::int64_t>(std::llround(std::ceil(animation.length())), 1), track.left,
                    track.right};
    const auto placeOf = [&](double seconds) {
        return track.left + static_cast<float>(seconds / static_cast<double>(axis.last)) * track.width();
    };

    ImGui::SetCursorScreenPos(lane.corner());
    ImGui::InvisibleButton("keyframes", lane.size());
    noteControl("timeline of keyframes", fmt::format("{} keyframes", animation.keyframes.size()));
    drawRuler(axis, track, " s");
    // Marks closer than a pixel or two would only hide each other.
    const auto drawMarks = [&](const auto& list, ImU32 ink) {
        float lastDrawn = -HUGE_VALF;
        for (const auto& item : list) {
            if (const float x = placeOf(item.time); x > lastDrawn + 2)
                drawDiamond({lastDrawn = x, track.centre().y}, ink);
        }
    };
    drawMarks(animation.events, colour::dimText);
    drawMarks(animation.keyframes, colour::warning);
    if (const auto cue = player.playing()) drawPlayhead(placeOf(std::min(*cue, animation.length())), track);

    const double share = std::clamp((ImGui::GetMousePos().x - track.left) / track.width(), 0.0F, 1.0F);
    if (ImGui::IsItemActive()) {
        state.later([time = share * static_cast<double>(axis.last)](UiState& s) {
            s.editor.changeAnimation([time](engine::Engine& engine) { engine.showKeyframesAt(time); });
        });
    }
    showTooltip("Keyframes are yellow, and events grey. Drag to see the view and the look of any second.");
}

}  // namespace

void Timeline::show(UiState& state, const Rect& place) {
    if (state.editor.engine().player().animation().empty()) return showGenerations(state, place);
    const float middle = std::round(place.centre().y);
    showGenerations(state, {place.left, place.top, place.right, middle});
    showKeyframes(state, {place.left, middle, place.right, place.bottom});
}

void Timeline::showGenerations(UiState& state, const Rect& lane) {
    const editor::Editor& editor = state.editor;
    const Rect track = trackOf(lane);
    const Axis axis = scrubbed_.value_or(axisOfGenerations(editor, track));
    const auto placeOf = [&axis](std::int64_t generation) {
        return axis.placeOf(std::clamp(generation, axis.first, axis.last));
    };
    const std::vector<std::int64_t> edits = editor.history().edits();

    ImGui::SetCursorScreenPos(lane.corner());
    ImGui::InvisibleButton("generations", lane.size());
    noteControl("timeline", fmt::format("{} to {}, {} edits", axis.first, axis.last, edits.size()));
    drawRuler(axis, track, "");
    fillRect({track.left, track.top, placeOf(editor.history().span().last), track.bottom}, colour::dimAccent);
    if (editor.seek()) drawDiamond({placeOf(editor.seek()->to), track.centre().y}, colour::text);
    drawPlayhead(placeOf(state.simulation().generation()), track);

    const float pointer = ImGui::GetMousePos().x;
    std::int64_t target = axis.valueAt(pointer);
    bool isAtEdit = false;
    float lastDrawn = -HUGE_VALF;
    for (const std::int64_t edit : edits) {
        const float x = std::round(placeOf(edit));
        if (x <= lastDrawn) continue;
        lastDrawn = x;
        fillRect({x - scaled(1), track.top - scaled(4), x + scaled(1), track.bottom + scaled(4)}, colour::mark);
        // A mark draws the pointer to itself, since a pixel may stand for many generations.
        if (std::abs(x - pointer) > scaled(3)) continue;
        target = edit;
        isAtEdit = true;
    }

    if (ImGui::IsItemActive() && (!scrubbed_ || target != lastTarget_))
        state.later([target](UiState& s) { s.report(s.editor.goTo(target)); });
    lastTarget_ = target;
    scrubbed_ = ImGui::IsItemActive() ? std::optional(axis) : std::nullopt;
    if (wantsTooltip()) {
        showTooltip(
            fmt::format("Generation {}{}", withSeparators(target), isAtEdit ? ", where you made an edit" : ""), "",
            "Click or drag to go there. The blue marks are edits.");
    }
}

}  // namespace ember::ui
