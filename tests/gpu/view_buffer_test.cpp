// The fuel and the G-buffer are drawn only when something that they depend on has changed.
#include <set>

#include "gpu/renderer_test.h"
#include "render/geometry/shapes.h"

namespace ember {
namespace {

using testing::Contains;
using testing::Not;

using ViewBuffers = RendererTest;

TEST_F(ViewBuffers, AreKeptWhileOnlyTimePasses) {
    const sim::World world = soup();
    for (const char* preset : {"teapot", "fire"}) {
        const render::LookSettings look = lookOf(preset, {{"camera.spin", "0"}});
        render::FrameInputs inputs = inputsOf(world, look);
        render::Renderer renderer(device());
        renderer.simulate(inputs, 1);
        DebugGroupLog log;
        inputs.seconds += render::fixedTimeStep;
        renderer.simulate(inputs, 1);
        EXPECT_THAT(log.take(),
                    testing::AllOf(Contains("  fluid step"), Not(Contains("  fuel")), Not(Contains("  G-buffer"))))
            << preset;
    }
}

TEST_F(ViewBuffers, AreRedrawnAfterAnySettingOfTheLookChanges) {
    const std::set<std::string_view> otherGroups{"world", "time", "edit", "capture"};
    const sim::World world = soup();
    auto settings = settingsOf("teapot", {{"fire.model", "fluid"}});
    const auto list = settings.list();
    const render::FrameInputs inputs = inputsOf(world, settings.look, {16, 9});
    render::Renderer renderer(device());
    DebugGroupLog log;
    for (const auto& setting : list.all()) {
        if (otherGroups.contains(setting.group())) continue;
        renderer.simulate(inputs, 0);
        log.take();

        // Any other value will do. Choices are tried from the last but plain, which leaves the fire and the effects
        // on.
        std::vector<std::string> texts(setting.choices.rbegin(), setting.choices.rend());
        std::erase(texts, "plain");
        texts.insert(texts.end(), {fmt::format("{}", setting.range.high), fmt::format("{}", setting.range.low),
                                   "true", "false", "#123456"});
        const auto usual = setting.get();
        for (const std::string& text : texts) {
            const auto value = setting.parse(text);
            if (value && setting.get() == usual) setting.set(*value);
        }
        ASSERT_FALSE(setting.get() == usual) << setting.name;

        renderer.simulate(inputs, 0);
        const std::vector<std::string> groups = log.take();
        EXPECT_THAT(groups, Contains("  G-buffer")) << setting.name;
        EXPECT_THAT(groups, Contains("  fuel")) << setting.name;
        setting.set(usual);
    }
}

TEST_F(ViewBuffers, KeepingThemChangesNoPicture) {
    const std::vector<render::LookSettings> looks{lookOf("teapot", {{"view.shape", "mesh"}}),
                                                  lookOf("teapot", {{"camera.spin", "90"}}),
                                                  lookOf("teapot", {{"mapping.scroll_u", "0.5"}}),
                                                  lookOf("fire"),
                                                  lookOf("cloth"),
                                                  lookOf("wave")};
    for (std::size_t i = 0; i < looks.size(); ++i) {
        sim::World world = soup();
        render::Renderer keeping(device());
        render::Renderer redrawing(device());
        render::LookSettings restless = looks[i];
        render::Subject subject{.grid = world.spec().grid};
        Extent size{48, 27};
        const std::vector<std::function<void()>> changes{
            [] {},
            [] {},
            [&] { stepOnce(world); },
            [&] {
                keeping.clearTrails();
                redrawing.clearTrails();
            },
            [&] { subject.followOffset.x += 0.25; },
            [&] {
                subject.pattern = Box::at({5, 5}, {9, 9});
            },
            [&] {
                size = {27, 48};
            },
            [&] { world.fillWithSoup(device(), 2, 0.5); },
            [&] {
                const auto mesh = std::make_shared<render::Mesh>(render::sphereMesh(4));
                keeping.setMesh(mesh);
                redrawing.setMesh(mesh);
            }};
        for (std::size_t frame = 0; frame < changes.size(); ++frame) {
            changes[frame]();
            // No pass reads this setting, but changing it has the buffers redrawn.
            restless.follow = !restless.follow;
            const auto pictureBy = [&](render::Renderer& renderer, const render::LookSettings& look) {
                render::FrameInputs inputs = inputsOf(world, look, size);
                inputs.subject = subject;
                inputs.seconds = 0.1 * static_cast<double>(frame);
                return pictureOf(renderer, inputs, 1).bytes;
            };
            ASSERT_TRUE(pictureBy(keeping, looks[i]) == pictureBy(redrawing, restless))
                << "look " << i << ", frame " << frame;
        }
    }
}

}  // namespace
}  // namespace ember
