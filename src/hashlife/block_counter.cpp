#include "hashlife/block_counter.h"

#include <bit>
#include <cmath>

namespace ember::hashlife {

// The texels that are being filled.
struct BlockCounter::Sheet {
    int level;
    Box blocks;
    std::vector<Texel> texels = std::vector<Texel>(blocks.extent().area());
    // The first block of each pair of squares that has been filled in whole. Others like it are copied from there.
    Memo<Point> filledAt{};

    Texel* at(Point block) { return &texels[block.y * blocks.width + block.x]; }
    void set(Point block, const Changes& c) {
        *at(block) = {static_cast<float>(c.alive), static_cast<float>(c.born), static_cast<float>(c.died),
                      static_cast<float>(c.fading)};
        if (c.colour == Changes().colour) return;
        long mean = 0;
        for (const float sum : c.colour)
            mean = mean << 8 | std::min(std::lround(sum / static_cast<float>(c.alive)), 255L);
        at(block)->back() = static_cast<float>(mean);
    }
};

BlockCounter::BlockCounter(Tree now, Tree before, const Rule& rule)
    : now_(std::move(now)), before_(std::move(before)), states_(rule.states), file_(rule.file()) {}

Changes BlockCounter::total() {
    const int level = std::max(now_.level(), before_.level());
    return count(now_.rootAt(level), before_.rootAt(level));
}

std::vector<BlockCounter::Texel> BlockCounter::countBlocks(Point corner, int level, Extent blocks) {
    Sheet sheet{level, Box::at({}, blocks)};
    const int rootLevel = std::max({now_.level(), before_.level(), level + 1});
    const Point offset = Tree::cornerAt(rootLevel) - corner;
    fill(sheet, now_.rootAt(rootLevel), before_.rootAt(rootLevel), rootLevel,
         {offset.x / sideOf(level), offset.y / sideOf(level)});
    return std::move(sheet.texels);
}

Changes BlockCounter::countStatesInLeaves(Id now, Id before, const Box& part) const {
    const NodeStore& store = *now_.store();
    const auto stateAt = [&store](Id leaf, std::int64_t x, std::int64_t y) {
        int code = 0;
        for (int plane = 0; leaf != 0; leaf = store.leaf(leaf).higherPlanes, ++plane)
            code |= (store.leaf(leaf).rows[y] >> x & 1) << plane;
        return stateOfCode(code);
    };
    Changes changes;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        for (std::int64_t x = part.x; x < part.right(); ++x) {
            const int state = stateAt(now, x, y);
            if (now != before && state != stateAt(before, x, y)) ++(state != 0 ? changes.born : changes.died);
            if (state == 0) continue;
            ++changes.alive;
            for (int channel = 0; channel < 3; ++channel)
                changes.colour[channel] += static_cast<float>(file_->colours[state] >> (16 - 8 * channel) & 0xff);
        }
    }
    return changes;
}

Changes BlockCounter::countInLeaves(Id now, Id before, const Box& part) const {
    if (file_) return countStatesInLeaves(now, before, part);
    const NodeStore& store = *now_.store();
    const unsigned columns = ((1U << part.width) - 1) << part.x;
    Changes changes;
    for (std::int64_t y = part.y; y < part.bottom(); ++y) {
        const unsigned alive = store.leaf(now).rows[y] & columns;
        const unsigned wasAlive = store.leaf(before).rows[y] & columns;
        changes.alive += std::popcount(alive);
        changes.born += std::popcount(alive & ~wasAlive);
        changes.died += std::popcount(wasAlive & ~alive);
        unsigned dying = 0;
        int ageBit = 0;
        for (Id plane = store.leaf(now).higherPlanes; plane != 0;
             plane = store.leaf(plane).higherPlanes, ++ageBit) {
            const unsigned bits = store.leaf(plane).rows[y] & columns;
            dying |= bits;
            changes.fading -= std::popcount(bits) << ageBit;
        }
        if (dying != 0) changes.fading += std::int64_t{std::popcount(dying)} * (states_ - 1);
    }
    return changes;
}

Changes BlockCounter::count(Id now, Id before) {
    if (now == 0 && before == 0) return {};
    if (const Changes* known = known_.find({now, before})) return *known;
    if (isLeaf(now | before))
        return known_.remember({now, before}, countInLeaves(now, before, squareAt({}, leafLevel)));
    const NodeStore& store = *now_.store();
    Changes whole;
    for (int quadrant = 0; quadrant < 4; ++quadrant) {
        const Changes part = count(store.partsOf(now)[quadrant], store.partsOf(before)[quadrant]);
        whole = {
            sumOfCounts(whole.alive, part.alive),
            sumOfCounts(whole.born, part.born),
            sumOfCounts(whole.died, part.died),
            sumOfCounts(whole.fading, part.fading),
            {whole.colour[0] + part.colour[0], whole.colour[1] + part.colour[1], whole.colour[2] + part.colour[2]}};
    }
    return known_.remember({now, before}, whole);
}

void BlockCounter::fill(Sheet& sheet, Id now, Id before, int level, Point firstBlock) {
    const Box covered = squareAt(firstBlock, level - sheet.level);
    const Box seen = covered.intersected(sheet.blocks);
    if ((now == 0 && before == 0) || seen.empty()) return;
    if (level == sheet.level) return sheet.set(firstBlock, count(now, before));

    if (seen == covered) {
        if (const Point* same = sheet.filledAt.find({now, before})) {
            for (Point row; row.y < seen.height; ++row.y)
                std::copy_n(sheet.at(*same + row), seen.width, sheet.at(firstBlock + row));
            return;
        }
        sheet.filledAt.remember({now, before}, firstBlock);
    }
    if (level > leafLevel) {
        const NodeStore& store = *now_.store();
        for (int quadrant = 0; quadrant < 4; ++quadrant) {
            fill(sheet, store.partsOf(now)[quadrant], store.partsOf(before)[quadrant], level - 1,
                 cornerOfQuadrant(quadrant, level - sheet.level, firstBlock));
        }
        return;
    }
    for (Point block = seen.corner(); block.y < seen.bottom(); ++block.y) {
        for (block.x = seen.x; block.x < seen.right(); ++block.x) {
            const Point within = block - firstBlock;
            sheet.set(block,
                      countInLeaves(now, before,
                                    squareAt({within.x << sheet.level, within.y << sheet.level}, sheet.level)));
        }
    }
}

}  // namespace ember::hashlife
