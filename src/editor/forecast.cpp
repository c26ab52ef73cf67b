#include "editor/forecast.h"

namespace ember::editor {
namespace {

bool getsForecast(const Editor& editor) {
    constexpr std::int64_t mostCells = 1000;
    // A larger box would take too long to read back for each move of the pointer.
    constexpr double largestBox = 1 << 20;
    const sim::Census counted = editor.populationLog().latest();
    const bool isSmall = counted.population <= mostCells && counted.bounds.area() <= largestBox;
    const bool standsStill = editor.engine().settings().time.paused && !editor.seek();
    return standsStill && isSmall && (!editor.hand || editor.hand->box().area() <= largestBox);
}

}  // namespace

const CensusJob* Forecast::update(const Editor& editor) {
    if (!getsForecast(editor)) {
        *this = {};
        return nullptr;
    }
    const Hand* hand = editor.hand ? &*editor.hand : nullptr;
    Question question{.revision = editor.simulation().cells().revision()};
    if (hand != nullptr) std::tie(question.held, question.middle) = std::tie(hand->cells, hand->middle);
    if (question == asked_) return job_.get();
    asked_ = std::move(question);
    auto started = CensusJob::startForecast(editor.simulation(), hand);
    job_ = started ? *std::move(started) : nullptr;
    return job_.get();
}

}  // namespace ember::editor
