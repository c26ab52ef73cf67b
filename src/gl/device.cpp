#include "gl/device.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "gl/strict.h"

namespace ember::gl {
namespace {

constexpr std::string_view outOfMemoryMessage = "the graphics device is out of memory";

int integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

std::string text(GLenum name) {
    return reinterpret_cast<const char*>(glGetString(name));
}

DeviceInfo queryInfo() {
    DeviceInfo info{
        .renderer = text(GL_RENDERER),
        .vendor = text(GL_VENDOR),
        .version = text(GL_VERSION),
        .textureSide = integer(GL_MAX_TEXTURE_SIZE),
        .groupInvocations = integer(GL_MAX_COMPUTE_WORK_GROUP_INVOCATIONS),
        .sharedBytes = integer(GL_MAX_COMPUTE_SHARED_MEMORY_SIZE),
        .samples = std::min(integer(GL_MAX_COLOR_TEXTURE_SAMPLES), integer(GL_MAX_DEPTH_TEXTURE_SAMPLES))};
    info.software = isSoftwareRenderer(info.renderer);
    for (int index = 0; index < integer(GL_NUM_EXTENSIONS); ++index) {
        const std::string_view extension = reinterpret_cast<const char*>(glGetStringi(GL_EXTENSIONS, index));
        info.hasInt64 |= extension == "GL_ARB_gpu_shader_int64";
    }
    return info;
}

// The other types of debug message are remarks on correct programs. NVIDIA's driver makes many, at any severity.
bool reportsAFault(GLenum messageType) {
    return messageType == GL_DEBUG_TYPE_ERROR || messageType == GL_DEBUG_TYPE_UNDEFINED_BEHAVIOR ||
           messageType == GL_DEBUG_TYPE_DEPRECATED_BEHAVIOR || messageType == GL_DEBUG_TYPE_PORTABILITY;
}

}  // namespace

bool isSoftwareRenderer(std::string_view renderer) {
    const std::string name = lowerCase(renderer);
    return std::ranges::any_of(std::array{"llvmpipe", "swiftshader", "basic render"},
                               [&name](const char* known) { return name.find(known) != std::string::npos; });
}

bool isOutOfMemory(const Error& error) {
    return error.message == outOfMemoryMessage;
}

Device::Device(bool isStrict) : info_(queryInfo()), isStrict_(isStrict) {
    configureContext();
    strict::enable(isStrict);
    if (!isStrict) return;
    info_.textureSide = strict::textureSide;
    info_.groupInvocations = strict::groupInvocations;
    info_.sharedBytes = strict::sharedBytes;
    info_.samples = std::min(info_.samples, strict::samples);
}

void Device::configureContext() {
    glPixelStorei(GL_PACK_ALIGNMENT, 1);
    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
    glDisable(GL_DITHER);
    if (!isStrict_) return;
    glEnable(GL_DEBUG_OUTPUT);
    glEnable(GL_DEBUG_OUTPUT_SYNCHRONOUS);
    glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DEBUG_SEVERITY_LOW, 0, nullptr, GL_TRUE);
    // Those who compile read the log themselves.
    glDebugMessageControl(GL_DEBUG_SOURCE_SHADER_COMPILER, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr, GL_FALSE);
    glDebugMessageCallback(
        [](GLenum, GLenum type, GLuint, GLenum, GLsizei, const GLchar* message, const void* device) {
            if (!reportsAFault(type)) return;
            static_cast<Device*>(const_cast<void*>(device))->record(failure("OpenGL: {}", trimmed(message)));
        },
        this);
}

Device::~Device() {
    glDebugMessageCallback(nullptr, nullptr);
}

Result<Program> Device::compile(const ShaderRecipe& recipe) {
    firstRecipes_.emplace(recipe.file, recipe);
    Result<Program> program = build(recipe, replacements_);
    if (program || replacements_.empty()) return program;
    shaderComplaint_ = program.error().message;
    return build(recipe, {});
}

Status Device::replaceShaders(ShaderFiles files) {
    std::map<ShaderRecipe, Program> rebuilt;
    const auto rebuild = [&](const ShaderRecipe& recipe) -> Status {
        TRY_ASSIGN(const auto after, assemble(recipe, files));
        const auto before = assemble(recipe, replacements_);
        if (rebuilt.contains(recipe) || (before && *before == after)) return {};
        TRY_ASSIGN(Program program, build(recipe, files));
        rebuilt[recipe] = std::move(program);
        return {};
    };
    const Status all = [&]() -> Status {
        for (const auto& [recipe, program] : programs_) TRY(rebuild(recipe));
        for (const auto& [file, recipe] : firstRecipes_) TRY(rebuild(recipe));
        return {};
    }();
    shaderComplaint_ = all ? "" : all.error().message;
    TRY(all);
    for (auto& [recipe, program] : rebuilt) programs_[recipe] = std::move(program);
    replacements_ = std::move(files);
    ++shaderVersion_;
    return {};
}

Result<Program> Device::build(const ShaderRecipe& recipe, const ShaderFiles& files) const {
    TRY_ASSIGN(const auto stages, assemble(recipe, files));
    if (onCompile) {
        for (const StageSource& stage : stages) onCompile(stage);
    }
    return Program::link(recipe.file, stages);
}

Program& Device::program(const ShaderRecipe& recipe) {
    Program& program = programs_[recipe];
    // A value that an earlier caller left behind must not pass for this one's.
    if (strict::enabled()) program.markUniformsAsUnset();
    if (program || (mayCompile && !mayCompile(recipe))) return program;
    if (auto compiled = compile(recipe)) {
        program = *std::move(compiled);
    } else {
        error_ = compiled.error();
    }
    return program;
}

void Device::record(Error error) {
    if (!error_) error_ = std::move(error);
}

Status Device::check() {
    // A driver may hold one flag for each kind of error, and a lost context never runs out of them.
    for (int flags = 0; flags < 8; ++flags) {
        const GLenum code = glGetError();
        if (code == GL_NO_ERROR) break;
        if (code == GL_OUT_OF_MEMORY) error_ = failure("{}", outOfMemoryMessage);
        record(failure("OpenGL error {:#06x}", code));
    }
    if (error_) return *std::exchange(error_, std::nullopt);
    return {};
}

}  // namespace ember::gl
