#pragma once

#include <deque>

#include "core/files/pattern.h"

namespace ember {

// Cells as runs within rows. Its size follows the file's, not the pattern's area, so a huge claim costs nothing.
class RunList final : public CellSource {
public:
    // Adds `length` cells of a state above 0. Returns false if the pattern would no longer fit the largest grid.
    [[nodiscard]] bool add(Point start, std::int64_t length, int state);
    std::string whyNoRoom(Point start, std::int64_t length) const;
    // Whether more cells have been added than their box holds. Text that only repeats cells holds none of its own.
    bool repeatsItself() const { return cellsAdded_ > bounds().extent().area(); }
    // Call once all runs are in.
    void finish();

    Box bounds() const override {
        return runs_.empty() ? Box{} : Box{low_.x, low_.y, high_.x - low_.x, high_.y - low_.y};
    }
    int highestState() const override { return highestState_; }
    void paint(CellGrid& canvas, Point corner) const override;

private:
    // Relative to the first run, which keeps a run to 12 bytes wherever the pattern lies.
    struct Run {
        std::int32_t x;
        std::int32_t y;
        std::uint32_t length : 24;
        std::uint32_t state : 8;
    };

    std::deque<Run> runs_;
    Point anchor_;
    Point low_;
    Point high_;
    int highestState_ = 0;
    std::int64_t cellsAdded_ = 0;
};

}  // namespace ember
