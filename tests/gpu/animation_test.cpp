#include <random>

#include "core/files/library.h"
#include "editor/editor.h"
#include "engine/film/offline_render.h"
#include "gpu/engine_test.h"
#include "gpu/gl_spy.h"

namespace ember {
namespace {

scene::Scene sceneOf(std::string_view text) {
    return must(scene::parseScene(text, "scene"));
}

double meanDifference(const Picture& one, const Picture& other) {
    double sum = 0;
    for (std::size_t i = 0; i < one.bytes.size(); ++i) sum += std::abs(one.bytes[i] - other.bytes[i]);
    return sum / static_cast<double>(one.bytes.size());
}

class AnimationTest : public EngineTest {
protected:
    static std::vector<Picture> framesOf(engine::Engine& engine, const engine::RenderPlan& plan) {
        engine::OfflineRender offline(engine, plan);
        must(offline.prepare());
        must(offline.warmUp());
        std::vector<Picture> frames;
        for (int frame = offline.firstFrame(); frame < plan.frames; ++frame) {
            if (const gl::RenderTarget* picture = must(offline.take(frame, true)))
                frames.push_back(capture::readPicture(*picture));
        }
        return frames;
    }
};

TEST(Animation, EachEaseAndKindOfSettingGlidesItsOwnWay) {
    const auto at = [](std::string_view ease, double now) {
        scene::Settings settings;
        const scene::Scene scene = sceneOf(
            fmt::format("[[keyframe]]\nsecond = 5\nease = '{}'\nfire.rise = 4\ntime.speed = 10000\ncamera.yaw = "
                        "-160\ncells.young = '#c80000'\nstage.floor = false\n"
                        "[[keyframe]]\nsecond = 1\nfire.rise = 0\ntime.speed = 1\ncamera.yaw = 160\ncells.young "
                        "= '#000000'\nstage.floor = true",
                        ease));
        scene::KeyframeTracks(scene.animation.keyframes).apply(settings, -1, now);
        return settings;
    };
    for (const auto& [ease, rise] :
         {std::pair("linear", 1.0F), {"in", 0.25F}, {"out", 1.75F}, {"smooth", 0.625F}, {"cut", 0.0F}}) {
        EXPECT_FLOAT_EQ(at(ease, 2).look.fire.rise, rise) << ease;
        EXPECT_EQ(at(ease, 5).look.fire.rise, 4) << ease;
    }
    const scene::Settings quarter = at("linear", 2);
    EXPECT_NEAR(quarter.time.speed, 10, 1e-9);
    EXPECT_FLOAT_EQ(quarter.look.camera.yaw, 170);
    EXPECT_FLOAT_EQ(quarter.look.cells.colours[0].r, 50 / 255.0F);
    EXPECT_TRUE(quarter.look.stage.floor);
    EXPECT_FALSE(at("linear", 6).look.stage.floor);
}

// The camera at a moment of keyframes that are a second apart.
render::CameraSettings cameraAt(const std::vector<std::string>& keyframes, double now) {
    std::string text;
    for (std::size_t second = 0; second < keyframes.size(); ++second)
        text += fmt::format("[[keyframe]]\nsecond = {}\n{}\n", second, keyframes[second]);
    scene::Settings settings;
    scene::KeyframeTracks(sceneOf(text).animation.keyframes).apply(settings, -1, now);
    return settings.look.camera;
}

TEST(Animation, ASplineKeepsItsSpeedThroughAKeyAndASavedSceneStillStops) {
    const auto speedAtMiddleKey = [](const std::string& ease) {
        const std::vector<std::string> keys{"camera.yaw = 0", ease + "camera.yaw = 200", ease + "camera.yaw = 400"};
        return (cameraAt(keys, 1.01).yaw - cameraAt(keys, 0.99).yaw) / 0.02;
    };
    EXPECT_NEAR(speedAtMiddleKey(""), 200, 5);
    EXPECT_NEAR(speedAtMiddleKey("ease = 'smooth'\n"), 0, 7);
}

TEST(Animation, ASplineMeetsItsKeysWithNoKinkAndNeverOvershoots) {
    std::mt19937 random(20);
    for (int trial = 0; trial < 8; ++trial) {
        std::vector<int> heights;
        std::vector<std::string> keys;
        for (int key = 0; key < 4; ++key) {
            heights.push_back(static_cast<int>(random() % 9));
            keys.push_back(fmt::format("camera.height = {}", heights.back()));
        }
        const auto at = [&keys](double now) { return cameraAt(keys, now).height; };
        for (int key = 1; key < 3; ++key) {
            EXPECT_FLOAT_EQ(at(key), heights[key]);
            EXPECT_NEAR(at(key + 0.002) - at(key), at(key) - at(key - 0.002), 0.0003);
            // Strictly inside, so that clamping an overshoot would not do.
            for (const double share : {0.1, 0.9})
                EXPECT_EQ((at(key + share) - heights[key]) * (heights[key + 1] - at(key + share)) > 0,
                          heights[key] != heights[key + 1]);
        }
    }
}

TEST(Animation, AnglesTakeTheShortWayOnlyBetweenTwoDirections) {
    EXPECT_FLOAT_EQ(cameraAt({"camera.yaw = -100", "camera.yaw = 120"}, 0.5).yaw, -170);
    EXPECT_FLOAT_EQ(cameraAt({"camera.yaw = -100", "exact_angles = true\ncamera.yaw = 120"}, 0.5).yaw, 10);
    EXPECT_FLOAT_EQ(cameraAt({"camera.yaw = 0", "camera.yaw = 270"}, 0.5).yaw, 135);
}

TEST(Animation, TheCameraLooksAtItsTarget) {
    const render::CameraSettings settings =
        cameraAt({"camera = {yaw = 40, target_x = 3, height = 2, target_z = -1}"}, 0);
    const glm::vec4 target = render::OrbitCamera(settings, 0, {16, 9}).worldToClip * glm::vec4(3, 2, -1, 1);
    EXPECT_NEAR(std::hypot(target.x, target.y), 0, 1e-4);
    EXPECT_NEAR(target.w, settings.distance, 1e-4);
}

TEST_F(AnimationTest, AFadeMixesTheOldLookAndWorldWithTheNew) {
    const auto middleOfFrames = [this](std::string_view event) {
        auto engine = engineOf("classic", {.size = Extent{8, 8}});
        open(
            engine,
            sceneOf(fmt::format(
                "view.shape = 'classic'\nflat.span = 2\ngrid.cells = '2o$2o!'\n[[event]]\nsecond = 1\nfade = 2\n{}",
                event)));
        std::vector<glm::ivec3> colours;
        for (const Picture& frame : framesOf(engine, {.size = {4, 4}, .frames = 4, .fps = 1}))
            colours.push_back(pixel(frame, 1, 1));
        return colours;
    };
    const glm::ivec3 red(255, 0, 0);
    // Half of the light of a channel is 188 in sRGB.
    EXPECT_EQ(middleOfFrames("clear = true"), (std::vector<glm::ivec3>{red, red, {188, 0, 0}, {0, 0, 0}}));
    EXPECT_EQ(middleOfFrames("[[keyframe]]\nsecond = 1\nease = 'cut'\nview.shape = 'plain'"),
              (std::vector<glm::ivec3>{red, red, {255, 188, 188}, {255, 255, 255}}));
}

TEST(Animation, AKeyframeWithAnotherShapeComesWithAFade) {
    scene::Settings settings;
    scene::Animation animation;
    animation.addKeyframe(0, scene::Ease::Spline, settings, {});
    settings.look.view = render::ViewKind::Sphere;
    animation.addKeyframe(3, scene::Ease::Spline, settings, {});
    ASSERT_EQ(animation.events.size(), 1);
    EXPECT_EQ(animation.events[0].time, 3);
    EXPECT_EQ(animation.length(), 4);
    animation.removeKeyframe(1);
    EXPECT_TRUE(animation.events.empty());
}

TEST(Animation, KeyframesFromTheViewPlayBackWhatWasSeen) {
    scene::Settings settings;
    scene::Animation animation;
    settings.look.fire.rise = 2;
    const scene::Settings opening = settings;
    animation.addKeyframe(0, scene::Ease::Linear, settings, opening);
    settings.look.camera.pitch = 37;
    settings.look.fire.rise = 3;
    animation.addKeyframe(2, scene::Ease::Linear, settings, opening);
    scene::KeyframeTracks(animation.keyframes).apply(settings, -1, 1);
    EXPECT_FLOAT_EQ(settings.look.camera.pitch, 27);
    EXPECT_FLOAT_EQ(settings.look.fire.rise, 2.5);
}

TEST_F(AnimationTest, AnEventHitsTheSameGenerationAtAnyFrameRate) {
    const auto hashAt = [this](int fps) {
        auto engine = engineOf("classic", {.size = Extent{8, 8}});
        open(engine, sceneOf("view.shape = 'classic'\nworld.density = 0\ngrid.size = 64\n[[event]]\nsecond = "
                             "1\nstamp = 'r-pentomino'"));
        for (int frame = 0; frame < 3 * fps / 2; ++frame) must(engine.tick(1.0 / fps, {8, 8}));
        return engine.simulation().census().hash;
    };
    auto plain = simulationOf({.pattern = must(openSource("r-pentomino"))});
    must(plain.advance(7));
    for (const int fps : {2, 6, 60}) EXPECT_EQ(hashAt(fps), plain.census().hash) << fps;
}

TEST_F(AnimationTest, PreviewStartsOverAndUndoStopsTheEvents) {
    auto engine = engineOf("classic", {.size = Extent{8, 8}});
    open(engine, sceneOf("view.shape = 'classic'\ngrid.size = 64\n[[event]]\nsecond = 1\nclear = "
                         "true\n[[keyframe]]\nsecond = 2\nflat.span = 16"));
    editor::Editor editor(engine);
    const std::uint64_t first = engine.simulation().census().hash;
    must(editor.tick(1, {8, 8}));
    EXPECT_NEAR(engine.settings().look.flat.span, 32, 1e-6) << "halfway from the span that fits";
    must(editor.preview());
    EXPECT_EQ(engine.simulation().census().hash, first);
    must(editor.tick(0.5, {8, 8}));
    must(editor.undo());
    must(editor.tick(1, {8, 8}));
    EXPECT_EQ(engine.simulation().census().hash, first);
}

TEST_F(AnimationTest, EventsHappenOnceAtTheirFrameAndACaptureCarriesOn) {
    auto engine = engineOf("classic", {.size = Extent{8, 8}});
    open(engine, sceneOf("view.shape = 'classic'\nworld.density = 0\ngrid.size = 64\n[[event]]\nsecond = "
                         "0.5\nstamp = 'block'\nat = [10, -4]\n"
                         "[[event]]\nsecond = 1\nrule = 'B36/S23'\n[[event]]\nsecond = 1.5\nstamp = "
                         "'3o!'\n[[keyframe]]\nsecond = 2\nease = 'linear'\nfire.rise = 3"));
    pictureAfter(engine, 29, {8, 8});
    EXPECT_EQ(engine.simulation().census().population, 0);
    pictureAfter(engine, 1, {8, 8});
    EXPECT_EQ(engine.simulation().census().bounds, (Box{9, -5, 2, 2}));
    pictureAfter(engine, 30, {8, 8});
    EXPECT_EQ(engine.simulation().spec().rule.name, "B36/S23");
    open(engine, sceneOf(must(scene::sceneText(engine.contents(), {.forCapture = true}))));
    pictureAfter(engine, 30, {8, 8});
    EXPECT_EQ(engine.simulation().census().population, 7);
    EXPECT_NEAR(engine.settings().look.fire.rise, 2.5, 1e-5);
}

TEST_F(AnimationTest, TheShowreelPlaysToItsEnd) {
    auto engine = engineOf("classic", {.size = Extent{8, 8}}, {{"view.quality", "low"}});
    applyPreset(engine, "showreel");
    int seconds = 0;
    for (; engine.player().playing(); ++seconds)
        EXPECT_GT(brightness(capture::readPicture(frameAfter(engine, 1, {64, 36})), {0, 0, 64, 36}), 0.5)
            << seconds;
    EXPECT_EQ(seconds, 31);
}

TEST_F(AnimationTest, SupersamplingAndMotionBlurAverageLight) {
    // Half of the light of red is 188 in sRGB.
    auto stripes =
        engineOf("classic", {.pattern = must(patternOf("#CXRLE Pos=-1,-1\no$o!")), .size = Extent{2, 2}});
    EXPECT_EQ(pixel(framesOf(stripes, {.size = {1, 1}, .supersampling = 2})[0], 0, 0), glm::ivec3(188, 0, 0));
    // The lone cell dies between the two moments of frame 1.
    auto dying = engineOf("classic", {.pattern = must(patternOf("o!")), .size = Extent{1, 1}, .edges = Edges::Dead},
                          {{"time.speed", "60"}});
    EXPECT_EQ(pixel(framesOf(dying, {.size = {1, 1}, .frames = 2, .motionBlur = 2})[1], 0, 0),
              glm::ivec3(188, 0, 0));
}

TEST_F(AnimationTest, AWarmUpLightsTheFirstFrameAndLeavesTheCells) {
    const auto aboveTheCells = [this](double warmUp) {
        auto engine = engineOf("fire", {.pattern = must(patternOf("24o$24o!"))});
        const Picture picture = framesOf(engine, {.size = {128, 128}, .warmUp = warmUp})[0];
        EXPECT_EQ(engine.simulation().spec().generation, 0);
        return brightness(picture, {44, 52, 40, 8});
    };
    EXPECT_GT(aboveTheCells(1), aboveTheCells(0) + 20);
}

TEST_F(AnimationTest, AStillCostsAFractionOfItsVideoAndShowsTheSameFire) {
    std::int64_t workGroups = 0;
    const GlSpy<glDispatchCompute> counting([&workGroups](GLuint x, GLuint y, GLuint z) {
        workGroups += std::int64_t{x} * y * z;
        GlSpy<glDispatchCompute>::real(x, y, z);
    });
    const auto lastFrameOf = [&](Extent size, bool still) {
        auto engine = engineOf("fire", {.size = Extent{96, 96}}, {{"view.quality", "high"}});
        const engine::RenderPlan plan{.size = size, .frames = 120, .warmUp = 0.5, .still = still};
        engine::OfflineRender offline(engine, plan);
        workGroups = 0;
        must(offline.prepare());
        must(offline.warmUp());
        for (int frame = 0; frame + 1 < plan.frames; ++frame) must(offline.take(frame, false));
        return capture::readPicture(*must(offline.take(plan.frames - 1, true)));
    };
    const Picture ofVideo = lastFrameOf({200, 400}, false);
    const std::int64_t groupsOfVideo = workGroups;
    const Picture still = lastFrameOf({200, 400}, true);
    EXPECT_LT(workGroups, groupsOfVideo / 3);
    EXPECT_NEAR(brightness(still, {0, 0, 200, 400}) / brightness(ofVideo, {0, 0, 200, 400}), 1, 0.1);
    EXPECT_TRUE(lastFrameOf({36, 72}, true).bytes == lastFrameOf({36, 72}, false).bytes) << "a small one is exact";
}

TEST_F(AnimationTest, ALoopsEndsMeet) {
    for (const char* pattern : {"pulsar", "glider"}) {
        auto engine = engineOf("fire", {.pattern = must(openSource(pattern)), .edges = Edges::Grow},
                               {{"flat.span", "24"}, {"time.speed", "31"}});
        const auto frames = framesOf(engine, {.size = {48, 48}, .frames = 24, .fps = 60, .loop = true});
        ASSERT_EQ(frames.size(), 24);
        EXPECT_DOUBLE_EQ(engine.settings().time.speed, 30) << "twelve generations a loop";
        // The same step of the cells, half a loop or a third of one earlier.
        const int twin = pattern[0] == 'p' ? 12 : 8;
        EXPECT_LT(meanDifference(frames.back(), frames[0]), 1.3 * meanDifference(frames[twin - 1], frames[twin]))
            << pattern;
        EXPECT_GT(brightness(frames[0], {18, 18, 12, 12}), 10) << pattern;
    }
    // Every cell of Seeds dies at once, and a soup never settles.
    auto soup = engineOf("classic", {.rule = must(parseRule("B2/S")), .size = Extent{64, 64}});
    EXPECT_THAT(errorOf(engine::OfflineRender(soup, {.size = {8, 8}, .loop = true}).prepare()),
                testing::HasSubstr("repeats"));
}

TEST_F(AnimationTest, ATurntableShowsTheSceneFromEachSideInTurn) {
    const auto teapotAt = [this](const char* yaw) {
        return engineOf("teapot", {.size = Extent{64, 64}},
                        {{"camera.yaw", yaw},
                         {"fire.model", "none"},
                         {"embers.count", "0"},
                         {"time.paused", "true"},
                         {"finish.dither", "false"}});
    };
    auto turning = teapotAt("0");
    const auto frames = framesOf(turning, {.size = {64, 36}, .frames = 4, .turntable = true});
    const std::array yaws{"0", "90", "180", "-90"};
    for (std::size_t side = 0; side < yaws.size(); ++side) {
        auto fixed = teapotAt(yaws.at(side));
        const Picture expected = pictureAfter(fixed, 0, {64, 36});
        for (std::size_t frame = 0; frame < frames.size(); ++frame)
            EXPECT_EQ(meanDifference(frames[frame], expected) < 0.05, frame == side) << frame << ' ' << side;
    }
}

TEST_F(AnimationTest, AZoomOutGoesFromTwoCellsToTheWholeGrid) {
    // Two cells that never change, in opposite corners of a grid of 30 by 10, and one in its middle.
    auto engine = engineOf("classic", {.pattern = must(patternOf("#CXRLE Pos=-15,-5\no5$15bo4$29bo!")),
                                       .rule = must(parseRule("B/S0")),
                                       .size = Extent{30, 10}});
    const auto frames = framesOf(engine, {.size = {120, 60}, .frames = 3, .zoomOut = true});
    EXPECT_EQ(litBox(frames.front()), (Box{60, 30, 30, 30}));
    EXPECT_EQ(litBox(frames.back()), (Box{0, 10, 120, 40}));
}

TEST_F(AnimationTest, AFollowedSpaceshipStaysInTheMiddle) {
    auto ship = engineOf("classic", {.pattern = must(openSource("lwss")), .edges = Edges::Grow},
                         {{"view.follow", "true"}, {"time.speed", "120"}});
    framesOf(ship, {.size = {8, 8}, .frames = 300});
    const Point seen = ship.viewport().cellAt({4, 4}).value_or(Point{});
    EXPECT_TRUE(ship.simulation().census().bounds.contains(Box::spanning(seen, seen)));
    EXPECT_GT(std::abs(seen.x), 290);
}

}  // namespace
}  // namespace ember
