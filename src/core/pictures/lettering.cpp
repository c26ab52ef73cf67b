#include "core/pictures/lettering.h"

#include <stb_truetype.h>
#include <utf8/unchecked.h>

#include <algorithm>
#include <cmath>

#include "core/embedded.h"
#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

stbtt_fontinfo fontIn(std::string_view file) {
    stbtt_fontinfo font{};
    stbtt_InitFont(&font, reinterpret_cast<const unsigned char*>(embeddedFile(file).value_or("").data()), 0);
    return font;
}

const stbtt_fontinfo& fontOf(bool isHeavy) {
    static const stbtt_fontinfo regular = fontIn("Roboto-Regular.ttf");
    static const stbtt_fontinfo heavy = fontIn("Roboto-Black.ttf");
    return isHeavy ? heavy : regular;
}

// A tab counts as a blank, and the carriage return of a Windows line end is dropped.
std::u32string charactersOf(std::string_view text) {
    const std::string valid = asUtf8(text);
    std::u32string characters;
    utf8::unchecked::utf8to32(valid.begin(), valid.end(), std::back_inserter(characters));
    std::erase(characters, U'\r');
    std::ranges::replace(characters, U'\t', U' ');
    return characters;
}

struct PlacedGlyph {
    int glyph = 0;
    float withinPixel = 0;  // How far its pen position is past a whole pixel.
    Box ink;
};

struct TextLayout {
    float scale = 0;  // From the font's units to pixels.
    std::vector<PlacedGlyph> glyphs;
    Box bounds;
};

void layOutLine(const std::u32string& line, int baseline, const TextStyle& style, TextLayout& layout) {
    const stbtt_fontinfo& font = fontOf(style.isHeavy);
    std::vector<std::pair<int, float>> pens;  // Each glyph, and where it starts.
    float width = 0;
    for (const char32_t character : line) {
        const int glyph = stbtt_FindGlyphIndex(&font, static_cast<int>(character));
        int advance = 0;
        stbtt_GetGlyphHMetrics(&font, glyph, &advance, nullptr);
        // An accent that is a character of its own has no advance, and stays on its letter.
        if (!pens.empty() && advance > 0) {
            width += layout.scale * static_cast<float>(stbtt_GetGlyphKernAdvance(&font, pens.back().first, glyph));
            width += static_cast<float>(style.tracking * style.em);
        }
        pens.emplace_back(glyph, width);
        width += layout.scale * static_cast<float>(advance);
    }

    const float start = style.isCentred ? -std::round(width / 2) : 0;
    layout.bounds = layout.bounds.united({std::llround(start), baseline, std::llround(width) + 1, 1});
    for (const auto& [glyph, pen] : pens) {
        const float pixel = std::floor(start + pen);
        const float within = start + pen - pixel;
        int left = 0, top = 0, right = 0, bottom = 0;
        stbtt_GetGlyphBitmapBoxSubpixel(&font, glyph, layout.scale, layout.scale, within, 0, &left, &top, &right,
                                        &bottom);
        const Box ink = Box{left, top, right - left, bottom - top}.moved({std::llround(pixel), baseline});
        if (ink.empty()) continue;
        layout.glyphs.push_back({glyph, within, ink});
        layout.bounds = layout.bounds.united(ink);
    }
}

TextLayout layOutText(std::string_view text, const TextStyle& style) {
    const stbtt_fontinfo& font = fontOf(style.isHeavy);
    TextLayout layout{.scale = stbtt_ScaleForMappingEmToPixels(&font, static_cast<float>(style.em))};
    int ascent = 0, descent = 0;
    stbtt_GetFontVMetrics(&font, &ascent, &descent, nullptr);
    const auto inPixels = [&](int units) {
        return static_cast<int>(std::ceil(layout.scale * static_cast<float>(units)));
    };
    int top = 0;
    for (const std::string_view line : split(text, '\n')) {
        layOutLine(charactersOf(line), top + inPixels(ascent), style, layout);
        top += inPixels(ascent - descent);
    }
    layout.bounds = layout.bounds.united({0, 0, 1, top});
    return layout;
}

}  // namespace

Status checkLettering(std::string_view what, std::string_view text) {
    const std::u32string characters = charactersOf(text);
    if (characters.size() > limits::letters)
        return badInput("{} may have at most {} characters", what, limits::letters);
    for (const char32_t character : characters) {
        const auto hasIt = [character](bool isHeavy) {
            return stbtt_FindGlyphIndex(&fontOf(isHeavy), static_cast<int>(character)) != 0;
        };
        if (character == U'\n' || (character >= U' ' && hasIt(false) && hasIt(true))) continue;
        std::string shown;
        utf8::unchecked::append(character, std::back_inserter(shown));
        return badInput(
            "{} has the character {} (U+{:04X}), which the font lacks; it has Latin, Greek and Cyrillic", what,
            quote(shown), static_cast<std::uint32_t>(character));
    }
    return {};
}

Extent sizeOfLettering(std::string_view text, const TextStyle& style) {
    return layOutText(text, style).bounds.extent();
}

Coverage letteringOf(std::string_view text, const TextStyle& style) {
    const TextLayout layout = layOutText(text, style);
    Coverage coverage{.size = layout.bounds.extent()};
    coverage.shares.resize(coverage.size.area());
    for (const auto& [glyph, withinPixel, ink] : layout.glyphs) {
        const auto [width, height] = ink.extent();
        std::vector<std::uint8_t> shares(ink.extent().area());
        stbtt_MakeGlyphBitmapSubpixel(&fontOf(style.isHeavy), shares.data(), width, height, width, layout.scale,
                                      layout.scale, withinPixel, 0, glyph);
        // The boxes of neighbouring glyphs may overlap.
        const Point corner = ink.corner() - layout.bounds.corner();
        for (std::int64_t i = 0; i < std::ssize(shares); ++i) {
            std::uint8_t& share =
                coverage.shares[(corner.y + i / width) * coverage.size.width + corner.x + i % width];
            share = std::max(share, shares[i]);
        }
    }
    return coverage;
}

}  // namespace ember
