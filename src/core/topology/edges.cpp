#include "core/topology/edges.h"

#include <algorithm>

#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

constexpr std::string_view sidewaysWord = "-sideways";

// Gives edges that are joined in the same way the same value.
Edges normalised(Edges edges) {
    if (edges.kind == Edges::Klein && edges.shift != 0) edges.shift = 1;  // As in Golly.
    if (edges.kind == Edges::Wrap && edges.shift == 0) edges.isSideways = false;
    return edges;
}

std::string shiftText(int shift) {
    return shift == 0 ? "" : fmt::format("{:+}", shift);
}

// Takes "+5" or "-5" off the end of the text. It is 0 if there is none, and empty if it is no such number.
std::optional<int> takeShift(std::string_view& text) {
    const std::size_t sign = text.find_last_of("+-");
    if (sign == std::string_view::npos || sign + 1 == text.size() || !isDigit(text[sign + 1])) return 0;
    const std::optional<int> shift = parseNumber<int>(text.substr(sign));
    text = text.substr(0, sign);
    return shift && *shift > -limits::gridSide && *shift < limits::gridSide ? shift : std::nullopt;
}

// The width or the height in a suffix: "30", "30*", "30+5" or "30*+1".
struct SuffixSide {
    int length = 0;
    bool isTwisted = false;
    int shift = 0;
};

Result<SuffixSide> parseSuffixSide(std::string_view text) {
    const std::optional<int> shift = takeShift(text);
    const bool isTwisted = trimmed(text).ends_with('*');
    const int length = parseNumber<int>(isTwisted ? text.substr(0, text.rfind('*')) : text).value_or(-1);
    if (!shift || length < 0 || length > limits::gridSide)
        return badInput("a grid has a width and a height of at most {}, as in :T30,20", limits::gridSide);
    return SuffixSide{length, isTwisted, length == 0 ? *shift : *shift % length};
}

Result<Edges> edgesOfSuffix(Edges::Kind kind, const SuffixSide& width, const SuffixSide& height) {
    const int shift = width.shift + height.shift;
    if (width.shift != 0 && height.shift != 0) return badInput("only one pair of edges can have a shift");
    if ((width.isTwisted || height.isTwisted) && (kind != Edges::Klein || width.isTwisted == height.isTwisted))
        return badInput("a star marks the one twisted pair of edges of a Klein bottle, as in :K30*,20");
    if (width.length == 0 || height.length == 0) {
        if ((kind != Edges::Wrap && kind != Edges::Dead) || shift != 0)
            return badInput("a side of 0 is endless, which only :T and :P with no shift can be");
        return Edges(kind == Edges::Wrap ? Edges::Tube : Edges::Strip, height.length == 0);
    }
    if (kind == Edges::Wrap) return Edges(kind, height.shift != 0, shift);
    if (kind == Edges::Klein && (width.isTwisted ? height : width).shift == 0)
        return normalised({kind, !width.isTwisted, shift});
    if (shift != 0) return badInput("only a torus, or the twisted edges of a Klein bottle, can have a shift");
    return Edges(kind);
}

}  // namespace

Axes Edges::growing() const {
    if (kind == Tube || kind == Strip) return {!isSideways, isSideways};
    return {kind == Grow, kind == Grow};
}

std::string nameOf(Edges edges) {
    return fmt::format("{}{}{}", edgeNames.at(edges.kind), edges.isSideways ? sidewaysWord : "",
                       shiftText(edges.shift));
}

Result<Edges> parseEdges(std::string_view what, std::string_view text) {
    const std::string lower = lowerCase(trimmed(text));
    std::string_view name = lower;
    const std::optional<int> shift = takeShift(name);
    const bool isSideways = name.ends_with(sidewaysWord);
    if (isSideways) name.remove_suffix(sidewaysWord.size());
    TRY_ASSIGN(const std::size_t index, choiceAmong(what, name == lower ? text : name, edgeNames));
    const auto kind = static_cast<Edges::Kind>(index);
    const bool mayShift = kind == Edges::Wrap || kind == Edges::Klein;
    if (!shift || (*shift != 0 && !mayShift))
        return badInput("{}: only wrap and klein take a shift, of less than {} cells", what, limits::gridSide);
    if (isSideways && !mayShift && kind != Edges::Tube && kind != Edges::Strip)
        return badInput("{}: only wrap, klein, tube and strip can be sideways", what);
    return normalised({kind, isSideways, *shift});
}

Status checkEdges(Edges edges, Extent size) {
    const int shiftedSide = edges.isSideways ? size.height : size.width;
    if (edges.kind == Edges::Sphere && size.width != size.height)
        return badInput("a sphere needs a square grid, and this one is {}x{}", size.width, size.height);
    if (edges.kind == Edges::Klein && edges.shift != 0 && shiftedSide % 2 != 0)
        return badInput("a Klein bottle with a shift needs twisted edges of an even length, not {}", shiftedSide);
    return {};
}

Extent sizeToSuit(Edges edges, Extent size) {
    const int longest = std::max(size.width, size.height);
    if (edges.kind == Edges::Sphere) return {longest, longest};
    int& shiftedSide = edges.isSideways ? size.height : size.width;
    if (edges.kind == Edges::Klein && edges.shift != 0) shiftedSide += shiftedSide % 2;
    return size;
}

std::string BoundedGrid::text() const {
    const Axes endless = edges.growing();
    if (edges == Edges::Grow) return "";
    if (edges == Edges::Sphere) return fmt::format(":S{}", size.width);
    constexpr std::string_view kindLetters = "TP KCSTP";  // In the order of Edges::Kind.
    const std::string marks = (edges.kind == Edges::Klein ? "*" : "") + shiftText(edges.shift);
    return fmt::format(":{}{}{},{}{}", kindLetters[edges.kind], endless.across ? 0 : size.width,
                       edges.isSideways ? "" : marks, endless.down ? 0 : size.height,
                       edges.isSideways ? marks : "");
}

Result<std::optional<BoundedGrid>> parseGridSuffix(std::string_view suffix, int shortestSide) {
    const std::string text = lowerCase(trimmed(suffix));
    if (text.empty() || text == "t" || text == "p") return {std::nullopt};
    constexpr std::string_view kindLetters = "tp kcs";  // In the order of Edges::Kind.
    const std::size_t kind = kindLetters.find(text[0]);
    const auto sides = split(std::string_view(text).substr(1), ',');
    if (kind == std::string_view::npos || sides.size() > 2) {
        return badInput(
            "a grid is written :T30,20 (torus), :P30,20 (dead edges), :K30*,20 (Klein bottle), :C30,20 "
            "(cross-surface) or :S30 (sphere)");
    }
    TRY_ASSIGN(SuffixSide width, parseSuffixSide(sides.front()));
    SuffixSide height{.length = width.length};
    if (sides.size() == 2) {
        TRY_ASSIGN(height, parseSuffixSide(sides.back()));
    }
    if (kind == Edges::Wrap || kind == Edges::Dead) {
        width.length = std::max(width.length, shortestSide);
        height.length = std::max(height.length, shortestSide);
    }
    TRY_ASSIGN(const Edges edges, edgesOfSuffix(static_cast<Edges::Kind>(kind), width, height));
    const Extent size{width.length, height.length};
    if (size == Extent{}) return {std::nullopt};
    TRY(checkEdges(edges, size));
    return {BoundedGrid{size, edges}};
}

}  // namespace ember
