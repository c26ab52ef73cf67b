#pragma once

#include <filesystem>

#include "core/rules/named_rules.h"
#include "engine/presets.h"
#include "engine/simulation.h"
#include "engine/step_governor.h"
#include "gl/timer_ring.h"

namespace ember::engine {

// The whole demo without a window: the window and `render` both give it commands and call `frame`.
// A command that fails changes nothing.
class Engine {
public:
    enum class Clock {
        Recorded,  // Every generation and fire step that is due is taken, however long that takes.
        Live,      // What does not fit the frame is dropped.
    };

    Engine(gl::Device& device, Simulation simulation, const Settings& settings, Clock clock);

    // Moves world and fire on by `seconds`, for a picture of this size.
    Status tick(double seconds, Extent size);
    // Draws the state that the last tick left. The picture is valid until the next call.
    Result<const gl::RenderTarget*> draw();
    Result<const gl::RenderTarget*> frame(double seconds, Extent size);

    // Changes take effect at the next tick.
    Settings& settings() { return settings_; }
    const Simulation& simulation() const { return simulation_; }
    render::Renderer& renderer() { return renderer_; }
    // Stirs the fluid fire until the next call.
    void stir(const render::Stir& stir) { stir_ = stir; }
    render::Subject subject() const { return subject_; }
    // Arrives a frame or so late, so that it never stalls the GPU. Only a live engine counts.
    const sim::Census& census() const { return census_; }

    Status step(std::int64_t generations);
    Status open(const WorldRequest& request);
    // A fresh soup from the seed and density in the settings.
    Status reseed();
    // If the world is a soup and the preset was made for a particular one, that starts too.
    Status applyPreset(const Preset& preset);
    // A fresh soup under this rule, at the density that suits it.
    Status showOff(const NamedRule& rule);
    // A rule's grid suffix, if it has one, sets size and edges too.
    Status setRule(std::string_view text);
    // A soup starts again at the new size. A pattern keeps its cells.
    Status setSize(std::string_view text);
    Status setEdges(Edges edges);

    // These never overwrite, and return the path that they used.
    Result<std::filesystem::path> saveRaw(const std::filesystem::path& folder) const;
    Result<std::filesystem::path> savePicture(const std::filesystem::path& folder);

private:
    render::Shot shot() const;
    Status reshape(const Rule& rule, Extent size, Edges edges);
    Status stepWorld(double seconds);
    Status stepWithinBudget(std::int64_t wanted, double frameSeconds);
    void pollCensus();

    gl::Device& device_;
    Simulation simulation_;
    Settings settings_;
    Clock clock_;
    render::Renderer renderer_;
    render::Subject subject_;
    render::Stir stir_;
    Extent size_{1, 1};
    double seconds_ = 0;
    double generationsOwed_ = 0;
    gl::TimerRing stepTimer_;
    StepGovernor governor_;
    double fireStepsOwed_ = 0;
    sim::CensusTaker censusTaker_;
    sim::Census census_;
    std::uint64_t countedRevision_ = 0;
};

}  // namespace ember::engine
