#pragma once

#include "editor/census_job.h"
#include "editor/editor.h"

namespace ember::editor {

// Says what a small, paused, unbounded world will settle into, with the pattern in hand placed where it is held.
// So a collision can be tried without running it.
class Forecast {
public:
    // Starts again if the cells or the pattern in hand have changed. Null for a world that gets no forecast.
    const CensusJob* update(const Editor& editor);

private:
    struct Question {
        sim::Revision revision = sim::Revision::None;
        CellGrid held;
        Point middle;

        bool operator==(const Question&) const = default;
    };

    Question asked_;
    std::unique_ptr<CensusJob> job_;
};

}  // namespace ember::editor
