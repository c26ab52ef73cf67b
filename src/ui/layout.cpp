#include "ui/layout.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"

namespace ember::ui {
namespace {

Layout partsFor(const UiState& state) {
    const auto [width, height] = ImGui::GetIO().DisplaySize;
    if (!state.interfaceShown) return {.picture = {0, 0, width, height}};
    const float top = scaled(29);
    const float status = height - scaled(25);
    const float transport = status - scaled(52);
    const float bottom = std::max(transport, top + 1);
    const float left = scaled(54);
    // In a small window the picture keeps at least this share.
    constexpr float leastShareOfPicture = 0.3F;
    const float widest = std::max(std::round((1 - leastShareOfPicture) * width) - left, 0.0F);
    const float inspector = state.preferences.inspectorShown
                                ? std::min(scaled(static_cast<float>(state.preferences.inspectorWidth)), widest)
                                : 0;
    const float right = std::max(width - inspector, left + 1);
    return {.menuBar = {0, 0, width, top},
            .tools = {0, top, left, bottom},
            .picture = {left, top, right, bottom},
            .inspector = {right, top, width, bottom},
            .transportBar = {0, transport, width, status},
            .statusBar = {0, status, width, height}};
}

}  // namespace

Layout Layout::of(const UiState& state) {
    Layout layout = partsFor(state);
    const Rect& room = layout.picture;
    layout.pictureAsShown = room;
    if (!state.recording) return layout;
    const glm::vec2 shape = render::toVector(state.recording->size);
    const glm::vec2 size = shape * std::min(room.width() / shape.x, room.height() / shape.y);
    layout.pictureAsShown =
        Rect::at({room.centre().x - size.x / 2, room.centre().y - size.y / 2}, {size.x, size.y});
    return layout;
}

Box inPixels(const Rect& place) {
    const auto pixels = [](float length) {
        return std::llround(length * ImGui::GetIO().DisplayFramebufferScale.x);
    };
    const auto side = [&](float length) {
        return std::clamp<std::int64_t>(pixels(length), 1, limits::pictureSide);
    };
    return {pixels(place.left), pixels(place.top), side(place.width()), side(place.height())};
}

Box upsideDown(const Box& pixels, Extent framebuffer) {
    return {pixels.x, framebuffer.height - pixels.bottom(), pixels.width, pixels.height};
}

}  // namespace ember::ui
