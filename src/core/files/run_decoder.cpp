#include "core/files/run_decoder.h"

#include "core/limits.h"
#include "core/text.h"

namespace ember {
namespace {

constexpr std::int64_t largestCount = 1'000'000'000;
constexpr int statesPerPrefix = 24;
// Room for the dead run and the row ends before a live run.
constexpr int bytesPerRun = 32;

bool isStateLetter(int c) {
    return c >= 'A' && c <= 'X';
}

}  // namespace

std::int64_t RunDecoder::takeCount() {
    return std::max<std::int64_t>(std::exchange(count_, 0), 1);
}

Status RunDecoder::addCells(int state, TextReader::Place place) {
    if (state >= limits::states) return text_.errorAt(place, fmt::format("state {} is past the last, 255", state));
    const std::int64_t length = takeCount();
    if (const Status added = cells_->add(cursor_, length, state); !added)
        return text_.errorAt(place, added.error().message);
    cursor_.x += length;
    text_.creditCells(bytesPerRun);
    return {};
}

Status RunDecoder::decodeLine() {
    while (text_.peek() == ' ' || text_.peek() == '\t') text_.get();
    for (int c = text_.peek(); c != TextReader::end; c = text_.peek()) {
        const TextReader::Place place = text_.place();
        const bool isPrefix = c >= firstPrefix_ && c < firstPrefix_ + 10;
        if (!isDigit(c) && !isBlank(c) && !isPrefix && !isStateLetter(c) &&
            std::string_view("bo.$!").find(static_cast<char>(c)) == std::string_view::npos) {
            return text_.unexpected("among the cells");
        }
        text_.get();
        if (isDigit(c)) {
            count_ = count_ * 10 + (c - '0');
            if (count_ > largestCount) return text_.errorAt(place, "this run count is too large for any grid");
        } else if (isPrefix && isStateLetter(text_.peek())) {
            TRY(addCells((c - firstPrefix_ + 1) * statesPerPrefix + text_.get() - 'A' + 1, place));
        } else if (c == 'b' || c == '.') {
            cursor_.x += takeCount();
        } else if (c == '$') {
            cursor_ = {0, cursor_.y + takeCount()};
        } else if (c == '!' || c == '\n') {
            finished_ = c == '!';
            break;
        } else if (!isBlank(c)) {
            // Old files write live cells as x or y.
            TRY(addCells(isStateLetter(c) ? c - 'A' + 1 : 1, place));
        } else if (count_ != 0 && !isBlank(text_.peek()) && text_.peek() != TextReader::end) {
            return text_.errorAt(place, "a blank separates a count from what it counts; remove it");
        }
    }
    return {};
}

std::shared_ptr<RunList> RunDecoder::takeCells() {
    cells_->finish();
    return std::move(cells_);
}

}  // namespace ember
