#include "editor/pattern_preview.h"

#include <glm/common.hpp>
#include <glm/vec3.hpp>

#include <algorithm>
#include <cmath>

#include "core/world_plan.h"
#include "hashlife/block_counter.h"
#include "hashlife/tree_builder.h"

namespace ember::editor {
namespace {

constexpr int thumbnailSide = 96;

// The blocks of 2^level cells a side that hold the box, counted from the middle of a tree.
Box blocksHolding(const Box& cells, int level) {
    const Box centred = cells.moved(Point{} - middleOfTrees);
    return Box::spanning({centred.x >> level, centred.y >> level},
                         {(centred.right() - 1) >> level, (centred.bottom() - 1) >> level});
}

void fillSquare(Picture& picture, int left, int top, int side, glm::vec3 colour) {
    for (int y = top; y < top + side; ++y) {
        for (int x = left; x < left + side; ++x) {
            for (int channel = 0; channel < 3; ++channel)
                picture.bytes[3 * (y * picture.size.width + x) + channel] =
                    static_cast<std::uint8_t>(colour[channel]);
        }
    }
}

Picture thumbnailOf(const hashlife::Tree& tree, const Rule& rule) {
    constexpr glm::vec3 background(12, 11, 13);
    constexpr glm::vec3 alive(255, 170, 80);
    constexpr int border = 3;
    constexpr int room = thumbnailSide - 2 * border;
    constexpr int largestCell = 14;  // So that a block does not fill its picture.

    Picture picture{.size = {thumbnailSide, thumbnailSide}};
    picture.bytes.resize(3 * picture.size.area());
    fillSquare(picture, 0, 0, thumbnailSide, background);
    const Box cells = tree.summary().bounds;
    if (cells.empty()) return picture;

    int level = 0;
    while (std::max(blocksHolding(cells, level).width, blocksHolding(cells, level).height) > room) ++level;
    const Box blocks = blocksHolding(cells, level);
    const Point corner = middleOfTrees + Point{blocks.x << level, blocks.y << level};
    const auto [columns, rows] = blocks.extent();
    const auto counts = hashlife::BlockCounter(tree, tree, rule).countBlocks(corner, level, blocks.extent());
    const auto cellsIn = [](const hashlife::BlockCounter::Texel& count) {
        return count[0] + std::min(count[3], 0.2F);
    };
    const float fullest = cellsIn(*std::ranges::max_element(counts, {}, cellsIn));

    const int pitch = std::min(room / std::max(columns, rows), largestCell);
    const int gap = pitch >= 6 ? 2 : 0;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const float count = cellsIn(counts[row * columns + column]);
            if (count == 0) continue;
            // Even a lone cell must show, however far the pattern has shrunk.
            constexpr float faintest = 0.35F;
            const float light = glm::mix(faintest, 1.0F, std::sqrt(count / fullest));
            fillSquare(picture, (thumbnailSide - pitch * columns + gap) / 2 + column * pitch,
                       (thumbnailSide - pitch * rows + gap) / 2 + row * pitch, pitch - gap,
                       glm::mix(background, alive, light));
        }
    }
    return picture;
}

}  // namespace

Result<PatternPreview> previewOf(const Pattern& pattern) {
    TRY_ASSIGN(const WorldPlan plan, planWorld({.pattern = pattern}));
    const hashlife::Tree tree =
        hashlife::treeOf(*pattern.cells, plan.patternOffset, std::make_shared<hashlife::NodeStore>());
    return PatternPreview{.thumbnail = thumbnailOf(tree, plan.spec.rule),
                          .info = pattern.info,
                          .rule = plan.spec.rule.name,
                          .bounds = tree.summary().bounds,
                          .population = tree.summary().population};
}

}  // namespace ember::editor
