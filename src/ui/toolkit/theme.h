// The colours, fonts and measures of the interface.
#pragma once

#include <imgui.h>

#include <array>

namespace ember::ui {

namespace colour {

inline constexpr ImU32 background = IM_COL32(24, 23, 26, 255);
inline constexpr ImU32 sunken = IM_COL32(15, 14, 17, 255);
inline constexpr ImU32 raised = IM_COL32(36, 35, 40, 255);  // Menus, dialogs, and what floats over the picture.
inline constexpr ImU32 field = IM_COL32(49, 47, 54, 255);
inline constexpr ImU32 hovered = IM_COL32(68, 65, 74, 255);
inline constexpr ImU32 line = IM_COL32(58, 56, 64, 255);
inline constexpr ImU32 text = IM_COL32(232, 228, 224, 255);
inline constexpr ImU32 dimText = IM_COL32(158, 154, 160, 255);
inline constexpr ImU32 accent = IM_COL32(255, 150, 60, 255);
inline constexpr ImU32 dimAccent = IM_COL32(122, 62, 26, 255);
inline constexpr ImU32 good = IM_COL32(140, 220, 150, 255);
inline constexpr ImU32 warning = IM_COL32(255, 205, 90, 255);
inline constexpr ImU32 error = IM_COL32(255, 120, 105, 255);
inline constexpr ImU32 mark = IM_COL32(115, 204, 255, 255);  // As the selection in the picture.

}  // namespace colour

enum class Font { Text, Small, Icons };

// Gives the current ImGui context its style and fonts.
void applyTheme(float scale, float pixelsPerUnit);

// A length of the design, which is made for a scale of 1, in the window's units.
float scaled(float length);
ImFont* fontOf(Font font);
float sizeOf(Font font);

// Binds a framebuffer and fills it with the background. The bars and the inspector draw none of their own, because
// a software renderer clears far more quickly than it blends.
void fillWithBackground(unsigned framebuffer);

}  // namespace ember::ui
