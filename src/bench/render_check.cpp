#include "bench/render_check.h"

#include <algorithm>
#include <cmath>

#include "capture/readback.h"
#include "core/rules/rule_parser.h"
#include "render/post/compositor.h"
#include "render/post/frame_averager.h"
#include "render/renderer.h"
#include "scene/settings.h"

namespace ember::bench {
namespace {

using Assignments = std::vector<std::pair<std::string_view, std::string_view>>;
// Red, green and blue of each pixel.
using Colours = std::vector<float>;

constexpr Extent trialWorldSize{64, 64};
constexpr Extent trialPictureSize{64, 48};

// The passes that the renderer's caller runs, over the finished picture.
enum class LastPass { None, Mark, Average, Composite };

struct PassTrial {
    std::string_view name;
    Assignments settings;  // On top of `plainSettings`.
    Assignments control;   // On top of both: takes the pass's effect away. Empty for a pass that draws the view.
    LastPass lastPass = LastPass::None;
    std::string_view rule = "B3/S23";
};

// The flat view with everything off, even the dither and the vignette, which would hide that a picture is blank.
const Assignments plainSettings{{"view.shape", "flat"},     {"view.quality", "low"}, {"fire.model", "none"},
                                {"embers.count", "0"},      {"bloom.strength", "0"}, {"stage.floor", "false"},
                                {"finish.dither", "false"}, {"finish.vignette", "0"}};

// Most of the time goes on compiling, so the trials share variants of the shaders where they can.
const std::vector<PassTrial> passTrials{
    {"classic view", {{"view.shape", "classic"}}},
    {"plain view", {{"view.shape", "plain"}}},
    {"flat view", {}},
    {.name = "state colours", .rule = "WireWorld"},
    {"accumulation fire", {{"fire.model", "accumulation"}}, {{"fire.brightness", "0"}}},
    {"fluid fire", {{"fire.model", "fluid"}}, {{"fire.model", "none"}}},
    {"embers", {{"embers.count", "1000"}, {"embers.per_birth", "10"}}, {{"embers.count", "0"}}},
    // More puffs than one work group sorts, so that both forms of the sort run.
    {"smoke", {{"smoke.count", "1000"}, {"smoke.per_death", "10"}}, {{"smoke.count", "0"}}},
    {"bloom", {{"bloom.strength", "1"}}, {{"bloom.strength", "0"}}},
    {"neighbourhood filter", {{"filter.blur", "1"}}, {{"filter.blur", "0"}}},
    {"point filter", {{"filter.sepia", "1"}}, {{"filter.sepia", "0"}}},
    {"surface", {{"view.shape", "teapot"}}},
    {"floor", {{"view.shape", "teapot"}, {"stage.floor", "true"}}, {{"stage.floor", "false"}}},
    // The lowest quality has no mirror in the floor.
    {"volume fire",
     {{"view.shape", "teapot"},
      {"view.quality", "medium"},
      {"stage.floor", "true"},
      {"fire.model", "volume"},
      {"fire.soot", "1"}},
     {{"fire.brightness", "0"}}},
    {"depth of field", {{"view.shape", "teapot"}, {"focus.blur", "3"}}, {{"focus.blur", "0"}}},
    {"cloth", {{"view.shape", "cloth"}, {"cloth.gravity", "20"}}, {{"cloth.gravity", "0"}}},
    {"wave", {{"view.shape", "wave"}}, {{"wave.height", "0"}}},
    {"space-time", {{"view.shape", "spacetime"}, {"spacetime.cells", "64"}}},
    {"selection", {}, {}, LastPass::Mark},
    {"supersampling", {}, {}, LastPass::Average},
    {"alpha and caption", {}, {}, LastPass::Composite},
};

// A soup after one generation, so that it has births and deaths to feed the effects.
Result<sim::World> makeTrialWorld(gl::Device& device, std::string_view rule) {
    TRY_ASSIGN(const RuleSpec spec, parseRule(rule, {.isBuiltIn = true}));
    TRY_ASSIGN(sim::World world,
               sim::World::create(device, {Box::centred(trialWorldSize), Edges::Wrap, spec.rule}));
    world.fillWithSoup(device, 1, 0.4);
    const auto kernel = sim::makeKernel(device, sim::KernelKind::Packed);
    TRY(kernel->prepare(world, 1));
    kernel->advance(world, 1);
    TRY(device.check());
    return world;
}

Result<render::LookSettings> lookOf(const PassTrial& trial, bool isControl) {
    scene::Settings settings;
    const scene::SettingList list = settings.list();
    for (const Assignments& assignments :
         {plainSettings, trial.settings, isControl ? trial.control : Assignments{}}) {
        for (const auto& [name, value] : assignments) TRY(list.assign(name, value));
    }
    return settings.look;
}

bool isFinite(const gl::Texture& light) {
    std::vector<float> channels(4 * light.size().area());
    light.bindForEditing();
    glGetTexImage(light.target(), 0, GL_RGBA, GL_FLOAT, channels.data());
    return std::ranges::all_of(channels, [](float channel) { return std::isfinite(channel); });
}

bool isOneColour(const Colours& picture) {
    constexpr int channels = 3;
    return std::equal(picture.begin() + channels, picture.end(), picture.begin());
}

Colours readAveraged(gl::Device& device, const gl::RenderTarget& picture) {
    render::FrameAverager averager(device, {trialPictureSize.width / 2, trialPictureSize.height / 2});
    gl::RenderTarget averaged("doctor.averaged");
    averager.add(picture, 1);
    averager.resolve(averaged, GL_RGBA8);
    return capture::readLight(averaged);
}

// Draws the trial's picture, or the same without the pass's effect.
Result<Colours> drawTrial(gl::Device& device, const sim::World& world, const PassTrial& trial, bool isControl) {
    constexpr double generationsPerSecond = 60;
    constexpr int fixedSteps = 3;  // Taken twice, these let a flame rise and a puff show.
    TRY_ASSIGN(render::LookSettings look, lookOf(trial, isControl));
    const render::FrameInputs inputs{.world = world,
                                     .look = look,
                                     .subject = {.grid = world.spec().grid},
                                     .size = trialPictureSize,
                                     .generationsPerSecond = generationsPerSecond,
                                     .hasMatte = trial.lastPass == LastPass::Composite};
    render::Renderer renderer(device);
    renderer.simulate(inputs, fixedSteps);
    // A move of the view, or of the volume's box, makes the fires carry their heat along in a pass of its own.
    look.flat.x += 1;
    look.fire.wind += 1;
    renderer.simulate(inputs, fixedSteps);
    const gl::RenderTarget& picture = renderer.draw(inputs);

    const LastPass lastPass = isControl ? LastPass::None : trial.lastPass;
    if (lastPass == LastPass::Mark) renderer.drawMark(inputs, {Box::centred({16, 16})}, picture);
    render::Compositor compositor;
    const gl::RenderTarget& finished =
        lastPass == LastPass::Composite
            ? compositor.run(device, picture, {.isTransparent = true, .caption = "Life"})
            : picture;
    Colours colours = lastPass == LastPass::Average ? readAveraged(device, finished) : capture::readLight(finished);
    // Eight bits cannot hold a NaN, so it is sought in the light that the picture was made from.
    const bool finite = look.isExact() || isFinite(renderer.light());
    TRY(device.check());
    if (!finite) return failure("the picture holds values that are not finite");
    return colours;
}

Status runTrial(gl::Device& device, const PassTrial& trial) {
    TRY_ASSIGN(const sim::World world, makeTrialWorld(device, trial.rule));
    TRY_ASSIGN(const Colours picture, drawTrial(device, world, trial, false));
    if (isOneColour(picture)) return failure("the picture is blank");
    if (trial.control.empty() && trial.lastPass != LastPass::Mark && trial.lastPass != LastPass::Composite)
        return {};
    TRY_ASSIGN(const Colours control, drawTrial(device, world, trial, true));
    if (picture == control) return failure("the pass does not change the picture");
    return {};
}

}  // namespace

std::vector<Check> checkRenderPasses(gl::Device& device) {
    std::vector<Check> checks;
    checks.reserve(passTrials.size());
    for (const PassTrial& trial : passTrials)
        checks.push_back(Check::of(fmt::format("{} pass", trial.name), runTrial(device, trial)));
    return checks;
}

}  // namespace ember::bench
