#pragma once

#include <functional>

#include "engine/dissolve.h"
#include "engine/fire_governor.h"
#include "engine/framing.h"
#include "engine/step_scheduler.h"
#include "gl/timer_ring.h"
#include "render/post/compositor.h"

namespace ember::engine {

// The scene's time, which the engine moves on.
struct SceneClock {
    double seconds = 0;      // Spins the camera and scrolls the mapping.
    bool worldHeld = false;  // Whether the cells stand still without being paused, as while they are drawn on.

    // In seconds. The hold starts at 0, so the frames of a warm-up are not held.
    double holdLeft(const scene::TimeSettings& time) const {
        return seconds < -timeTolerance ? 0 : time.holdLeftAt(std::max(seconds, 0.0));
    }
};

// The picture of an engine's world, and what can be done in it without changing a cell.
class Viewport {
public:
    // How coarse the fire may be with so many seconds of a warm-up left.
    using LimitBySecondsLeft = std::function<render::FireLimit(double)>;

    // All that it is given belongs to the engine. `pacing` is the one that the engine starts with.
    Viewport(gl::Device& device, const world::Simulation& simulation, scene::Settings& settings,
             const SceneClock& clock, Pacing pacing);

    // Draws the state that the last tick left. The picture is valid until the next call.
    Result<const gl::RenderTarget*> draw();
    // The two halves of `draw`. A layer has no background and no caption yet, and may be averaged with others.
    Result<const gl::RenderTarget*> drawLayer();
    Result<const gl::RenderTarget*> finish(const gl::RenderTarget& layer, bool transparent);
    // As `draw` but at another size, or as linear light, for a picture that is taken while the window runs on.
    Result<const gl::RenderTarget*> drawAtSize(Extent size, bool linear, bool transparent = false);
    // The last picture that was drawn, perhaps without its filters or its fade. Null until there has been a
    // picture.
    const gl::RenderTarget* lastPicture() const;
    // Over a picture that `draw` returned.
    void drawMark(const render::Mark& mark, const gl::RenderTarget& picture);
    // Whether `draw` gives linear light, with no tone map and no filters.
    void setLinear(bool linear) { linear_ = linear; }
    // Whether layers are to be fit for a transparent `finish`, which takes a second drawing.
    void setWantsAlpha(bool wanted) { wantsAlpha_ = wanted; }
    // It must pass `checkCaption`. Empty for none.
    void setCaption(std::string caption) { caption_ = std::move(caption); }
    const std::string& caption() const { return caption_; }
    // Sets the size of the picture, for use before the first tick. Each tick sets it anew.
    void resize(Extent size) { size_ = size; }
    void setGridLines(bool on) { gridLines_ = on; }
    // The next ticks simulate the fire at no higher quality than this.
    void limitFire(render::FireLimit limit) { fireLimit_ = limit; }

    render::FrameInputs frameInputs() const { return frameInputsWith(settings_.look); }
    render::Subject subject() const { return framing_.subject(simulation_); }
    // Frames the cells as they are now.
    void fit() { framing_.fit(simulation_, settings_.look); }
    // Magnifies a large pattern on its surface, round the cell at this pixel, which no move of the camera could do.
    // Returns false, and does nothing, where the camera should move instead.
    bool zoomOnSurface(glm::dvec2 pixel, double factor);
    // The cell that shows at a pixel, counted from the top left. Empty where no surface is.
    std::optional<Point> cellAt(glm::dvec2 pixel);
    // The cells that the view has a place for, even on the far side of a surface.
    Box cellsShown();
    // How a flat view lays the cells over the picture.
    render::CellMapping flatMapping() const;
    // The cell in the middle of the picture, or what the views centre on if no surface is there.
    Point middleCell();
    // Pans and zooms the flat view, so that this cell is in its middle and `span` cells fit from top to bottom.
    void showFlat(Point middle, double span);
    // Makes all views centre on this cell.
    void centreOn(Point cell);
    // Moves the views by so many cells, and from then on by `velocity` in each generation.
    void startGliding(Point shift, glm::dvec2 velocity);

    // Stirs the fluid fire until the next call.
    void stir(const render::Stir& stir) { stir_ = stir; }
    // Places go from -1 to 1 across the picture. `grabCloth` returns whether there is cloth to take hold of.
    bool grabCloth(glm::vec2 place);
    void pullCloth(glm::vec2 place);
    void releaseCloth();

    // Whether `fire.model=auto` burns with less than the settings ask, because the GPU was too slow for that.
    bool hasLoweredFire() const;
    // Drops all that the renderer remembers, after a frame in which some of its shaders were not run.
    void discardPicture();

    void timePasses(bool on);
    // For one run of each pass, by its name.
    std::map<std::string, double> passMilliseconds() const;
    const render::Renderer& renderer() const { return *renderer_; }

private:
    friend class Engine;

    render::FrameInputs frameInputsWith(const render::LookSettings& look) const;
    void setMesh(std::shared_ptr<const render::Mesh> mesh);
    const std::shared_ptr<const render::Mesh>& mesh() const { return renderer_->mesh(); }
    Box focusOf(const world::Provenance& world) const { return framing_.focusOf(world); }
    void focusOn(const Box& box) { framing_.focusOn(simulation_, box); }
    // Shows the renderer the present generation, for the cells' ages and trails and the space-time volume.
    void observeGeneration();
    // Moves the following view, the fire and the effects on by so many seconds.
    void animate(double seconds, Pacing pacing);
    void warmUp(double seconds, const LimitBySecondsLeft& limitAt);
    // Fades from the picture as it is now. If the world is about to be changed, the old picture needs its own.
    void beginDissolve(double seconds, std::optional<world::Simulation> outgoingWorld);
    void endDissolve() { dissolve_.reset(); }
    // Whether the volume fire is burning because `auto` chose it for a window.
    bool governsFire() const;
    void collectFrameTimes();
    // The one place where the picture reacts to a world that has been opened or edited.
    void noticeWorldChange();

    gl::Device& device_;
    const world::Simulation& simulation_;
    scene::Settings& settings_;
    const SceneClock& clock_;
    std::unique_ptr<render::Renderer> renderer_;
    std::optional<Dissolve> dissolve_;
    std::optional<render::Compositor> compositor_;
    Framing framing_;
    Accumulator fireStepsDue_;
    Extent size_{1, 1};
    render::Stir stir_;
    bool linear_ = false;
    bool wantsAlpha_ = false;
    bool marksGrid_ = false;
    bool gridLines_ = false;
    std::string caption_;
    render::FireLimit fireLimit_;
    std::optional<FireGovernor> governor_;  // Only in a window.
    gl::TimerRing simulateTimer_;
    gl::TimerRing drawTimer_;
    double simulateSeconds_ = 0;
    bool timesFrame_ = false;
    world::WorldId shownWorld_ = world::WorldId::None;
    world::EditId shownEdit_ = world::EditId::None;
};

}  // namespace ember::engine
