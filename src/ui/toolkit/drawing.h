// Shapes and text at places of the caller's choice, in the current ImGui window. Users' text is always shown as it
// is, and never read as a format string or a label.
#pragma once

#include <string>

#include "ui/toolkit/icons.h"
#include "ui/toolkit/theme.h"

namespace ember::ui {

// In the window's units, from its top left.
struct Rect {
    float left = 0;
    float top = 0;
    float right = 0;
    float bottom = 0;

    static Rect at(ImVec2 corner, ImVec2 size) {
        return {corner.x, corner.y, corner.x + size.x, corner.y + size.y};
    }
    static Rect ofLastItem() { return at(ImGui::GetItemRectMin(), ImGui::GetItemRectSize()); }

    float width() const { return right - left; }
    float height() const { return bottom - top; }
    ImVec2 corner() const { return {left, top}; }
    ImVec2 farCorner() const { return {right, bottom}; }
    ImVec2 size() const { return {width(), height()}; }
    ImVec2 centre() const { return {(left + right) / 2, (top + bottom) / 2}; }
    Rect padded(float by) const { return {left - by, top - by, right + by, bottom + by}; }
    bool contains(ImVec2 point) const {
        return point.x >= left && point.x < right && point.y >= top && point.y < bottom;
    }
};

// These are fainter while the controls are disabled.
void fillRect(const Rect& rect, ImU32 fill, float rounding = 0);
void drawIcon(ImVec2 centre, Icon icon, ImU32 ink);
// `pivot` is the point of the text, from 0 to 1 each way, that comes to lie at `at`.
void drawText(ImVec2 at, std::string_view text, ImU32 ink, Font font = Font::Text, ImVec2 pivot = {});

float widthOf(std::string_view text, Font font = Font::Text);
// The text as UTF-8, broken at blanks into lines no wider than this. ImGui's own wrapping would also break a number
// at its commas, and a file's name at its dot.
std::string wrapped(std::string_view text, float width);
// The text as one line of UTF-8, which ends in an ellipsis if it would be wider than this.
std::string fitted(std::string_view text, float width, Font font = Font::Text);

}  // namespace ember::ui
