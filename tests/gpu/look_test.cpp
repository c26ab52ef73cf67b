#include <glm/gtc/type_ptr.hpp>

#include <cmath>
#include <numeric>

#include "gpu/renderer_test.h"
#include "render/fire/fluid_solver.h"

namespace ember {
namespace {

class Look : public RendererTest {
protected:
    static std::vector<float> texelsOf(const gl::Texture& texture, GLenum layout = GL_RED, int channels = 1) {
        std::vector<float> values(texture.size().area() * channels);
        glMemoryBarrier(GL_ALL_BARRIER_BITS);
        texture.bindForEditing();
        glGetTexImage(GL_TEXTURE_2D, 0, layout, GL_FLOAT, values.data());
        return values;
    }

    static void upload(const gl::Texture& texture, GLenum layout, GLenum type, const void* data) {
        texture.bindForEditing();
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, texture.size().width, texture.size().height, layout, type, data);
    }

    // Fuel in a square of a 64 by 64 picture, with its corner at (x, y).
    static gl::Texture fuelAt(int x, int y, float amount) {
        std::vector<float> values(4096);
        for (int i = 0; i < 64; ++i) values.at((y + i / 8) * 64 + x + i % 8) = amount;
        gl::Texture fuel("fuel", {.format = GL_R16F, .size = {64, 64}});
        upload(fuel, GL_RED, GL_FLOAT, values.data());
        return fuel;
    }

    static glm::dvec2 centreOfHeat(const render::FluidSolver& fire) {
        const std::vector<float> heat = texelsOf(fire.heat());
        glm::dvec3 sum(0);
        for (int i = 0; i < 4096; ++i) sum += glm::dvec3(i % 64, i >> 6, 1) * double{heat[i]};
        return glm::dvec2(sum) / sum.z;
    }

    // Runs the filters on a picture of 37 by 21, which is no whole number of their tiles. Rows count from the top.
    Picture filtered(const render::FilterSettings& settings, const std::function<glm::ivec3(int, int)>& colourAt) {
        constexpr Extent size{37, 21};
        std::vector<std::uint8_t> bytes;
        for (int y = size.height - 1; y >= 0; --y) {
            for (int x = 0; x < size.width; ++x) {
                for (int channel = 0; channel < 3; ++channel) bytes.push_back(colourAt(x, y)[channel]);
            }
        }
        gl::RenderTarget source("source");
        source.ensure({.format = GL_RGBA8, .size = size});
        upload(source.texture(), GL_RGB, GL_UNSIGNED_BYTE, bytes.data());
        const sim::World world = soup({8, 8});
        const render::LookSettings look{.filters = settings};
        render::PassTimes times(false);
        render::FilterPass pass;
        return capture::readPicture(pass.run({inputsOf(world, look, size), device(), times}, source));
    }

