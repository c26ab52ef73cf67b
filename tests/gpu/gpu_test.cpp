#include "gpu/gpu_test.h"

#include <cstdlib>
#include <fstream>

namespace ember {
namespace {

void dumpShader(const gl::StageSource& source) {
    std::filesystem::create_directories(SHADER_DUMP);
    const char* extension = source.stage == GL_COMPUTE_SHADER  ? "comp"
                            : source.stage == GL_VERTEX_SHADER ? "vert"
                                                               : "frag";
    std::ofstream file(fmt::format("{}/{:016x}.{}", SHADER_DUMP, std::hash<std::string>()(source.text), extension));
    file << source.text;
    for (const std::string& name : source.files) file << "// from " << name << '\n';
}

// scripts/gpu-report chooses the device this way. They are numbered as for --device.
std::optional<int> chosenDevice() {
    const char* index = std::getenv("EMBERLIFE_TEST_DEVICE");
    return index != nullptr ? std::optional(std::stoi(index)) : std::nullopt;
}

}  // namespace

void GpuTest::SetUp() {
    context_ = must(platform::HeadlessContext::create(chosenDevice(), true));
    device().onCompile = dumpShader;
}

void GpuTest::TearDown() {
    if (context_) must(device().check());
}

sim::World GpuTest::worldOf(const CellGrid& cells, const Rule& rule, Edges edges, std::int64_t generation) {
    sim::World world = must(sim::World::create(device(), {Box::centred(cells.size()), edges, rule, generation}));
    world.write(cells, {});
    return world;
}

TEST_F(GpuTest, ADebugMessageIsAnError) {
    glEnable(GL_TEXTURE_2D);
    EXPECT_THAT(errorOf(device().check()), testing::StartsWith("OpenGL: "));
}

TEST_F(GpuTest, PassingAGuaranteedLimitIsAnError) {
    using testing::HasSubstr;
    gl::Buffer("large", (16 << 20) + 4, GL_DYNAMIC_COPY).bindStorage(0);
    EXPECT_THAT(errorOf(device().check()), HasSubstr("promises only 16777216"));
    gl::Buffer("small", 4, GL_DYNAMIC_COPY).bindStorage(8);
    EXPECT_THAT(errorOf(device().check()), HasSubstr("storage bindings"));
    device().onCompile = nullptr;
    must(device().replaceShaders(
        {{"a.vert", "buffer B { vec4 p; };\nvoid main() { gl_Position = p; }"}, {"a.frag", "void main() {}"}}));
    device().program({"a.frag", "", "", "a.vert"});
    EXPECT_THAT(errorOf(device().check()), HasSubstr("vertex shader"));
}

TEST_F(GpuTest, AFreshTextureHoldsGarbage) {
    const gl::Texture texture("fresh", {.format = GL_R32UI, .size = {1, 1}, .filter = GL_NEAREST, .layers = 2});
    std::array<GLuint, 2> texels{};
    glGetTexImage(GL_TEXTURE_2D_ARRAY, 0, GL_RED_INTEGER, GL_UNSIGNED_INT, texels.data());
    EXPECT_THAT(texels, testing::Each(testing::Ne(0)));
}

TEST_F(GpuTest, AShaderThatDoesNotCompileIsAnError) {
    device().onCompile = nullptr;
    device().program({"sim/packed.comp", "", "not GLSL"}).dispatch(1);
    EXPECT_THAT(errorOf(device().check()), testing::HasSubstr("sim/packed.comp does not compile"));
}

}  // namespace ember
