#pragma once

#include "engine/accumulator.h"
#include "render/post/frame_averager.h"
#include "render/renderer.h"
#include "world/simulation.h"

namespace ember::engine {

// A cross-fade. It keeps the outgoing picture alive, with its own fire, while the incoming one takes its place.
// The inputs that its methods take are those of the incoming picture.
class Dissolve {
public:
    // `renderer` has drawn the outgoing picture from `inputs` so far. With no `world`, both show the same cells.
    Dissolve(gl::Device& device, std::unique_ptr<render::Renderer> renderer, const render::FrameInputs& inputs,
             std::optional<world::Simulation> world, double seconds);

    void observeGeneration(const render::FrameInputs& incoming);
    // Lets so many seconds pass, in which the fire takes so many steps.
    void animate(const render::FrameInputs& incoming, double seconds, int fireSteps);
    bool isOver() const { return age_ >= length_; }

    glm::vec3 outgoingBackground() const { return look_.background; }
    // How much of the mix is the incoming picture.
    float share() const;
    // The mix is valid until the next call.
    const gl::RenderTarget& mix(const render::FrameInputs& incoming, const gl::RenderTarget& picture);

private:
    render::FrameInputs inputsBeside(const render::FrameInputs& incoming) const;

    gl::Device& device_;
    std::unique_ptr<render::Renderer> renderer_;
    render::LookSettings look_;
    render::Subject subject_;
    std::optional<world::Simulation> world_;
    double generationsPerSecond_;
    Accumulator generationsDue_;
    double length_;
    double age_ = 0;
    bool hasBegun_ = false;
    std::optional<render::FrameAverager> averager_;
    gl::RenderTarget mixed_{"dissolve"};
};

}  // namespace ember::engine
