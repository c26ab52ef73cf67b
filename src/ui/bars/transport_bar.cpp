#include "ui/bars/transport_bar.h"

#include <cmath>

#include "ui/commands/actions.h"
#include "ui/toolkit/command_widgets.h"
#include "ui/toolkit/setting_widgets.h"

namespace ember::ui {
namespace {

// Hands out places in the bar, from its two ends inward.
class BarRoom {
public:
    explicit BarRoom(const Rect& bar) : free_(bar) {}

    // These put ImGui's cursor at a control of this size.
    void takeLeft(ImVec2 size, float gap) {
        moveTo(free_.left, size);
        free_.left += size.x + gap;
    }
    void takeRight(ImVec2 size, float gap) {
        moveTo(free_.right - size.x, size);
        free_.right -= size.x + gap;
    }
    // The same for a field with a caption above it.
    void captionField(std::string_view caption, float width) const {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        drawText({corner.x + scaled(2), free_.top + scaled(4)}, caption, colour::dimText, Font::Small);
        ImGui::SetCursorScreenPos({corner.x, free_.top + scaled(21)});
        ImGui::SetNextItemWidth(width);
    }
    const Rect& free() const { return free_; }

private:
    void moveTo(float left, ImVec2 size) const {
        ImGui::SetCursorScreenPos({left, std::round(free_.centre().y - size.y / 2)});
    }

    Rect free_;
};

void showVideoLength(UiState& state) {
    constexpr std::array<double, 6> lengths{0, 3, 5, 10, 30, 60};
    const auto nameOf = [](double seconds) {
        return seconds > 0 ? fmt::format("{:g} seconds", seconds) : std::string("Until stopped");
    };
    std::vector<std::string> names(lengths.size());
    std::ranges::transform(lengths, names.begin(), nameOf);
    const scene::Setting& setting = state.setting("capture.seconds");
    if (const auto chosen = chooseAmong("video length", names, nameOf(state.settings().capture.seconds))) {
        setting.set(lengths.at(*chosen));
        state.preferences.noteChosen(setting);
    }
    showTooltip("How long a recording is. The Record tab has its size and format.");
}

}  // namespace

void TransportBar::show(UiState& state, const Rect& place) {
    beginDocked("transport", place, {});
    fillRect(Rect::at(place.corner(), {place.width(), scaled(1)}), colour::line);
    BarRoom room({place.left + scaled(8), place.top + scaled(1), place.right - scaled(8), place.bottom});
    const bool isWide = place.width() >= scaled(940);
    const ImVec2 square{scaled(34), scaled(36)};
    const float tight = scaled(2);
    const float loose = scaled(12);
    const auto leftButton = [&](std::string_view command, ButtonLook look, float gap) {
        room.takeLeft(look.size, gap);
        showCommandButton(state, command, look);
    };
    const auto rightButton = [&](std::string_view command, ButtonLook look, float gap) {
        room.takeRight(look.size, gap);
        showCommandButton(state, command, look);
    };

    leftButton("rewind", {.icon = Icon::Rewind, .size = square, .isFlat = true}, tight);
    leftButton("step back", {.icon = Icon::StepBack, .size = square, .isFlat = true}, tight);
    leftButton("play",
               {.icon = state.settings().time.paused ? Icon::Play : Icon::Pause, .size = {scaled(46), square.y}},
               tight);
    leftButton("step", {.icon = Icon::Step, .size = square, .isFlat = true}, loose);
    const float fieldWidth = scaled(isWide ? 128 : 84);
    room.takeLeft({fieldWidth, 0}, loose);
    room.captionField("Generation", fieldWidth);
    showGeneration(state);

    rightButton("picture", {.icon = Icon::Camera, .size = square, .isFlat = true}, scaled(6));
    const bool isRecording = state.recording != nullptr;
    const std::string_view recordText = isRecording ? "Stop" : "Record";
    rightButton("record",
                {.icon = isRecording ? Icon::Stop : Icon::Record,
                 .text = isWide ? recordText : "",
                 .size = isWide ? ImVec2(scaled(90), square.y) : square,
                 .iconInk = colour::error},
                scaled(6));
    if (isWide) {
        room.takeRight({scaled(120), 0}, scaled(16));
        room.captionField("Video length", scaled(120));
        showVideoLength(state);
    }
    rightButton("unlimited", {.icon = Icon::Infinity, .size = square, .isFlat = true}, tight);
    room.takeRight({fieldWidth, 0}, loose);
    room.captionField("Speed", fieldWidth);
    {
        const DisabledIf disabled(state.settings().time.unlimited);
        showSettingControl(state, state.setting("time.speed"), isWide ? " a second" : "");
    }
    if (room.free().width() > scaled(40)) timeline_.show(state, room.free());
    ImGui::End();
}

void TransportBar::showGeneration(UiState& state) {
    if (state.takeRequest(Request::GoTo)) ImGui::SetKeyboardFocusHere();
    const std::string now = withSeparators(state.simulation().generation());
    if (const auto text = generation_.show("generation", now))
        state.later([text](UiState& s) { goToGeneration(s, *text); });
    const Command& command = commandNamed("go to");
    showTooltip("Generation " + now, keyLabelOf(command), command.help);
}

}  // namespace ember::ui
