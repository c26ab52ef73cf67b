#pragma once

#include "engine/film/loop.h"
#include "engine/film/zoom_out.h"
#include "render/post/frame_averager.h"

namespace ember::engine {

// Takes a fixed number of frames from an engine, however long each takes. Frame n shows the scene at n / fps.
class OfflineRender {
public:
    OfflineRender(Engine& engine, RenderPlan plan) : engine_(engine), plan_(std::move(plan)) {}

    // Call this once, and then `warmUp`. It may step the world, and change settings to suit the plan.
    Status prepare();
    // After `prepare`, with what it left open filled in.
    const RenderPlan& plan() const { return plan_; }
    // Lights the fire.
    Status warmUp();
    // 0, or less if fire and trails need frames to settle in, as for a loop. Those are never shown.
    int firstFrame() const { return firstFrame_; }
    // Call for each frame in turn. The picture is null unless it is `wanted`, and valid until the next call.
    // If stepping is interrupted, the frame shows the generation that was reached, and so do all later ones.
    Result<const gl::RenderTarget*> take(int frame, bool wanted);

private:
    Status crop();
    void moveCamera(double seconds);
    render::FireLimit fireLimitAt(double seconds) const;
    Status tickTo(double seconds, bool isDrawn);

    Engine& engine_;
    RenderPlan plan_;
    std::optional<render::FrameAverager> averager_;
    gl::RenderTarget averaged_{"averaged frame"};
    int firstFrame_ = 0;
    double now_ = 0;
    float firstYaw_ = 0;
    std::optional<ZoomOut> zoom_;
    // A loop's last frames cross-fade into the frames just before its first, so that its ends meet.
    int fadeFrames_ = 0;
    std::vector<gl::RenderTarget> framesBeforeStart_;
};

}  // namespace ember::engine
