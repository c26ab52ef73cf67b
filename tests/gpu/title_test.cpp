#include "core/pictures/title.h"

#include "core/reference.h"
#include "core/stamp.h"
#include "editor/editor.h"
#include "gpu/engine_test.h"
#include "world/edits.h"

namespace ember {
namespace {

class TitleTest : public EngineTest {
protected:
    // The cells of each generation, in a box that nothing leaves in that time.
    std::vector<CellGrid> burn(const WorldRequest& request, world::KernelKind kernel) {
        world::Recipe recipe = must(world::Recipe::of(request, {}));
        recipe.stencil = must(world::Stencil::of(*request.pattern, recipe.plan.patternOffset));
        auto simulation = must(world::Simulation::create(world::Host::of(device()), recipe,
                                                         {.kind = kernel, .skipping = sim::Skipping::Always}));
        const Box box = simulation.bounds().padded(2 * generations + 2);
        std::vector<CellGrid> history;
        for (int generation = 0; generation <= generations; ++generation) {
            history.push_back(must(world::cellsIn(simulation, box)).cells);
            must(simulation.advance(1));
        }
        return history;
    }

    static constexpr int generations = world::Stencil::duration + 6;
};

TEST_F(TitleTest, ACellThatHasBeenLetGoFollowsTheRule) {
    using enum world::KernelKind;
    for (const char* name : {"B3/S23", "345/2/4", "R2,C0,M1,S7..12,B7..9,NM"}) {
        const RuleSpec rule = must(parseRule(name));
        WorldRequest request{.pattern = must(patternOfWords("HO", 60)), .rule = rule};
        const std::vector<CellGrid> history = burn(request, Auto);
        const auto [width, height] = history[0].size();
        // A cell that differs from the word has been let go, at the latest in that generation.
        CellGrid isFree({width, height});
        std::array<int, 2> firstChange{};  // In the left half, and in the right.
        int faults = 0;
        for (int generation = 1; generation <= generations; ++generation) {
            const CellGrid& now = history[generation];
            const CellGrid byRule = stepOnCpu(history[generation - 1], rule.rule, Edges::Dead, generation - 1, 1);
            for (int i = 0; i < width * height; ++i) {
                const int x = i % width, y = i / width;
                const bool mustFollow = isFree.state(x, y) != 0 || generation > world::Stencil::duration;
                faults += mustFollow && now.state(x, y) != byRule.state(x, y) ? 1 : 0;
                if (now.state(x, y) == history[0].state(x, y)) continue;
                isFree.set(x, y, 1);
                if (int& first = firstChange.at(2 * x / width); first == 0) first = generation;
            }
        }
        EXPECT_EQ(faults, 0) << name;
        EXPECT_LE(firstChange[0], 2) << name;
        EXPECT_GE(firstChange[1], 8) << name;

        request.size = Extent{700, 400};
        for (const auto kernel : {Classic, Packed, Tiled}) EXPECT_TRUE(burn(request, kernel) == history) << name;
    }
}

TEST_F(TitleTest, TheFrontShowsBirthsAndTheTimelineAndEditsKnowIt) {
    for (const char* kernel : {"hashlife", "tiled"}) {
        auto engine = engineOf("classic", {.size = Extent{8, 8}}, {{"world.kernel", kernel}});
        editor::Editor editor(engine);
        must(editor.open(must(scene::sceneOfWords("HO"))));
        const auto population = [&] { return engine.simulation().census().population; };
        const std::int64_t ofWord = population();
        must(editor.tick(1.5, {8, 8}));
        ASSERT_EQ(engine.simulation().generation(), 4) << "a second's hold, and then eight a second";
        EXPECT_GT(engine.simulation().census(sim::CensusDetail::Changes).births, 5);
        EXPECT_GT(population(), 0.7 * static_cast<double>(ofWord));
        const std::uint64_t atFour = engine.simulation().census().hash;
        must(editor.tick(4, {8, 8}));
        must(editor.goTo(4));
        EXPECT_EQ(engine.simulation().census().hash, atFour);
        must(editor.clear());
        must(editor.seekAhead(1));
        EXPECT_EQ(population(), 0);
    }
}

}  // namespace
}  // namespace ember
