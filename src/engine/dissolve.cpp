#include "engine/dissolve.h"

#include <glm/common.hpp>

namespace ember::engine {

Dissolve::Dissolve(gl::Device& device, std::unique_ptr<render::Renderer> renderer,
                   const render::FrameInputs& inputs, std::optional<world::Simulation> world, double seconds)
    : device_(device),
      renderer_(std::move(renderer)),
      look_(inputs.look),
      subject_(inputs.subject),
      world_(std::move(world)),
      generationsPerSecond_(inputs.generationsPerSecond),
      length_(seconds) {}

// The fading picture shares what describes the frame. Stirring and the aids for editing belong to the new one.
render::FrameInputs Dissolve::inputsBeside(const render::FrameInputs& incoming) const {
    return {.world = world_ ? world_->cells().visible() : incoming.world,
            .look = look_,
            .subject = subject_,
            .size = incoming.size,
            .seconds = incoming.seconds,
            .generationsPerSecond = world_ ? generationsPerSecond_ : incoming.generationsPerSecond,
            .linear = incoming.linear,
            .hasMatte = incoming.hasMatte,
            .fireLimit = incoming.fireLimit,
            .affordsVolumeFire = incoming.affordsVolumeFire};
}

void Dissolve::observeGeneration(const render::FrameInputs& incoming) {
    if (!world_) renderer_->observe(inputsBeside(incoming));
}

void Dissolve::animate(const render::FrameInputs& incoming, double seconds, int fireSteps) {
    // The first call is for the frame in which the fade began, most of whose time passed before that.
    if (std::exchange(hasBegun_, true)) age_ += seconds + timeTolerance;
    if (world_) {
        // The space-time view needs each generation that it stores. A world that cannot be stepped stands still.
        const std::int64_t due = generationsDue_.add(generationsPerSecond_ * seconds);
        const std::int64_t stored = std::min<std::int64_t>(due, look_.pastGenerationsShown());
        bool goesOn = static_cast<bool>(world_->advance(due - stored));
        for (std::int64_t i = 0; goesOn && i < stored; ++i) {
            goesOn = static_cast<bool>(world_->advance(1));
            renderer_->observe(inputsBeside(incoming));
        }
    }
    renderer_->simulate(inputsBeside(incoming), fireSteps);
}

float Dissolve::share() const {
    return static_cast<float>(glm::smoothstep(0.0, length_, age_));
}

const gl::RenderTarget& Dissolve::mix(const render::FrameInputs& incoming, const gl::RenderTarget& picture) {
    if (!averager_ || averager_->size() != incoming.size) averager_.emplace(device_, incoming.size);
    const render::FrameInputs outgoing = inputsBeside(incoming);
    const bool isAside = incoming.size != renderer_->simulatedSize();
    averager_->add(isAside ? renderer_->drawAside(outgoing) : renderer_->draw(outgoing), 1 - share());
    averager_->add(picture, share());
    averager_->resolve(mixed_, picture.texture().spec().format);
    return mixed_;
}

}  // namespace ember::engine
