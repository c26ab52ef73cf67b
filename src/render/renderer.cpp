#include "render/renderer.h"

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <utility>

#include "gl/state.h"
#include "render/geometry/cloth.h"
#include "render/post/tone_map.h"

namespace ember::render {

// The comment beside each pass is the name of its debug group.
void Renderer::observe(const FrameInputs& inputs) {
    const Frame frame = beginFrame(inputs);
    view_->observe(frame);                                                   // spacetime record
    if (view_->isLit()) canvas_.update(frame, view_->canvasRequest(frame));  // cells
}

void Renderer::simulate(const FrameInputs& inputs, int steps) {
    const gl::DebugGroup group("simulate");
    const Frame frame = beginFrame(inputs);
    chooseSimulationPasses(frame);
    simulatedSize_ = frame.size;
    const auto isDue = [&](int step) { return step < steps && device_.mayGoOn(); };

    observe(inputs);
    for (int step = 0; isDue(step); ++step) view_->step(frame, canvas_);  // cloth step, wave step
    if (fire_) fire_->feed(frame, *view_, canvas_, steps);                // fuel
    if (gBuffer_) gBuffer_->update(frame, *view_, canvas_);               // G-buffer
    for (int step = 0; isDue(step); ++step) {
        if (fire_) fire_->step(frame, canvas_);  // fluid step, flame step, accumulation fire
        if (gBuffer_) effects_.step(effectInputs(frame), frame.look.effects);  // smoke step, embers step
    }
}

const gl::RenderTarget& Renderer::draw(const FrameInputs& inputs) {
    const gl::DebugGroup group("draw");
    Frame frame = beginFrame(inputs);
    chooseDrawingPasses(frame);

    if (fire_) fire_->illuminate(frame);  // fire light, mirrored flames
    if (matte_) {
        frame.backdrop = 1;
        matte_->keepOverWhite(drawScene(frame));
        frame.backdrop = 0;
    }
    const gl::Texture& scene = drawScene(frame);
    if (view_->isLit()) {
        const gl::Texture* glow = bloom_ ? &bloom_->run(frame, scene) : nullptr;  // bloom
        toneMap(frame, scene, glow, picture_);                                    // tone map
    } else if (light_) {
        light_->blitTo(picture_.framebuffer().id(), Box::at({}, frame.size));
    }
    const gl::RenderTarget& picture = filters_ ? filters_->run(frame, picture_) : picture_;  // filters
    if (matte_) matte_->writeAlpha(frame, scene, picture);                                   // matte
    return picture;
}

const gl::Texture& Renderer::drawScene(const Frame& frame) {
    const gl::RenderTarget& target = light_ ? *light_ : picture_;
    view_->draw(frame, cellShading(), target);  // classic view, flat view, surface or spacetime
    if (fire_) fire_->draw(frame, target);      // flames
    target.bind();
    if (gBuffer_) effects_.draw(effectInputs(frame), frame.look.effects);  // smoke sort, smoke, embers
    return depthOfField_ ? depthOfField_->run(frame, target.texture()) : target.texture();  // depth of field
}

const gl::RenderTarget& Renderer::drawAside(const FrameInputs& inputs) {
    const gl::DebugGroup group("draw aside");
    const Frame frame = beginFrame(inputs);
    const bool wasTiming = times_.enabled();
    times_.enable(false);
    // The canvas and the fire have a history that is fitted to the picture's size, and resampling would blur it.
    // So copies take their place meanwhile, with a G-buffer of their own.
    CellCanvas liveCanvas = std::exchange(canvas_, canvas_.copy());
    std::unique_ptr<Fire> liveFire = std::exchange(fire_, fire_ ? fire_->copy() : nullptr);
    std::optional<ViewBuffer> liveGBuffer = std::exchange(gBuffer_, std::nullopt);
    if (liveGBuffer) gBuffer_.emplace(Output::GBuffer);

    if (view_->isLit()) {
        canvas_.update(frame, view_->canvasRequest(frame));
        if (fire_) fire_->feed(frame, *view_, canvas_, 0);
        if (gBuffer_) gBuffer_->update(frame, *view_, canvas_);
    }
    const gl::RenderTarget& picture = draw(inputs);

    canvas_ = std::move(liveCanvas);
    fire_ = std::move(liveFire);
    gBuffer_ = std::move(liveGBuffer);
    times_.enable(wasTiming);
    return picture;
}

namespace {

// Makes the pass if it is wanted and does not exist, and destroys it if it is not wanted.
template <class Pass, class... Arguments>
void switchPass(std::optional<Pass>& pass, bool wanted, Arguments... arguments) {
    if (!wanted) {
        pass.reset();
    } else if (!pass) {
        pass.emplace(arguments...);
    }
}

}  // namespace

Frame Renderer::beginFrame(const FrameInputs& inputs) {
    if (!view_ || !view_->suits(inputs.look)) view_ = makeView(device_, inputs.look, userMesh_.get());
    return {inputs, device_, times_};
}

void Renderer::chooseSimulationPasses(const Frame& frame) {
    const FireModel wanted = chooseFireModel(frame, *view_);
    if (!fire_ || fire_->model() != wanted) fire_ = makeFire(wanted);

    switchPass(gBuffer_, view_->isLit() && Effects::anyOn(frame.look.effects), Output::GBuffer);
    if (!gBuffer_) effects_ = {};

    if (!pickedThisFrame_) pickingBuffer_.reset();
    pickedThisFrame_ = false;
}

void Renderer::chooseDrawingPasses(const Frame& frame) {
    const LookSettings& look = frame.look;
    switchPass(light_, view_->isLit() || frame.hasMatte, "light");
    switchPass(matte_, frame.hasMatte);
    switchPass(depthOfField_, view_->hasDepth() && look.focus.blur > 0);
    switchPass(bloom_, view_->isLit() && look.bloom.strength > 0);
    switchPass(filters_, !frame.linear && look.filters != FilterSettings{});

    if (light_) light_->ensure({.format = GL_RGBA16F, .size = frame.size});
    const GLenum format = frame.linear ? GL_RGBA16F : GL_RGBA8;
    picture_.ensure({.format = format, .size = frame.size});
}

CellShading Renderer::cellShading() const {
    return {.canvas = canvas_,
            .paintedHeat = fire_ ? fire_->paintedHeat() : std::nullopt,
            .fireLight = fire_ ? fire_->light() : std::nullopt};
}

EffectInputs Renderer::effectInputs(const Frame& frame) const {
    return {.device = frame.device,
            .times = frame.times,
            .camera = view_->cameraBasis(frame),
            .size = frame.size,
            .gBuffer = gBuffer_->target().texture(),
            .flow = fire_ ? fire_->flow() : FireFlow{},
            .fireLight = fire_ ? fire_->light() : std::nullopt,
            .fire = frame.look.fire,
            .fireMakesSoot = fire_ && fire_->model() == FireModel::Volume && frame.look.fire.soot > 0,
            .generationsPerStep = frame.generationsPerStep(),
            .studioBrightness = frame.look.stage.light,
            .hasFloor = view_->hasFloor(frame.look)};
}

void Renderer::clearHistory() {
    canvas_.clearHistory();
    fire_.reset();
    effects_ = {};
    if (view_) view_->clearHistory();
}

const gl::RenderTarget& Renderer::pickingBuffer(const Frame& frame) {
    switchPass(pickingBuffer_, true, Output::Picking);
    pickedThisFrame_ = true;
    pickingBuffer_->update(frame, *view_, canvas_);
    return pickingBuffer_->target();
}

std::optional<Point> Renderer::cellAt(const FrameInputs& inputs, glm::dvec2 pixel) {
    const Frame frame = beginFrame(inputs);
    const CellMapping mapping = view_->mapping(frame);
    const glm::dvec2 fromBottom(pixel.x, frame.size.height - pixel.y);
    if (!view_->hasDepth()) return mapping.cellAt(fromBottom / glm::dvec2(toVector(frame.size)));

    const glm::ivec2 texel(glm::floor(fromBottom));
    if (!Box::at({}, frame.size).contains({texel.x, texel.y, 1, 1})) return std::nullopt;
    glm::vec2 uv(noSurface);
    pickingBuffer(frame).bind();
    glReadPixels(texel.x, texel.y, 1, 1, GL_RG, GL_FLOAT, &uv.x);
    if (glm::length(uv) < noSurface) return mapping.cellAt(uv);
    return std::nullopt;
}

CellRegion Renderer::cellsShown(const FrameInputs& inputs) {
    const Frame frame = beginFrame(inputs);
    return view_->mapping(frame).region();
}

void Renderer::drawMark(const FrameInputs& inputs, const Mark& mark, const gl::RenderTarget& picture) {
    const Frame frame = beginFrame(inputs);
    const gl::Texture* uvs = view_->hasDepth() ? &pickingBuffer(frame).texture() : nullptr;
    marks_.draw(frame, mark, view_->mapping(frame), uvs, picture);
}

void Renderer::setMesh(std::shared_ptr<const Mesh> mesh) {
    userMesh_ = std::move(mesh);
    view_.reset();
}

bool Renderer::grabCloth(const FrameInputs& inputs, glm::vec2 place) {
    Cloth* cloth = view_ ? view_->cloth() : nullptr;
    return cloth != nullptr && cloth->grab(inputs.camera(), place);
}

void Renderer::pullCloth(const FrameInputs& inputs, glm::vec2 place) {
    if (view_ && view_->cloth() != nullptr) view_->cloth()->pull(inputs.camera(), place);
}

void Renderer::releaseCloth() {
    if (view_ && view_->cloth() != nullptr) view_->cloth()->release();
}

}  // namespace ember::render
