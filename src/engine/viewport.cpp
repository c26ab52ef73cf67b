#include "engine/viewport.h"

#include <algorithm>
#include <cmath>

#include "engine/film/caption.h"
#include "render/views/classic_view.h"
#include "render/views/flat_view.h"

namespace ember::engine {

Viewport::Viewport(gl::Device& device, const world::Simulation& simulation, scene::Settings& settings,
                   const SceneClock& clock, Pacing pacing)
    : device_(device),
      simulation_(simulation),
      settings_(settings),
      clock_(clock),
      renderer_(std::make_unique<render::Renderer>(device)) {
    if (pacing == Pacing::Live) governor_.emplace(device.info().software);
}

render::FrameInputs Viewport::frameInputsWith(const render::LookSettings& look) const {
    const bool standsStill = settings_.time.paused || clock_.worldHeld || clock_.holdLeft(settings_.time) > 0;
    const bool hasBackground =
        look.background != glm::vec3(0) || (dissolve_ && dissolve_->outgoingBackground() != glm::vec3(0));
    return {.world = simulation_.cells().visible(),
            .look = look,
            .subject = subject(),
            .size = size_,
            .seconds = clock_.seconds,
            .generationsPerSecond = standsStill ? 0 : settings_.time.speed,
            .stir = stir_,
            .linear = linear_,
            .hasMatte = wantsAlpha_ || hasBackground,
            .marksGrid = marksGrid_,
            .gridLines = gridLines_,
            .fireLimit = governsFire() ? render::FireLimit{governor_->limit()} : fireLimit_,
            .affordsVolumeFire = !governor_ || governor_->affordsVolume()};
}

bool Viewport::governsFire() const {
    const render::LookSettings& look = settings_.look;
    return governor_ && governor_->affordsVolume() && look.fire.model == render::FireModel::Auto && !look.isFlat();
}

void Viewport::collectFrameTimes() {
    governor_->setJob({.quality = settings_.look.quality, .view = settings_.look.view, .size = size_});
    while (const auto timing = simulateTimer_.poll()) simulateSeconds_ = timing->seconds;
    while (const auto timing = drawTimer_.poll()) governor_->noteFrame(simulateSeconds_ + timing->seconds);
}

void Viewport::setMesh(std::shared_ptr<const render::Mesh> mesh) {
    renderer_->setMesh(std::move(mesh));
}

void Viewport::noticeWorldChange() {
    const world::Provenance& provenance = simulation_.provenance();
    if (provenance.world != shownWorld_) {
        renderer_->clearHistory();
        framing_.stopFollowing();
    } else if (provenance.edit != shownEdit_ && settings_.time.paused) {
        // Trails fade by the generation, so those of cells that were cleared while paused would stay.
        renderer_->clearTrails();
    }
    shownWorld_ = provenance.world;
    shownEdit_ = provenance.edit;
}

void Viewport::observeGeneration() {
    noticeWorldChange();
    renderer_->observe(frameInputs());
    if (dissolve_) dissolve_->observeGeneration(frameInputs());
}

void Viewport::animate(double seconds, Pacing pacing) {
    noticeWorldChange();
    if (framing_.isGliding()) {
        framing_.glide(frameInputs().generationsPerSecond * seconds);
    } else if (!settings_.look.follow) {
        framing_.stopFollowing();
    } else if (!clock_.worldHeld) {
        framing_.follow(simulation_, frameInputs().generationsPerSecond * seconds);
    }
    // On a slow machine the fire slows down, rather than make the next frame slower still.
    constexpr int mostLiveSteps = 2;
    const auto due = static_cast<int>(fireStepsDue_.add(seconds / render::fixedTimeStep));
    const int steps = pacing == Pacing::Live ? std::min(due, mostLiveSteps) : due;
    marksGrid_ = pacing == Pacing::Live;
    if (governor_) collectFrameTimes();
    // A recording takes as long as it needs, and must not change its look halfway.
    timesFrame_ = pacing == Pacing::Live && governsFire();
    if (timesFrame_) simulateTimer_.begin();
    renderer_->simulate(frameInputs(), steps);
    if (timesFrame_) simulateTimer_.end();
    if (dissolve_) dissolve_->animate(frameInputs(), seconds, steps);
    if (dissolve_ && dissolve_->isOver()) dissolve_.reset();
}

void Viewport::warmUp(double seconds, const LimitBySecondsLeft& limitAt) {
    auto left = static_cast<int>(std::lround(seconds / render::fixedTimeStep));
    if (left <= 0) return;
    // A world that has just been opened has no newborn cells, so those that it has must burn about as well.
    // A title is not to burn yet.
    constexpr float warmUpFuel = 0.65F;
    render::LookSettings look = settings_.look;
    if (simulation_.generationsHeld() == 0 && simulation_.census(sim::CensusDetail::Changes).births == 0)
        look.cells.survivorFuel = std::max(look.cells.survivorFuel, warmUpFuel);

    // Each run of steps that need the same detail is taken at once.
    while (left > 0) {
        const int before = left;
        fireLimit_ = limitAt(left * render::fixedTimeStep);
        while (left > 0 && limitAt(left * render::fixedTimeStep) == fireLimit_) --left;
        renderer_->simulate(frameInputsWith(look), before - left);
    }
}

void Viewport::beginDissolve(double seconds, std::optional<world::Simulation> outgoingWorld) {
    auto incoming = std::make_unique<render::Renderer>(device_);
    incoming->setMesh(mesh());
    incoming->timePasses(renderer_->times().enabled());
    dissolve_.emplace(device_, std::exchange(renderer_, std::move(incoming)), frameInputs(),
                      std::move(outgoingWorld), seconds);
}

Result<const gl::RenderTarget*> Viewport::draw() {
    TRY_ASSIGN(const gl::RenderTarget* layer, drawLayer());
    return finish(*layer, /*transparent=*/false);
}

Result<const gl::RenderTarget*> Viewport::drawLayer() {
    if (timesFrame_) drawTimer_.begin();
    const render::FrameInputs inputs = frameInputs();
    const gl::RenderTarget& picture = renderer_->draw(inputs);
    if (timesFrame_) drawTimer_.end();
    const gl::RenderTarget& layer = dissolve_ ? dissolve_->mix(inputs, picture) : picture;
    TRY(device_.check());
    return &layer;
}

Result<const gl::RenderTarget*> Viewport::finish(const gl::RenderTarget& layer, bool transparent) {
    const render::LookSettings& look = settings_.look;
    const render::Composition composition{
        .background = dissolve_ ? glm::mix(dissolve_->outgoingBackground(), look.background, dissolve_->share())
                                : look.background,
        .isTransparent = transparent,
        .caption = filledCaption(caption_, simulation_),
        .captionHasStrip = look.isExact()};
    if (!composition.changesPicture()) {
        compositor_.reset();
        return &layer;
    }
    if (!compositor_) compositor_.emplace();
    const gl::RenderTarget& picture = compositor_->run(device_, layer, composition);
    TRY(device_.check());
    return &picture;
}

Result<const gl::RenderTarget*> Viewport::drawAtSize(Extent size, bool linear, bool transparent) {
    render::FrameInputs inputs = frameInputs();
    inputs.size = size;
    inputs.linear = linear;
    inputs.hasMatte |= transparent;
    inputs.marksGrid = false;
    inputs.fireLimit = {};
    const gl::RenderTarget& picture = renderer_->drawAside(inputs);
    TRY(device_.check());
    return finish(dissolve_ ? dissolve_->mix(inputs, picture) : picture, transparent);
}

const gl::RenderTarget* Viewport::lastPicture() const {
    const bool isComposed = compositor_ && compositor_->result().texture().id() != 0;
    return isComposed ? &compositor_->result() : renderer_->lastPicture();
}

Box Viewport::cellsShown() {
    const render::CellRegion region = renderer_->cellsShown(frameInputs());
    const glm::dvec2 far = glm::ceil(region.offset + region.size);
    return Box::spanning(region.firstCell(),
                         region.anchor + Point{std::llround(far.x) - 1, std::llround(far.y) - 1});
}

void Viewport::drawMark(const render::Mark& mark, const gl::RenderTarget& picture) {
    renderer_->drawMark(frameInputs(), mark, picture);
}

std::optional<Point> Viewport::cellAt(glm::dvec2 pixel) {
    return renderer_->cellAt(frameInputs(), pixel);
}

render::CellMapping Viewport::flatMapping() const {
    const render::FrameInputs inputs = frameInputs();
    return inputs.look.isExact() ? render::ClassicView().mapping(inputs) : render::FlatView().mapping(inputs);
}

Point Viewport::middleCell() {
    return cellAt(glm::dvec2(render::toVector(size_)) / 2.0).value_or(subject().centre());
}

void Viewport::showFlat(Point middle, double span) {
    render::FlatSettings& flat = settings_.look.flat;
    flat = {.span = span, .soupSpan = flat.soupSpan};
    const render::CellRegion unmoved = frameInputs().flatView();
    const glm::dvec2 way = 0.5 - unmoved.cornerFrom(middle) - unmoved.size / 2.0;
    flat.x = way.x;
    flat.y = way.y;
}

void Viewport::centreOn(Point cell) {
    const render::Subject shown = subject();
    if (cell == shown.centre()) return;
    focusOn((shown.pattern.empty() ? shown.grid : shown.pattern).moved(cell - shown.centre()));
}

void Viewport::startGliding(Point shift, glm::dvec2 velocity) {
    noticeWorldChange();  // Noticed later, a new world would end the glide.
    framing_.startGliding(shift, velocity);
}

bool Viewport::hasLoweredFire() const {
    const render::LookSettings& look = settings_.look;
    if (!governor_ || device_.info().software || look.fire.model != render::FireModel::Auto || look.isFlat())
        return false;
    return !governor_->affordsVolume() || governor_->limit() < look.quality;
}

void Viewport::discardPicture() {
    dissolve_.reset();
    renderer_->clearHistory();
    renderer_->setMesh(mesh());
    device_.forgetShaderResults();
}

bool Viewport::zoomOnSurface(glm::dvec2 pixel, double factor) {
    constexpr double scaleOfVisibleCells = 512;
    render::LookSettings& look = settings_.look;
    const render::Subject shown = subject();
    if (!shown.isUnbounded || look.mapping.wholeGrid || look.pastGenerationsShown() > 0) return false;
    const double before = look.mapping.scale;
    double after = before / factor;
    if (factor > 1) {
        if (before <= scaleOfVisibleCells) return false;
        after = std::max(after, scaleOfVisibleCells);
    } else {
        // On the way out, the camera first goes back to where it usually is.
        const double whole = render::scaleToFit(simulation_.bounds().united(Box::at(shown.centre(), {1, 1})));
        const bool cameraIsClose = look.camera.distance < scene::Settings().look.camera.distance;
        if (cameraIsClose || whole <= std::max(before, scaleOfVisibleCells)) return false;
        after = std::min(after, whole);
    }
    if (const std::optional<Point> cell = cellAt(pixel); cell && !look.follow) {
        const Point way = *cell - shown.centre();
        const auto part = [&](std::int64_t cells) {
            return std::llround(static_cast<double>(cells) * (1 - after / before));
        };
        centreOn(shown.centre() + Point{part(way.x), part(way.y)});
    }
    look.mapping.scale = after;
    return true;
}

bool Viewport::grabCloth(glm::vec2 place) {
    return renderer_->grabCloth(frameInputs(), place);
}

void Viewport::pullCloth(glm::vec2 place) {
    renderer_->pullCloth(frameInputs(), place);
}

void Viewport::releaseCloth() {
    renderer_->releaseCloth();
}

void Viewport::timePasses(bool on) {
    renderer_->timePasses(on);
}

std::map<std::string, double> Viewport::passMilliseconds() const {
    return renderer_->times().milliseconds();
}

}  // namespace ember::engine
