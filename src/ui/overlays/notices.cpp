#include "ui/overlays/notices.h"

#include <algorithm>
#include <cmath>

#include "ui/commands/command.h"
#include "ui/commands/plain_words.h"
#include "ui/commands/warnings.h"
#include "ui/number_text.h"
#include "ui/toolkit/widgets.h"

namespace ember::ui {
namespace {

struct Card {
    std::string_view name;
    const Message& message;
    Icon icon;
    ImU32 ink;
    bool canBeClosed = false;
    std::optional<double> share;  // For a bar of progress.
    float leastTextWidth = 0;     // Keeps the buttons still beside a text that changes.
};

Card cardOf(std::string_view name, const Message& message) {
    switch (message.kind) {
        case Message::Kind::Warning: return {name, message, Icon::Warning, colour::warning, true};
        case Message::Kind::Error: return {name, message, Icon::Error, colour::error, true};
        case Message::Kind::Note: break;
    }
    return {name, message, Icon::Note, colour::dimText, !message.remedies.empty()};
}

// Shows the card at the top or the bottom of `room`, and takes its place from that. Returns whether it was closed.
bool showCard(UiState& state, const Card& card, bool atTop, Rect& room) {
    constexpr std::size_t longestText = 1200;
    const std::string text = asSentence(card.message.text.substr(0, longestText));
    const float margin = scaled(8);
    const float gap = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 padding{scaled(10), scaled(7)};
    const float iconWidth = sizeOf(Font::Icons) + gap;
    const ButtonLook close{.icon = Icon::Close, .isFlat = true};
    float buttonsWidth = card.canBeClosed ? sizeOf(close).x + gap : 0;
    for (const Remedy& remedy : card.message.remedies)
        buttonsWidth += sizeOf(ButtonLook{.text = remedy.label}).x + gap;

    // In a narrow picture the buttons go below the text.
    const float widest = std::min(room.width() - 2 * margin, scaled(860)) - 2 * padding.x - iconWidth;
    const bool isOneRow = widest - buttonsWidth >= scaled(200);
    const float wrapWidth = std::max(isOneRow ? widest - buttonsWidth - gap : widest, scaled(60));
    const ImVec2 textSize = ImGui::CalcTextSize(wrapped(text, wrapWidth).c_str());
    const float textWidth = std::max(textSize.x, std::min(card.leastTextWidth, wrapWidth));
    const float buttonHeight = sizeOf(close).y;
    const float rowHeight = std::max(textSize.y, buttonHeight);
    const ImVec2 inner{
        iconWidth + (isOneRow ? textWidth + gap + buttonsWidth : std::max(textWidth, buttonsWidth)),
        rowHeight + (isOneRow || buttonsWidth == 0 ? 0 : buttonHeight + gap) + (card.share ? scaled(11) : 0)};
    const ImVec2 size{inner.x + 2 * padding.x, inner.y + 2 * padding.y};
    const Rect place = Rect::at(
        {std::round(room.centre().x - size.x / 2), atTop ? room.top + margin : room.bottom - margin - size.y},
        size);
    if (atTop) {
        room.top = place.bottom;
    } else {
        room.bottom = place.top;
    }

    ImGui::PushStyleColor(ImGuiCol_Border, card.message.kind == Message::Kind::Note ? colour::line : card.ink);
    beginFloating(fmt::format("notice {}", card.name).c_str(), place.corner(), {}, size, buttonsWidth > 0);
    ImGui::PopStyleColor();
    const ImVec2 start{place.left + padding.x, place.top + padding.y};
    drawIcon({start.x + sizeOf(Font::Icons) / 2, start.y + rowHeight / 2}, card.icon, card.ink);
    ImGui::SetCursorScreenPos({start.x + iconWidth, std::round(start.y + (rowHeight - textSize.y) / 2)});
    showText(text, colour::text, wrapWidth);
    noteControl(fmt::format("notice {}", card.name), text);

    ImVec2 next{place.right - padding.x - buttonsWidth + gap,
                std::round(start.y + (isOneRow ? (rowHeight - buttonHeight) / 2 : rowHeight + gap))};
    bool isClosed = false;
    for (const Remedy& remedy : card.message.remedies) {
        ImGui::SetCursorScreenPos(next);
        if (showButton(remedy.label, {.text = remedy.label, .isLit = &remedy == &card.message.remedies.front()})) {
            state.later(remedy.run);
            isClosed = card.name == "message";
        }
        next.x = Rect::ofLastItem().right + gap;
    }
    if (card.canBeClosed) {
        ImGui::SetCursorScreenPos(next);
        isClosed |= showButton(fmt::format("close {}", card.name), close);
    }
    if (card.share) {
        ImGui::SetCursorScreenPos({start.x, place.bottom - padding.y - scaled(6)});
        showProgressBar(card.share, 0);
    }
    ImGui::End();
    return isClosed;
}

void showRecording(UiState& state, Rect& room) {
    const engine::Recording& recording = *state.recording;
    const double length = state.settings().capture.seconds;
    Message message{.text = fmt::format("Recording: {:.1f}{} s, {} frames, {:.1f} MB", recording.seconds(),
                                        length > 0 ? fmt::format(" of {:g}", length) : "", recording.frames(),
                                        static_cast<double>(recording.bytes()) / 1e6)};
    if (state.interfaceShown) message.remedies = {remedyBy("Stop", "record")};
    Card card{.name = "recording",
              .message = message,
              .icon = Icon::Record,
              .ink = colour::error,
              .leastTextWidth = scaled(280)};
    if (length > 0) card.share = recording.seconds() / length;
    showCard(state, card, true, room);
}

void showSeek(UiState& state, Rect& room) {
    const editor::Editor::Seek seek = *state.editor.seek();
    const Message message{.text = "Going to generation " + withSeparators(seek.to),
                          .remedies = {remedyBy("Cancel", "cancel seek")}};
    const double share = static_cast<double>(state.simulation().generation() - seek.from) /
                         static_cast<double>(std::max<std::int64_t>(seek.to - seek.from, 1));
    showCard(state,
             {.name = "seek", .message = message, .icon = Icon::History, .ink = colour::accent, .share = share},
             true, room);
}

bool hasFaded(const Message& message) {
    const bool asksForThought = message.kind != Message::Kind::Note || !message.remedies.empty();
    return !message.stays && message.age.seconds() > (asksForThought ? 15 : 8);
}

}  // namespace

void Notices::show(UiState& state, const Rect& wholeRoom) {
    Rect room = wholeRoom;
    if (state.recording) showRecording(state, room);
    if (state.editor.seek()) showSeek(state, room);
    if (const Message& message = state.message; !message.text.empty() && !hasFaded(message)) {
        if (showCard(state, cardOf("message", message), message.kind != Message::Kind::Note, room))
            state.message = {};
    }
    if (!state.interfaceShown) return;
    const world::WorldId world = state.simulation().provenance().world;
    for (const auto& [name, warning] : standingWarnings(state)) {
        if (!dismissed_.contains({world, name}) && showCard(state, cardOf(name, warning), true, room))
            dismissed_.emplace(world, name);
    }
}

}  // namespace ember::ui
