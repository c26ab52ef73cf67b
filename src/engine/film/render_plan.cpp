#include "engine/film/render_plan.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"

namespace ember::engine {

int RenderPlan::firstWanted() const {
    return std::max(fromFrame, endOfPart(part.number - 1));
}

int RenderPlan::endOfWanted() const {
    return std::min(toFrame.value_or(frames) + 1, endOfPart(part.number));
}

int RenderPlan::endOfPart(int number) const {
    return static_cast<int>(std::int64_t{frames} * number / part.count);
}

Status RenderPlan::checkWanted() const {
    if (frames < part.count) return badInput("{} frames cannot be cut into {} parts", frames, part.count);
    if (toFrame && *toFrame < fromFrame) return badInput("the last frame comes before the first");
    if (firstWanted() < endOfWanted()) return {};
    return badInput("none of those frames is in {}, which has frames {} to {}",
                    part.count > 1 ? "this part" : "the film", endOfPart(part.number - 1),
                    endOfPart(part.number) - 1);
}

double FilmStart::fastestUseful() const {
    const bool followsGenerations = settings.look.view == render::ViewKind::Plain && animationLeft <= 0;
    return followsGenerations ? settings.time.speed : std::numeric_limits<double>::infinity();
}

int framesIn(double seconds, double fps) {
    return std::max(static_cast<int>(std::lround(seconds * fps)), 1);
}

int usualFrames(const FilmStart& start, double fps) {
    constexpr int framesOfLife = 120;
    constexpr double secondsAfterTitle = 2;
    // A rounding error must not add another frame.
    constexpr double tolerance = 1e-6;
    const auto framesToCover = [fps](double seconds) {
        return static_cast<int>(
            std::min<double>(std::ceil(seconds * fps - tolerance), limits::frames - framesOfLife));
    };
    // The last frame is the one that shows the last keyframe or event.
    const int animated = start.animationLeft > 0 ? framesToCover(start.animationLeft) + 1 : 0;
    if (start.generationsHeld == 0) return animated > 0 ? animated : framesToCover(start.holdLeft) + framesOfLife;
    const double burning = static_cast<double>(start.generationsHeld) / start.settings.time.speed;
    return std::max(animated, framesToCover(start.holdLeft + burning + secondsAfterTitle));
}

}  // namespace ember::engine
