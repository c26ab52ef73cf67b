#include "sim/kernels/classic_kernel.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/circuits/rule_circuit.h"

namespace ember::sim {
namespace {

// For the Pacer: one cell costs about as much as so many do in the tiled kernel.
constexpr int costPerTexel = 256;

gl::Texture textureOfTree(const RuleTree& tree) {
    constexpr int rowLength = 2048;  // As in lookup.frag.
    std::vector<std::uint32_t> texels = tree.children;
    const int rows = ceilDiv(static_cast<int>(texels.size()), rowLength);
    texels.resize(static_cast<std::size_t>(rows) * rowLength);
    gl::Texture texture("rule tree", {.format = GL_R32UI, .size = {rowLength, rows}, .filter = GL_NEAREST});
    texture.bindForEditing();
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, rowLength, rows, GL_RED_INTEGER, GL_UNSIGNED_INT, texels.data());
    return texture;
}

std::string definesFor(const WorldSpec& world) {
    const Rule& rule = world.rule;
    const std::string common = gl::define("WRAPS", world.topology().hasJoinedEdges()) +
                               gl::define("STATES", rule.states) + gl::define("STROBES", rule.strobes() ? 1 : 0);
    if (const SharedRuleFile file = rule.file()) {
        std::vector<std::string> cells;
        for (const Point cell : file->tree.cells) cells.push_back(fmt::format("ivec2({}, {})", cell.x, cell.y));
        return common + fmt::format("#define CELLS {}\n", fmt::join(cells, ", "));
    }
    const RuleTable table = rule.steppedTable();
    if (const auto counts = totalisticCounts(table))
        return common + gl::define("COUNTS", static_cast<int>(*counts));
    std::array<std::uint32_t, neighbourhoods / 32> words{};
    for (unsigned i = 0; i < neighbourhoods; ++i) words[i / 32] |= table[i] ? 1U << (i % 32) : 0U;
    return common + fmt::format("#define TABLE {}u\n", fmt::join(words, "u, "));
}

}  // namespace

Status ClassicKernel::prepare(const World& world, std::int64_t /*generations*/) {
    const Extent size = world.current().size();
    if (const int limit = device_.info().textureSide; std::max(size.width, size.height) > limit) {
        return badInput("the classic kernel needs a texel per cell, and this device's textures end at {} a side",
                        limit);
    }
    // llvmpipe draws 1.5 times as fast to four bytes a texel as to two. On a GPU, two save memory bandwidth.
    const GLenum format = device_.info().software ? GL_RGBA8 : GL_RG8;
    const gl::TextureSpec spec{.format = format, .size = size, .filter = GL_NEAREST};
    const std::string defines = definesFor(world.spec());
    const SharedRuleFile file = world.spec().rule.file();
    if (states_ && states_->latest().spec() == spec && defines_ == defines && file_ == file) return {};

    states_.reset();
    TRY_ASSIGN(program_, device_.compile({file ? "sim/table/lookup.frag" : "sim/classic.frag", defines}));
    defines_ = defines;
    file_ = file;
    tree_ = file ? textureOfTree(file->tree) : gl::Texture();
    states_.emplace("classic.states").ensure(spec);
    // Some drivers compile on first use.
    step(false);
    unpack(world);
    Status built = device_.check();
    if (!built) states_.reset();
    return built;
}

void ClassicKernel::advance(World& world, std::int64_t generations) {
    if (generations == 0) return;
    if (unpackedRevision_ != world.revision()) unpack(world);
    // The cells are packed before the last generation too, because the world keeps the last two.
    for (const std::int64_t steps : {generations - 1, std::int64_t{1}}) {
        if (steps == 0) continue;
        const std::int64_t first = world.spec().generation;
        std::int64_t done = 0;
        do {
            step((first + done) % 2 == 1);
            ++done;
        } while (done < steps && device_.mayGoOn(first + done));
        pack(world.scratch());
        world.flip(done);
    }
    unpackedRevision_ = world.revision();
}

void ClassicKernel::unpack(const World& world) {
    states_->front().bind();
    world.current()
        .describeTo(device_.program({"sim/classic_unpack.frag"}))
        .texture("cells", world.current().texture())
        .drawFullScreen();
    unpackedRevision_ = world.revision();
}

void ClassicKernel::step(bool oddGeneration) {
    states_->back().bind();
    if (file_) program_.texture("tree", tree_).set("root", static_cast<int>(file_->tree.nodes()) - 1);
    program_.texture("states", states_->latest()).set("startsOdd", oddGeneration).drawFullScreen();
    states_->swap();
    pacer_.submitted(states_->latest().size().area() * costPerTexel);
}

void ClassicKernel::pack(const PackedGrid& into) {
    constexpr gl::Cost costPerCell = 24;  // A fetch and a few shifts, for each plane.
    into.describeTo(device_.program({"sim/classic_pack.comp"}))
        .texture("states", states_->latest())
        .image("cells", into.texture(), GL_WRITE_ONLY)
        .dispatchInBands(into.words(), costPerCell * wordCells * into.planes());
    publishStores();
}

}  // namespace ember::sim
