#pragma once

#include <functional>
#include <optional>

#include "gl/shader_source.h"

namespace ember::gl {

struct DeviceInfo {
    std::string renderer;
    std::string vendor;
    std::string version;
    bool software = false;
    int textureSide = 0;
    int groupInvocations = 0;
    int sharedBytes = 0;
    int samples = 0;
    bool hasInt64 = false;  // GL_ARB_gpu_shader_int64
};

// Whether this value of GL_RENDERER names a driver that draws on the CPU.
bool isSoftwareRenderer(std::string_view renderer);

// Whether this error of Device::check stands for GL_OUT_OF_MEMORY.
bool isOutOfMemory(const Error& error);

// The current GL context as the other layers see it: its limits, its programs and its errors.
// It must outlive every GL object, and be destroyed while its context is still current.
class Device {
public:
    // A strict device is held to gl/strict.h. It fails on debug messages about errors, undefined behaviour,
    // deprecation and portability.
    explicit Device(bool isStrict);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;
    ~Device();

    const DeviceInfo& info() const { return info_; }

    // Compiles on first use. On failure the program does nothing and `check` reports why, as with any GL call.
    // Callers share the program, so each must set all its uniforms after each call. Strict mode checks that.
    Program& program(const ShaderRecipe& recipe);
    // For a program that its caller keeps.
    Result<Program> compile(const ShaderRecipe& recipe);

    // Recompiles the programs that these files change, but not those that callers keep. If one fails, all stay as
    // they were. A file that only fails later, at its first use, gives way to the built-in one.
    Status replaceShaders(ShaderFiles files);
    const ShaderFiles& replacedShaders() const { return replacements_; }
    // Grows whenever shaders are replaced. Whoever keeps a shader's result keeps this too, to know when to redo it.
    int shaderVersion() const { return shaderVersion_; }
    void forgetShaderResults() { ++shaderVersion_; }
    // Why a replacement is not in use. Empty if all are.
    const std::string& shaderComplaint() const { return shaderComplaint_; }

    // Core GL draws nothing unless some vertex array is bound. Call this after binding another.
    void bindNoVertices() const { noVertices_.bind(); }

    // Waits until the GPU has done all the work that it was given.
    void finish() const { glFinish(); }

    // The first error since the last call, if any.
    Status check();

    // Sets the pixel store and the debug output of the current context as this device needs them.
    void configureContext();

    // Long jobs ask this between their pieces of work, and stop if the answer is no. One that steps a world gives
    // the generation that it has reached.
    bool mayGoOn(std::optional<std::int64_t> reached = {}) const { return !onProgress || onProgress(reached); }
    // If set, answers `mayGoOn`. Once it has said no, it must keep saying so.
    std::function<bool(std::optional<std::int64_t>)> onProgress;

    using Job = std::function<void(Device&)>;
    // If set, runs a job on another thread, whose device shares programs, textures and buffers with this one.
    std::function<void(Job)> runInBackground;
    // The same, but it waits for the job for as long as `mayGoOn`. After an interruption this device can still
    // compute and read textures, but no longer draw.
    std::function<Status(Job)> runInterruptibly;

    // If set, `program` asks this before it compiles. If the answer is no, it returns a program that does nothing.
    std::function<bool(const ShaderRecipe&)> mayCompile;
    // Sees the text of every stage that is compiled.
    std::function<void(const StageSource&)> onCompile;

private:
    void record(Error error);
    Result<Program> build(const ShaderRecipe& recipe, const ShaderFiles& files) const;

    DeviceInfo info_;
    bool isStrict_;
    VertexArray noVertices_{"no vertices"};
    std::map<ShaderRecipe, Program> programs_;
    std::map<std::string, ShaderRecipe> firstRecipes_;  // By file, to try a replacement on.
    ShaderFiles replacements_;
    int shaderVersion_ = 0;
    std::string shaderComplaint_;
    std::optional<Error> error_;
};

}  // namespace ember::gl
