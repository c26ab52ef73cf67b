#pragma once

#include "engine/animation_player.h"
#include "engine/cycle_monitor.h"
#include "engine/viewport.h"
#include "scene/resolve.h"
#include "scene/scene_writer.h"

namespace ember::engine {

// The whole demo without a window. For each frame, the window and `render` call `tick` and then `viewport().draw`.
// Cells change only through the commands here, and one that fails leaves world and settings as they were.
// Stepping that fails stops at the last exact generation.
class Engine {
public:
    // `opening` must have a world. As with `open`, its steps are left to the caller.
    static Result<std::unique_ptr<Engine>> create(gl::Device& device, const scene::Opening& opening, Pacing pacing);
    // For a world that has been built already.
    Engine(gl::Device& device, world::Simulation simulation, const scene::Opening& opening, Pacing pacing);
    Engine(const Engine&) = delete;
    Engine& operator=(const Engine&) = delete;

    // Moves the animation, the world and the fire on by `seconds`, for a picture of this size.
    Status tick(double seconds, Extent size);
    // Lets the fire burn for a while on cells and a clock that stand still.
    Status warmUp(double seconds, const Viewport::LimitBySecondsLeft& limitAt);

    gl::Device& device() const { return device_; }
    const world::Simulation& simulation() const { return simulation_; }
    const AnimationPlayer& player() const { return player_; }
    Viewport& viewport() { return viewport_; }
    const Viewport& viewport() const { return viewport_; }
    // Changes take effect at the next tick.
    scene::Settings& settings() { return settings_; }
    const scene::Settings& settings() const { return settings_; }
    // The cycle that the world is known to be in. A recording looks for one only if `time.when_settled` needs it.
    std::optional<world::Cycle> cycle() const { return cycles_.cycleOf(simulation_); }
    // Valid until the world changes.
    scene::SceneContents contents() const;
    // The same with an earlier world in place of the present one. It stays valid, on any thread.
    scene::SceneContents contentsWith(const std::shared_ptr<const world::Snapshot>& world) const;
    Workload workload() const;

    // Time
    void setPaused(bool paused) { settings_.time.paused = paused; }
    // The seconds of `time.hold` that are still to come.
    double holdLeft() const { return clock_.holdLeft(settings_.time); }
    // For frames that come before the scene's start.
    void setClockBack(double seconds) { clock_.seconds -= seconds; }
    void setPacing(Pacing pacing) { scheduler_.setPacing(pacing); }
    // Keeps the cells and the animation still without pausing, as while the cells are drawn on.
    void holdWorld(bool held) { clock_.worldHeld = held; }
    // Compiles the shaders that a job of this length is worth, so that stepping it need not.
    Status prepare(std::int64_t generations) { return simulation_.prepare(generations); }
    // The next three may stop at the deadline, as Simulation::advance does.
    // A few generations reach the renderer one by one, which makes ages and trails exact. More are fast-forwarded.
    Status step(std::int64_t generations, const Deadline& deadline = {});
    // Steps quickly. Only the last generations, which the space-time view stores, reach the renderer.
    Status fastForward(std::int64_t generations, const Deadline& deadline = {});
    // Steps at the kernel's full speed. No generation reaches the renderer.
    Status stepUnseen(std::int64_t generations, const Deadline& deadline = {}) {
        return simulation_.advance(generations, deadline);
    }

    // Opening
    // What `scene::resolve` needs to know of this engine.
    scene::Current current() const;
    // Whether the world was opened as a title, and has not been edited since.
    bool isTitle() const;
    // A second engine that carries on from this moment, frame by frame. It keeps the animation only if that plays.
    Result<std::unique_ptr<Engine>> forkForRecording() const;
    // Leaves `opening.steps` and `opening.afterSteps` to the caller, who may want to show their progress.
    Status open(const scene::Opening& opening);
    // A fresh soup from the seed and density in the settings.
    Status reseed() { return startSoup(simulation_.spec().rule, settings_.world.density); }
    // A fresh soup under another rule, on a grid like this one.
    Status startSoup(const Rule& rule, double density);

    // Editing. The first three keep the cells. A rule's grid suffix, if it has one, sets size and edges too.
    Status setRule(std::string_view text, const RuleContext& context = {});
    Status setSize(std::string_view text);
    Status setEdges(Edges edges);
    Status reshape(const scene::Reshaping& change) { return change.applyTo(simulation_); }
    // These five are described in world/edits.h.
    Status drawLine(Point from, Point to, int diameter, int state);
    Status placeStamp(const CellGrid& stamp, Point middle);
    Status replaceCells(const CellBand& cells);
    Result<CellBand> moveCells(const CellBand& leftBehind, const CellBand& moved);
    Status fillRegion(const Box& region, double density, std::uint64_t seed = 0);
    Status restore(const world::Snapshot& snapshot);
    // For after the device's shaders have been replaced.
    Status rebuildKernel() { return simulation_.rebuildKernel(settings_.world.kernelChoice()); }

    // The animation
    void stopAnimation() { player_.stop(); }
    // Stops the animation. If that is a tour, the user's own keyframes come back.
    void endTour() { player_.endTour(); }
    // Plays it, and `time.hold`, from the start. If its events have changed the world and the look, both go back to
    // how they began.
    Status restartAnimation();
    // Of the camera, the speed and the look as they are now.
    void addKeyframe(double time, scene::Ease ease);
    void removeKeyframe(std::size_t index) { player_.removeKeyframe(index); }
    // Stops the animation, and takes the settings that its keyframes give at this second.
    void showKeyframesAt(double time);
    void clearAnimation() { player_.clear(settings_); }

private:
    scene::SceneContents contentsWith(SavedWorld cells, const world::Provenance& provenance) const;
    Status reactToCycle();
    Status playAnimation(double seconds);
    void beginAnimation();
    Status play(const AnimationPlayer::Part& part);
    Status perform(const scene::Event& event);
    Status runWorld(double seconds);
    Status stepOneByOne(std::int64_t generations, const Deadline& deadline);
    void takeAllButWorld(const scene::Opening& opening);
    scene::Settings madeDefinite(scene::Settings settings) const;

    gl::Device& device_;
    std::string description_;
    scene::Settings settings_;
    scene::PresetOverrides presetOverrides_;
    world::Simulation simulation_;
    SceneClock clock_;
    double secondsStillHeld_ = 0;  // What is left of `time.hold`, as the world is run through a frame.
    Viewport viewport_;
    GpuStepTimer stepTimer_;
    StepScheduler scheduler_;
    AnimationPlayer player_;
    // The world's EditId after the animation's last event. If the world now has another, the user has edited it.
    world::EditId animationsOwnEdit_ = world::EditId::None;
    CycleMonitor cycles_;
};

// What `Engine::contents` would give for a world that has been opened and then only stepped. It needs no GL
// context.
scene::SceneContents contentsOf(const scene::Opening& opening, const world::Simulation& simulation);

}  // namespace ember::engine
