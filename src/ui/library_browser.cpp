#include "ui/library_browser.h"

#include <glm/gtc/type_precision.hpp>

#include "core/files/library.h"
#include "core/stamp.h"
#include "ui/widgets.h"

namespace ember::ui {
namespace {

gl::Texture previewOf(const Pattern& pattern) {
    constexpr int side = 128;
    const CellGrid cells = *stampOf(*pattern.cells);
    const Extent size = cells.size();
    const int span = std::max({size.width, size.height, 7}) + 2;
    std::vector<glm::u8vec4> texels(std::size_t{side} * side, {12, 11, 12, 255});
    // Cell by cell, so that none is lost however far the pattern shrinks.
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const glm::ivec2 first =
                (glm::ivec2(2 * x - size.width, 2 * y - size.height) + span) * side / (2 * span);
            const int width = std::max(side / span - 1, 1);
            for (int i = 0; cells.state(x, y) != 0 && i < width * width; ++i)
                texels[(first.y + i / width) * side + first.x + i % width] = {255, 160, 70, 255};
        }
    }
    gl::Texture texture("library.preview", {.format = GL_RGBA8, .size = {side, side}});
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, side, side, GL_RGBA, GL_UNSIGNED_BYTE, texels.data());
    return texture;
}

}  // namespace

void LibraryBrowser::show(Actions& actions) {
    if (ImGui::RadioButton("stamp it", !opens_)) opens_ = false;
    ImGui::SameLine();
    if (ImGui::RadioButton("open it alone", opens_)) opens_ = true;
    const float side = (ImGui::GetContentRegionAvail().x - 4 * ImGui::GetStyle().ItemSpacing.x) / 5;
    for (std::size_t i = 0; i < patternLibrary().size(); ++i) {
        const Pattern& pattern = patternLibrary()[i].pattern;
        if (previews_.size() == i) previews_.push_back(previewOf(pattern));
        if (i % 5 != 0) ImGui::SameLine();
        // The type of an id differs between versions of ImGui.
        // NOLINTNEXTLINE(performance-no-int-to-ptr)
        ImGui::Image((ImTextureID)(std::uintptr_t)previews_[i].id(), {side, side});
        showTooltip(fmt::format("{}\n{}", patternLibrary()[i].name, pattern.info.comments.at(0)));
        if (!ImGui::IsItemClicked()) continue;
        if (opens_) {
            actions.change(
                [&](engine::Engine& engine) { return engine.open(engine::Scene{.world = {.pattern = pattern}}); });
        } else {
            actions.pickUp(pattern);
        }
    }
}

}  // namespace ember::ui
