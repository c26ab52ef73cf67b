#include "sim/tile_program.h"

#include <limits>
#include <thread>
#include <tuple>

#include "core/rules/glsl_emitter.h"

namespace ember::sim {
namespace {

// llvmpipe runs eight invocations at once, and deals whole groups out to its threads.
int stripGroupSize(const gl::DeviceInfo& device) {
    return device.software ? 8 : 32;
}

int concurrentStrips(const gl::DeviceInfo& device) {
    return device.software ? 8 * static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U)) : 32'768;
}

gl::ShaderRecipe recipeFor(const gl::DeviceInfo& device, const StepVariant& variant, const TileShape& shape) {
    const std::string common =
        variant.defines() + gl::define("ROWS", shape.rows) + gl::defineUnrolled("EACH_ROW", "r", shape.rows);
    if (shape.form == TileShape::Form::Block) {
        return {"sim/tiled_block.comp",
                common + gl::define("INVOCATIONS", shape.width) +
                    gl::defineUnrolled("EACH_ROW_PAIR", "pair", shape.rows / 2),
                emitEvolveFunctions(variant.compiled)};
    }
    return {"sim/tiled_strip.comp",
            common + gl::define("INVOCATIONS", stripGroupSize(device)) + gl::define("WORDS", shape.width) +
                gl::define("GENERATIONS", shape.generations) + gl::defineUnrolled("EACH_WORD", "w", shape.width),
            emitStripPipeline(variant.compiled, {shape.width, shape.rows, shape.generations, !variant.wraps})};
}

struct BlockLayout {
    int tileWords = 0;
    int haloWords = 0;
    Extent tiles;
};

// A group's invocations can be arranged in any rectangle. Takes the one that covers the grid with the fewest tiles.
BlockLayout layOutBlocks(const TileShape& shape, Extent words, int generations, bool maySpan) {
    BlockLayout best;
    const auto consider = [&](int keptWords, int haloWords) {
        const int keptRows = shape.width / (keptWords + haloWords) * shape.rows - 2 * generations;
        if (keptRows <= 0) return;
        const Extent tiles{ceilDiv(words.width, keptWords), ceilDiv(words.height, keptRows)};
        if (best.tileWords == 0 || tiles.area() <= best.tiles.area())
            best = {keptWords + haloWords, haloWords, tiles};
    };
    for (int keptWords = 1; keptWords <= std::min(words.width, 64); ++keptWords) consider(keptWords, 1);
    if (maySpan) consider(words.width, 0);
    return best;
}

// Tall strips waste the least on their halos, but there must be enough of them to keep the device busy.
int chooseStripRows(int height, int stripsAcross, int haloRows, int concurrent) {
    constexpr int tallest = 4096;
    int best = height;
    std::int64_t quickest = std::numeric_limits<std::int64_t>::max();
    for (int down = ceilDiv(height, tallest); down <= std::min(height, concurrent + height / tallest);
         down += 1 + down / 32) {
        const int rows = ceilDiv(height, down);
        const std::int64_t time = std::int64_t{ceilDiv(stripsAcross * down, concurrent)} * (rows + haloRows);
        if (time < quickest) std::tie(quickest, best) = std::pair(time, rows);
    }
    return best;
}

// Cuts `count` items into dispatches short enough for a watchdog, each a multiple of `granule` items.
template <class Dispatch>
void inBatches(int count, int granule, std::int64_t costOfAll, Pacer& pacer, Dispatch dispatch) {
    constexpr int mostGroups = 65'535;
    const auto batches = static_cast<int>(ceilDiv(costOfAll, Pacer::batchCost));
    const int each = std::min(ceilDiv(ceilDiv(count, batches), granule) * granule, std::max(mostGroups, granule));
    for (int first = 0; first < count; first += each) {
        dispatch(first, std::min(each, count - first));
        pacer.submitted(costOfAll / batches);
    }
}

}  // namespace

Result<TileProgram> TileProgram::create(gl::Device& device, const StepVariant& variant, const TileShape& shape,
                                        const World& world) {
    TRY(shape.check(device.info()));
    TRY_ASSIGN(gl::Program program, device.compile(recipeFor(device.info(), variant, shape)));
    // Some drivers compile on first use. With no strips and no generations, or no rows kept, nothing is stored.
    bindStep(device, program, world).set("tileWords", 1).set("haloWords", 1).dispatch(1);
    TRY(device.check());
    return TileProgram(shape, std::move(program), planesFor(variant.rule.states) + variant.gates() / 24);
}

int TileProgram::generationsFor(std::int64_t wanted) const {
    if (wanted >= shape_.generations) return shape_.generations;
    return shape_.form == TileShape::Form::Block ? static_cast<int>(wanted) : 0;
}

void TileProgram::step(gl::Device& device, World& world, int generations, Pacer& pacer) {
    bindStep(device, program_, world);
    if (shape_.form == TileShape::Form::Block) {
        dispatchBlocks(world, generations, pacer);
    } else {
        dispatchStrips(device.info(), world, pacer);
    }
    finishStep(world, generations);
}

void TileProgram::dispatchBlocks(const World& world, int generations, Pacer& pacer) {
    const bool maySpan = steppedAsTorus(world.spec()) && !hasRaggedSeam(world);
    const BlockLayout layout = layOutBlocks(shape_, world.current().words(), generations, maySpan);
    program_.set("generations", generations).set("tileWords", layout.tileWords).set("haloWords", layout.haloWords);
    const std::int64_t cost = world.current().size().area() * generations * costPerCell_;
    inBatches(layout.tiles.height, 1, cost, pacer, [&](int first, int count) {
        program_.set("firstTileRow", first).dispatch(layout.tiles.width, count);
    });
}

void TileProgram::dispatchStrips(const gl::DeviceInfo& device, const World& world, Pacer& pacer) {
    const Extent words = world.current().words();
    const int across = ceilDiv(words.width, shape_.width);
    const int concurrent = concurrentStrips(device);
    const int stripRows = chooseStripRows(words.height, across, 2 * shape_.generations + shape_.rows, concurrent);
    program_.set("stripRows", stripRows);
    const std::int64_t cost = world.current().size().area() * shape_.generations * costPerCell_;
    inBatches(across * ceilDiv(words.height, stripRows), concurrent, cost, pacer, [&](int first, int count) {
        program_.set("firstStrip", first).set("endStrip", first + count).dispatchOver({count, 1});
    });
}

}  // namespace ember::sim
