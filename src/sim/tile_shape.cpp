#include "sim/tile_shape.h"

#include "core/text.h"

namespace ember::sim {

Result<TileShape> TileShape::parse(std::string_view text) {
    std::string_view rest = text;
    const bool strip = consumePrefix(rest, "strip-");
    const bool named = strip || consumePrefix(rest, "block-");
    std::vector<int> numbers;
    for (const std::string_view part : split(rest, 'x')) numbers.push_back(parseNumber<int>(part).value_or(0));
    if (!named || numbers.size() != 3) {
        return badInput("bad tile shape {}: write it as block-256x8x16 or strip-2x4x32", quote(text));
    }
    return TileShape{strip ? Form::Strip : Form::Block, numbers[0], numbers[1], numbers[2]};
}

TileShape TileShape::defaultFor(const gl::DeviceInfo& device) {
    return device.software ? TileShape{Form::Strip, 1, 6, 31} : TileShape{Form::Block, 384, 12, 17};
}

std::string TileShape::text() const {
    return fmt::format("{}-{}x{}x{}", form == Form::Strip ? "strip" : "block", width, rows, generations);
}

Status TileShape::check(const gl::DeviceInfo& device) const {
    const bool strip = form == Form::Strip;
    constexpr int sharedBytesEach = 48;
    const int widest = strip ? 4 : std::min(device.groupInvocations, device.sharedBytes / sharedBytesEach);
    const int deepest = strip ? 32 : 64;
    if (width < 1 || width > widest || rows < 2 || rows > 30 || rows % 2 != 0 || generations < 1 ||
        generations > deepest) {
        return badInput(
            "tile shape {} needs a width up to {}, an even number of rows up to 30, and up to {} generations",
            text(), widest, deepest);
    }
    if (!strip && width / 2 * rows <= 2 * generations) return badInput("tile shape {} would be all halo", text());
    return {};
}

TileShape TileShape::scaledFor(int gates, int planes) const {
    TileShape shape = *this;
    if (form == Form::Block) {
        shape.rows = std::max(rows / planes / 2 * 2, 2);
        shape.generations = std::max(generations * shape.rows / rows, 1);
        return shape;
    }
    // Rough instruction counts. A strip may grow to one and a half times its length for Life.
    const auto length = [](const TileShape& s, int ruleGates, int rulePlanes) {
        return s.rows * (4 * s.width + 1) * (s.generations * (ruleGates + 8 * rulePlanes) + 30 * rulePlanes);
    };
    const int longest = std::max(length(*this, 14, 1) * 3 / 2, 4000);
    while (length(shape, gates, planes) > longest && shape.generations > 1) {
        if (shape.width > 1) {
            shape.width /= 2;
        } else if (shape.generations > 17 || shape.rows <= 4) {
            shape.generations = ceilDiv(shape.generations, 2);
        } else {
            shape.rows = ceilDiv(shape.rows, 4) * 2;
        }
    }
    return shape;
}

}  // namespace ember::sim