    const render::FireSettings fireSettings_ = lookOf("teapot").fire;
    const render::QualityProfile& quality_ = render::profileOf(render::Quality::High);
    const render::FlamePlane still_{.planeToWorld = {{1, 0, 0, 0}, {0, 1, 0, 0}, {0, 0, 0, 1}}};
};

TEST_F(Look, ThePressureSolveCutsDivergenceTenfold) {
    render::FluidSolver fire;
    fire.follow(device(), still_, {64, 64}, quality_);
    std::mt19937 random(8);
    std::vector<float> flow(8192);
    for (float& value : flow) value = static_cast<float>(between(random, -100, 100)) / 100;
    upload(fire.velocity(), GL_RG, GL_FLOAT, flow.data());
    const auto divergence = [&fire] {
        const std::vector<float> v = texelsOf(fire.velocity(), GL_RG, 2);
        double squares = 0;
        for (std::size_t i = 64; i < 4096; ++i) {
            if (i % 64 != 0) squares += std::pow(v[2 * i] - v[2 * i - 2] + v[2 * i + 1] - v[2 * i - 127], 2);
        }
        return std::sqrt(squares);
    };
    const double before = divergence();
    fire.project(device());
    EXPECT_LT(divergence(), before / 10);
}

TEST_F(Look, HeatRisesFollowsTheViewAndDiesWithItsFuel) {
    render::FluidSolver fire;
    fire.follow(device(), still_, {64, 64}, quality_);
    const gl::Texture fuel = fuelAt(20, 10, 1);
    for (int step = 0; step < 40; ++step) fire.step(device(), fireSettings_, {}, fuel);
    const glm::dvec2 centre = centreOfHeat(fire);
    const std::vector<float> heat = texelsOf(fire.heat());
    EXPECT_GT(std::accumulate(&heat[std::size_t{20} * 64], &heat.back(), 0.0), 10) << "above the fuel";
    EXPECT_LT(std::accumulate(heat.data(), &heat[std::size_t{8} * 64], 0.0), 0.1) << "below it";
    EXPECT_NEAR(centre.x, 23.5, 3);

    render::FlamePlane panned = still_;
    panned.worldToClip[3].x = 0.5;
    fire.follow(device(), panned, {64, 64}, quality_);
    EXPECT_NEAR(centreOfHeat(fire).x, centre.x + 16, 0.1);

    const gl::Texture noFuel = fuelAt(0, 0, 0);
    for (int step = 0; step < 180; ++step) fire.step(device(), fireSettings_, {}, noFuel);
    EXPECT_THAT(texelsOf(fire.heat()), testing::Each(0));
}

TEST_F(Look, WindAndThePointerPushTheFlames) {
    const auto driftWith = [this](float wind, const render::Stir& stir) {
        render::FluidSolver fire;
        render::FireSettings settings = fireSettings_;
        settings.wind = wind;
        fire.follow(device(), still_, {64, 64}, quality_);
        const gl::Texture fuel = fuelAt(28, 10, 1);
        for (int step = 0; step < 40; ++step) fire.step(device(), settings, stir, fuel);
        return centreOfHeat(fire).x;
    };
    const double calm = driftWith(0, {});
    EXPECT_GT(driftWith(2, {}), calm + 1);
    EXPECT_LT(driftWith(0, {{0.5, 0.3}, {-2, 0}}), calm - 1);
}

TEST_F(Look, AfterALongWildBurnTheAirRisesAndThenComesToRest) {
    render::FluidSolver fire;
    render::FireSettings wildest = fireSettings_;
    wildest.vorticity = 40;
    wildest.rise = wildest.sway = 4;
    wildest.cooling = 0.1F;
    fire.follow(device(), still_, {16, 16}, render::profileOf(render::Quality::Low));
    const gl::Texture fuel("fuel", {.format = GL_R16F, .size = {16, 16}});
    upload(fuel, GL_RED, GL_FLOAT, std::vector<float>(256, 1).data());
    for (int step = 0; step < 3600; ++step) fire.step(device(), wildest, {}, fuel);

    // Hot air rises, and since it cannot pile up, what enters the bottom half leaves it again.
    const std::vector<float> flow = texelsOf(fire.velocity(), GL_RG, 2);
    const auto velocityAt = [&flow](int x, int y) {
        return glm::make_vec2(&flow.at(std::size_t{2} * (16 * y + x)));
    };
    double inflow = 0;
    double outflow = 0;
    for (int x = 1; x < 16; ++x) {
        inflow += velocityAt(x, 0).y;
        outflow += velocityAt(x, 8).y;
    }
    for (int y = 1; y <= 8; ++y) outflow += velocityAt(15, y).x - velocityAt(0, y).x;
    EXPECT_GT(inflow, 5);
    EXPECT_NEAR(outflow / inflow, 1, 0.05);

    // With nothing to drive it, a fluid loses its energy. An unstable solver would not.
    upload(fuel, GL_RED, GL_FLOAT, std::vector<float>(256, 0).data());
    render::FireSettings calm = fireSettings_;
    calm.vorticity = 0;
    for (int step = 0; step < 600; ++step) fire.step(device(), calm, {}, fuel);
    EXPECT_THAT(texelsOf(fire.velocity(), GL_RG, 2), testing::Each(testing::FloatNear(0, 1e-3)));
}

TEST_F(Look, TheNeighbourhoodFiltersGiveTheirTextbookResponses) {
    // One pixel differs from the rest. It lies at a corner of the tiles, so that four work groups must agree.
    struct Response {
        render::FilterSettings settings;
        int background, dot;  // Before the filter.
        int radius;
        int centre, withinRadius, outside;  // After it.
    };
    const std::vector<Response> responses{
        {{.blur = 1}, 0, 90, 1, 10, 10, 0},        {{.blur = 4}, 0, 243, 4, 3, 3, 0},
        {{.dilate = 2}, 20, 200, 2, 200, 200, 20}, {{.dilate = 2}, 200, 20, 2, 200, 200, 200},
        {{.erode = 3}, 200, 20, 3, 20, 20, 200},   {{.edges = true}, 100, 110, 1, 80, 10, 0}};
    for (const Response& response : responses) {
        const auto distanceOf = [](int x, int y) { return std::max(std::abs(x - 16), std::abs(y - 5)); };
        const Picture after = filtered(response.settings, [&](int x, int y) {
            return glm::ivec3(distanceOf(x, y) == 0 ? response.dot : response.background);
        });
        for (int i = 0; i < after.size.area(); ++i) {
            const int x = i % after.size.width;
            const int y = i / after.size.width;
            int expected = distanceOf(x, y) <= response.radius ? response.withinRadius : response.outside;
            if (distanceOf(x, y) == 0) expected = response.centre;
            ASSERT_EQ(pixel(after, x, y), glm::ivec3(expected))
                << x << ", " << y << " at radius " << response.radius;
        }
    }
    const Picture ramp = filtered({.edges = true}, [](int x, int y) { return glm::ivec3(3 * x + 5 * y); });
    EXPECT_EQ(brightness(ramp, {1, 1, 35, 19}), 0) << "the Laplacian of a plane";
}

TEST_F(Look, ThePointFiltersGiveKnownColours) {
    const auto resultOf = [this](const render::FilterSettings& settings, glm::ivec3 colour) {
        return pixel(filtered(settings, [colour](int, int) { return colour; }), 20, 10);
    };
    // The luma of the primaries in ITU-R BT.709, at full range.
    EXPECT_EQ(resultOf({.greyscale = 1}, {255, 0, 0}), glm::ivec3(54));
    EXPECT_EQ(resultOf({.greyscale = 1}, {0, 255, 0}), glm::ivec3(182));
    EXPECT_EQ(resultOf({.greyscale = 1}, {0, 0, 255}), glm::ivec3(18));
    EXPECT_EQ(resultOf({.threshold = 0.5F}, {0, 255, 0}), glm::ivec3(255));
    EXPECT_EQ(resultOf({.threshold = 0.5F}, {255, 0, 255}), glm::ivec3(0));
    EXPECT_EQ(resultOf({.brightness = 0.2F}, {0, 100, 250}), glm::ivec3(51, 151, 255));
    EXPECT_EQ(resultOf({.contrast = 3}, {120, 135, 10}), glm::ivec3(105, 150, 0));

    // Sepia is a brown, whose hue lies between orange and yellow, and it keeps a picture about as bright.
    const glm::dvec3 sepia(resultOf({.sepia = 1}, glm::ivec3(128)));
    EXPECT_NEAR(60 * (sepia.g - sepia.b) / (sepia.r - sepia.b), 35, 10);
    EXPECT_NEAR(resultOf({.greyscale = 1}, glm::ivec3(sepia)).r, 128, 5);
}

TEST_F(Look, HexagonalCellsLieOnAHexagonalLattice) {
    // A cell and its neighbour to the south-east, which lies half a cell right and 0.87 of one down.
    auto engine =
        engineOf("hive", {.pattern = must(patternOf("#CXRLE Pos=0,0\no$bo!")), .rule = must(parseRule("B/S1H"))},
                 {{"flat.span", "4"}, {"bloom.strength", "0"}});
    const Picture picture = pictureAfter(engine, 0, {161, 160});
    const auto lit = [&picture](int x, int y) { return pixel(picture, x, y).r > 60; };
    EXPECT_TRUE(lit(70, 63) && lit(90, 97));
    EXPECT_TRUE(lit(70, 45)) << "a hexagon's tip";
    EXPECT_FALSE(lit(56, 47)) << "a square's corner";
}

TEST_F(Look, AtAbsurdSpansTheFlatViewStillShowsTheWorldInItsPlace) {
    // The view is held to at least one cell from top to bottom, and to at most 2^23 cells from side to side.
    const std::vector<std::pair<std::string, int>> pixelsOfWorldBySpan{{"1e-307", 4096}, {"524288", 2}};
    sim::World world = must(sim::World::create(device(), {Box::centred({2048, 2048})}));
    world.fillWithSoup(device(), 1, 1);
    for (const auto& [span, pixels] : pixelsOfWorldBySpan) {
        const render::LookSettings look =
            lookOf("fire", {{"flat.span", span}, {"fire.model", "accumulation"}, {"bloom.strength", "0"}});
        render::Renderer renderer(device());
        const Picture picture = pictureOf(renderer, inputsOf(world, look, {8192, 2}), 0);
        const int left = (8192 - pixels) / 2;
        EXPECT_GT(brightness(picture, {left, 0, 1, 2}), 60) << span;
        EXPECT_GT(brightness(picture, {left + pixels - 1, 0, 1, 2}), 60) << span;
        EXPECT_LT(brightness(picture, {left - 2, 0, 1, 2}), 3) << span;
        EXPECT_LT(brightness(picture, {left + pixels + 1, 0, 1, 2}), 3) << span;
    }
}

class Extremes : public Look, public testing::WithParamInterface<const char*> {};

TEST_P(Extremes, NoSettingBreaksThePicture) {
    auto engine = engineOf(GetParam(), {.size = Extent{200, 200}});
    const scene::SettingList list = engine.settings().list();
    for (const scene::Setting& setting : list.all()) {
        const scene::Setting::Value usual = setting.get();
        std::vector<scene::Setting::Value> values;
        for (std::int64_t i = 0; i < std::ssize(setting.choices); ++i) values.emplace_back(i);
        for (const std::string& text : {fmt::format("{}", setting.range.low), fmt::format("{}", setting.range.high),
                                        std::string("true"), std::string("#000000"), std::string("#ffffff")}) {
            if (const auto value = setting.parse(text)) values.push_back(*value);
        }
        EXPECT_GE(values.size(), 1) << setting.name;
        for (const scene::Setting::Value& value : values) {
            setting.set(value);
            pictureAfter(engine, 2, {48, 27});
            if (engine.settings().look.isExact()) continue;
            const std::vector<float> light = texelsOf(engine.viewport().renderer().light(), GL_RGBA, 4);
            ASSERT_TRUE(std::isfinite(std::accumulate(light.begin(), light.end(), 0.0)))
                << setting.name << '=' << setting.format(value);
        }
        setting.set(usual);
    }
    for (const Extent size : {Extent{1, 1}, {300, 2}, {2, 300}})
        EXPECT_EQ(pictureAfter(engine, 1, size).size, size);
}

INSTANTIATE_TEST_SUITE_P(All, Extremes, testing::Values("teapot", "fire", "hearth"),
                         [](const auto& preset) { return preset.param; });

}  // namespace
}  // namespace ember
