#include "ui/toolkit/theme.h"

#include <cmath>
#include <vector>

#include "core/embedded.h"
#include "gl/state.h"
#include "ui/toolkit/gui_memory.h"
#include "ui/toolkit/icons.h"

namespace ember::ui {
namespace {

void applyStyle(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowPadding = {12, 10};
    style.FramePadding = {7, 4};
    style.ItemSpacing = {6, 5};
    style.CellPadding = {5, 3};
    style.FrameRounding = style.GrabRounding = 3;
    style.PopupRounding = style.WindowRounding = 6;
    style.ScrollbarSize = 11;
    style.GrabMinSize = 18;  // Of a scroll bar.
    style.ScaleAllSizes(scale);
    style.WindowMinSize = {1, 1};
    style.DisabledAlpha = 0.4F;

    const auto paint = [&style](std::initializer_list<ImGuiCol> parts, ImU32 paintColour) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(paintColour);
    };
    paint({ImGuiCol_Text}, colour::text);
    paint({ImGuiCol_TextDisabled}, colour::dimText);
    paint({ImGuiCol_MenuBarBg, ImGuiCol_ScrollbarBg}, 0);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive}, colour::raised);
    paint({ImGuiCol_ModalWindowDimBg}, IM_COL32(0, 0, 0, 130));
    paint({ImGuiCol_Separator, ImGuiCol_Border}, colour::line);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header}, colour::field);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
           ImGuiCol_ScrollbarGrab},
          colour::hovered);
    paint({ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_TextSelectedBg, ImGuiCol_PlotHistogram},
          colour::dimAccent);

    paint({ImGuiCol_CheckMark}, colour::accent);
#if IMGUI_VERSION_NUM >= 19200
    // The keys belong to the commands, so ImGui's own cursor for the keyboard is never shown.
    paint({ImGuiCol_NavCursor}, 0);
#endif
}

// `ranges` are the characters to bake, as pairs of a first and a last. Later versions bake each when it is first
// shown.
void loadFont(std::string_view file, float size, const ImWchar* ranges) {
    const std::string_view font = embeddedFile(file).value_or("");
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.GlyphRanges = ranges;
    config.OversampleH = 2;
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(font.data()), static_cast<int>(font.size()), size,
                                               &config);
}

void loadFonts([[maybe_unused]] float pixelsPerUnit) {
    float density = 1;
#if IMGUI_VERSION_NUM < 19200
    // The glyphs are baked, so they are baked for the pixels and then scaled down to the window's units.
    density = pixelsPerUnit;
    ImGui::GetIO().FontGlobalScale = 1 / pixelsPerUnit;
#endif
    static constexpr std::array<ImWchar, 5> letters{
        0x0020, 0x052F,  // Latin, Greek and Cyrillic
        0x1E00, 0x22FF,  // Their rarer accents, punctuation, currencies and mathematical signs
        0};
    static constexpr std::array<ImWchar, 5> latin{0x0020, 0x00FF, u'…', u'…', 0};
    static const std::vector<ImWchar> icons = [] {
        std::vector<ImWchar> ranges;
        for (const Icon icon : everyIcon) ranges.insert(ranges.end(), 2, static_cast<ImWchar>(icon));
        ranges.push_back(0);
        return ranges;
    }();
    // In the order of `Font`.
    loadFont("Roboto-Regular.ttf", sizeOf(Font::Text) * density, letters.data());
    loadFont("Roboto-Regular.ttf", sizeOf(Font::Small) * density, latin.data());
    loadFont("MaterialIcons-Regular.ttf", sizeOf(Font::Icons) * density, icons.data());
}

}  // namespace

void applyTheme(float scale, float pixelsPerUnit) {
    guiMemory().scale = scale;
    applyStyle(scale);
    loadFonts(pixelsPerUnit);
}

float scaled(float length) {
    return std::round(length * guiMemory().scale);
}

ImFont* fontOf(Font font) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

float sizeOf(Font font) {
    constexpr std::array<float, 3> sizes{15, 13, 20};
    return scaled(sizes.at(static_cast<std::size_t>(font)));
}

void fillWithBackground(unsigned framebuffer) {
    const ImVec4 fill = ImColor(colour::background);
    gl::fillFramebuffer(framebuffer, {fill.x, fill.y, fill.z, fill.w});
}

}  // namespace ember::ui
