#include "engine/film/render_plan.h"

#include <algorithm>
#include <cmath>

#include "core/limits.h"

namespace ember::engine {

int RenderPlan::endOfPart(int number) const {
    const std::int64_t end = toFrame ? std::min(*toFrame + 1, frames) : frames;
    return static_cast<int>(fromFrame + (end - fromFrame) * number / part.count);
}

Status RenderPlan::checkWanted() const {
    if (fromFrame >= frames)
        return badInput("there is no frame {}, because the whole film has frames 0 to {}", fromFrame, frames - 1);
    if (toFrame && *toFrame < fromFrame) return badInput("the last frame comes before the first");
    const int wanted = endOfPart(part.count) - fromFrame;
    return wanted < part.count ? badInput("{} frames cannot be cut into {} parts", wanted, part.count) : Status();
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
    const scene::TimeSettings& time = start.settings.time;
    const double held = std::max(time.hold - start.clock, 0.0);
    // The last frame is the one that shows the last keyframe or event.
    const int animated = start.animationLeft > 0 ? framesToCover(start.animationLeft) + 1 : 0;
    if (start.generationsHeld == 0) return animated > 0 ? animated : framesToCover(held) + framesOfLife;
    const double burning = static_cast<double>(start.generationsHeld) / time.speed;
    return std::max(animated, framesToCover(held + burning + secondsAfterTitle));
}

}  // namespace ember::engine
