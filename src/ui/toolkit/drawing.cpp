#include "ui/toolkit/drawing.h"

#include <utf8/unchecked.h>

#include <algorithm>
#include <cfloat>
#include <cmath>

#include "core/text.h"

namespace ember::ui {
namespace {

// In bytes, of whole characters.
std::size_t lengthThatFits(std::string_view line, float width, Font font) {
    if (line.empty()) return 0;
    const char* end = line.data();
    fontOf(font)->CalcTextSizeA(sizeOf(font), width, 0, line.data(), line.data() + line.size(), &end);
    return end - line.data();
}

}  // namespace

void fillRect(const Rect& rect, ImU32 fill, float rounding) {
    ImGui::GetWindowDrawList()->AddRectFilled(rect.corner(), rect.farCorner(), ImGui::GetColorU32(fill), rounding);
}

void drawIcon(ImVec2 centre, Icon icon, ImU32 ink) {
    std::string character;
    utf8::unchecked::append(static_cast<char32_t>(icon), std::back_inserter(character));
    drawText(centre, character, ink, Font::Icons, {0.5F, 0.5F});
}

void drawText(ImVec2 at, std::string_view text, ImU32 ink, Font font, ImVec2 pivot) {
    if (text.empty()) return;
    const float left = pivot.x != 0 ? at.x - pivot.x * widthOf(text, font) : at.x;
    ImGui::GetWindowDrawList()->AddText(fontOf(font), sizeOf(font),
                                        {std::round(left), std::round(at.y - pivot.y * sizeOf(font))},
                                        ImGui::GetColorU32(ink), text.data(), text.data() + text.size());
}

float widthOf(std::string_view text, Font font) {
    if (text.empty()) return 0;
    return std::ceil(
        fontOf(font)->CalcTextSizeA(sizeOf(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x);
}

std::string wrapped(std::string_view text, float width) {
    const std::string whole = asUtf8(text);
    std::string lines;
    for (std::string_view rest : split(whole, '\n')) {
        while (true) {
            std::size_t length = lengthThatFits(rest, width, Font::Text);
            if (length >= rest.size()) break;
            const std::size_t blank = rest.rfind(' ', length);
            const bool breaksAtBlank = blank != std::string_view::npos && blank > 0;
            length = breaksAtBlank ? blank : std::max(length, firstCharacter(rest).size());
            lines.append(rest.substr(0, length)).push_back('\n');
            rest.remove_prefix(length + (breaksAtBlank ? 1 : 0));
        }
        lines.append(rest).push_back('\n');
    }
    lines.pop_back();
    return lines;
}

std::string fitted(std::string_view text, float width, Font font) {
    constexpr std::string_view ellipsis = "…";
    constexpr std::size_t longestLine = 1024;
    std::string line = printable(text.substr(0, longestLine));
    if (widthOf(line, font) <= width) return line;
    return line.substr(0, lengthThatFits(line, width - widthOf(ellipsis, font), font)).append(ellipsis);
}

}  // namespace ember::ui
