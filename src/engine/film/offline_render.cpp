#include "engine/film/offline_render.h"

#include <algorithm>
#include <cmath>

#include "engine/film/crop.h"

namespace ember::engine {
namespace {

bool hasVolumeFire(const render::LookSettings& look) {
    return !look.isFlat() && look.fire.mayBeVolume();
}

bool makesSoot(const render::LookSettings& look) {
    return hasVolumeFire(look) && look.fire.soot > 0;
}

}  // namespace

Status OfflineRender::prepare() {
    render::LookSettings& look = engine_.settings().look;
    if (plan_.turntable && look.isFlat())
        return badInput("--turntable needs a surface to circle, and this view is flat");
    const scene::Animation& animation = engine_.player().animation();
    if ((plan_.turntable && animation.moves("camera.yaw")) || (plan_.zoomOut && animation.moves("flat.span")))
        return badInput("the scene's keyframes already move the camera");
    if (plan_.zoomOut && !look.isFlat()) look.view = render::ViewKind::Flat;
    if (plan_.turntable) look.camera.spin = 0;
    firstYaw_ = look.camera.yaw;
    if (plan_.zoomOut) {
        TRY_ASSIGN(zoom_, ZoomOut::plan(engine_, plan_.size, (plan_.frames - 1) / plan_.fps));
    }
    Viewport& viewport = engine_.viewport();
    viewport.resize(plan_.size);
    viewport.setCaption(plan_.caption);
    viewport.setWantsAlpha(plan_.alpha);
    if (plan_.loop) {
        TRY_ASSIGN(const LoopLeadIn leadIn, fitLoop(engine_, plan_));
        firstFrame_ = -leadIn.unseen;
        fadeFrames_ = leadIn.faded;
    } else if (wantsCrop(engine_, plan_)) {
        TRY(crop());
    }
    averager_.emplace(engine_.device(), plan_.size);
    return plan_.checkWanted();
}

Status OfflineRender::crop() {
    const scene::TimeSettings& time = engine_.settings().time;
    const double generations =
        time.paused ? 0 : std::max((plan_.frames - 1) / plan_.fps - engine_.holdLeft(), 0.0) * time.speed;
    TRY_ASSIGN(const Box cells, cropRound(engine_.simulation(), Accumulator().add(generations)));
    cropTo(cells, engine_, plan_);
    return {};
}

Status OfflineRender::warmUp() {
    constexpr double mostLiveSeconds = 1;
    constexpr double fastestLiveSpeed = 60;  // A faster world would be far past its start by the first frame.
    constexpr double longerForSoot = 3;
    double stillSeconds = plan_.warmUp * (makesSoot(engine_.settings().look) ? longerForSoot : 1);
    if (plan_.warmsUpLive && !plan_.loop && !plan_.zoomOut && engine_.settings().time.speed <= fastestLiveSpeed) {
        firstFrame_ = -static_cast<int>(std::min(plan_.warmUp, mostLiveSeconds) * plan_.fps);
        stillSeconds += firstFrame_ / plan_.fps;
        engine_.setClockBack(-firstFrame_ / plan_.fps);
    }
    now_ = firstFrame_ / plan_.fps;
    engine_.viewport().setLinear(plan_.linear);
    TRY(tickTo(now_, false));
    return engine_.warmUp(stillSeconds, [this](double secondsLeft) { return fireLimitAt(now_ - secondsLeft); });
}

void OfflineRender::moveCamera(double seconds) {
    render::LookSettings& look = engine_.settings().look;
    if (plan_.turntable)
        look.camera.yaw = static_cast<float>(std::remainder(firstYaw_ + 360 * seconds / plan_.seconds(), 360));
    if (zoom_) zoom_->apply(seconds * plan_.fps / std::max(plan_.frames - 1, 1), engine_.settings());
}

// A picture shows the finest detail only of its youngest flames. Older ones have dimmed, and the oldest have left
// just the air's motion and their sparks, for which coarse grids will do.
render::FireLimit OfflineRender::fireLimitAt(double seconds) const {
    // The ages, at a `fire.cooling` of 1, from which a flame looks the same if it began on a coarser grid.
    constexpr double mediumFrom = 0.17;
    constexpr double lowFrom = 0.38;
    constexpr double sketchFrom = 0.65;
    constexpr float agingOfSoot = 0.2F;

    const render::LookSettings& look = engine_.settings().look;
    // A small picture's fire is quick to simulate in full.
    const int mostRowsOfSmallPicture = hasVolumeFire(look) ? 200 : 360;
    const bool isSmall = plan_.size.height * plan_.supersampling <= mostRowsOfSmallPicture;
    if (plan_.loop || isSmall) return {};
    const double firstShown = plan_.still ? (plan_.endOfWanted() - 1) / plan_.fps : 0;
    // Soot stays in sight for several times as long as the flames that left it.
    const double age = (firstShown - seconds) * (makesSoot(look) ? agingOfSoot : look.fire.cooling);
    const bool isYoungInPoster = look.quality == render::Quality::Poster && age < sketchFrom;
    if (isYoungInPoster) return {};
    if (age >= lowFrom) return {.quality = render::Quality::Low, .isSketch = age >= sketchFrom};
    return {.quality = age >= mediumFrom ? render::Quality::Medium : render::Quality::Poster};
}

Status OfflineRender::tickTo(double seconds, bool isDrawn) {
    engine_.viewport().limitFire(isDrawn ? render::FireLimit{} : fireLimitAt(seconds));
    moveCamera(seconds);
    const double elapsed = seconds - now_;
    now_ = seconds;
    const Status ticked =
        engine_.tick(elapsed, {plan_.size.width * plan_.supersampling, plan_.size.height * plan_.supersampling});
    return ticked.wasInterrupted() ? Status() : ticked;
}

Result<const gl::RenderTarget*> OfflineRender::take(int frame, bool wanted) {
    constexpr double shutter = 0.5;  // The share of a frame's time that motion blur covers, as in cinema.
    const bool isFadedInto = frame < 0 && frame >= -fadeFrames_;
    const bool isDrawn = isFadedInto || (wanted && frame >= 0);
    const int intoFade = frame - (plan_.frames - fadeFrames_);
    const float fade = intoFade < 0 ? 0 : static_cast<float>(intoFade + 1) / static_cast<float>(fadeFrames_ + 1);
    const bool needsAveraging = plan_.supersampling > 1 || plan_.motionBlur > 1 || fade > 0 || isFadedInto;

    Viewport& viewport = engine_.viewport();
    // The first frame has no earlier instants.
    const int instants = frame == firstFrame_ ? 1 : plan_.motionBlur;
    for (int left = instants - 1; left >= 0; --left) {
        TRY(tickTo((frame - shutter * left / instants) / plan_.fps, isDrawn));
        if (!isDrawn) continue;
        TRY_ASSIGN(const gl::RenderTarget* layer, viewport.drawLayer());
        if (!needsAveraging) return viewport.finish(*layer, plan_.alpha);
        averager_->add(*layer, (1 - fade) / static_cast<float>(instants));
    }
    if (!isDrawn) return nullptr;

    if (fade > 0) averager_->add(framesBeforeStart_.at(intoFade), fade);
    gl::RenderTarget& target = isFadedInto ? framesBeforeStart_.emplace_back("frame before start") : averaged_;
    const auto ditherSeed =
        viewport.frameInputs().isDithered() ? std::optional(static_cast<unsigned>(frame)) : std::nullopt;
    averager_->resolve(target, plan_.linear ? GL_RGBA16F : GL_RGBA8, ditherSeed);
    TRY(engine_.device().check());
    if (isFadedInto) return nullptr;
    return viewport.finish(target, plan_.alpha);
}

}  // namespace ember::engine
