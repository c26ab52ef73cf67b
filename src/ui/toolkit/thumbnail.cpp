#include "ui/toolkit/thumbnail.h"

namespace ember::ui {

Thumbnail::Thumbnail(const Picture& picture) : texture_("thumbnail", {.format = GL_RGBA8, .size = picture.size}) {
    texture_.upload(GL_RGB, std::as_bytes(std::span(picture.bytes)));
}

void Thumbnail::draw(const Rect& place) const {
    // The type of an id differs between versions of ImGui.
    // NOLINTNEXTLINE(performance-no-int-to-ptr)
    const auto id = (ImTextureID)(std::uintptr_t)texture_.id();
    ImGui::GetWindowDrawList()->AddImage(id, place.corner(), place.farCorner(), {0, 0}, {1, 1},
                                         ImGui::GetColorU32(IM_COL32_WHITE));
}

}  // namespace ember::ui
