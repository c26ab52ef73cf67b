#include "gl/strict.h"

#include <fmt/format.h>

#include <array>
#include <limits>

namespace ember::gl::strict {
namespace {

thread_local bool isOn = false;

// Calls `visit` with these properties of each of the program's resources of one kind.
template <std::size_t Count, class Visit>
void forEachResource(GLuint program, GLenum kind, const std::array<GLenum, Count>& properties, Visit visit) {
    GLint resources = 0;
    glGetProgramInterfaceiv(program, kind, GL_ACTIVE_RESOURCES, &resources);
    for (GLint index = 0; index < resources; ++index) {
        std::array<GLint, Count> values{};
        glGetProgramResourceiv(program, kind, index, Count, properties.data(), Count, nullptr, values.data());
        visit(values);
    }
}

}  // namespace

void enable(bool on) {
    isOn = on;
}

bool enabled() {
    return isOn;
}

void atMost(std::int64_t value, std::int64_t limit, std::string_view what) {
    if (!isOn || value <= limit) return;
    const std::string message = fmt::format("{} is {}, and GL 4.3 promises only {}", what, value, limit);
    glDebugMessageInsert(GL_DEBUG_SOURCE_APPLICATION, GL_DEBUG_TYPE_PORTABILITY, 0, GL_DEBUG_SEVERITY_HIGH, -1,
                         message.c_str());
}

void checkAndSpoil(const Texture& fresh) {
    if (!isOn) return;
    const TextureSpec& spec = fresh.spec();
    atMost(std::max(spec.size.width, spec.size.height), textureSide, "a texture's side");
    atMost(spec.layers, arrayLayers, "a texture's number of layers");
    atMost(spec.samples, spec.isInteger() ? 1 : samples, "a texture's number of samples");

    std::array<GLint, 2> bound{};
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound[0]);
    glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &bound[1]);
    const bool isDepth = spec.format == GL_DEPTH_COMPONENT24;
    const float garbage =
        spec.format == GL_RGBA8 || spec.format == GL_RG8 ? 1 : std::numeric_limits<float>::quiet_NaN();
    const Framebuffer framebuffer("spoiler");
    for (int image = 0; image < spec.levels * std::max(spec.layers, 1); ++image) {
        framebuffer.attach(isDepth ? GL_DEPTH_ATTACHMENT : GL_COLOR_ATTACHMENT0, fresh, image / spec.levels,
                           image % spec.levels);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) break;
        if (spec.isInteger()) {
            glClearBufferuiv(GL_COLOR, 0, std::array{0xDEADBEEFU, 0xBADC0FFEU, 0xFEEDFACEU, 0xC0DEDBADU}.data());
        } else {
            glClearBufferfv(isDepth ? GL_DEPTH : GL_COLOR, 0,
                            std::array{isDepth ? 0 : garbage, garbage, garbage, garbage}.data());
        }
    }
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, bound[0]);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, bound[1]);
}

void checkProgram(GLuint program, bool compute) {
    if (!isOn) return;
    int inVertexStage = 0;
    int components = 0;
    forEachResource(program, GL_SHADER_STORAGE_BLOCK, std::array<GLenum, 1>{GL_REFERENCED_BY_VERTEX_SHADER},
                    [&](const auto& block) { inVertexStage += block[0]; });
    forEachResource(program, GL_UNIFORM,
                    std::array<GLenum, 3>{GL_TYPE, GL_ARRAY_SIZE, GL_REFERENCED_BY_VERTEX_SHADER},
                    [&](const auto& uniform) {
                        const auto [type, count, inVertex] = uniform;
                        if (type >= GL_IMAGE_1D && type <= GL_UNSIGNED_INT_IMAGE_2D_MULTISAMPLE_ARRAY)
                            inVertexStage += inVertex;
                        // A driver may give every vector a whole register.
                        components += count * (type == GL_FLOAT_MAT4 ? 16 : type == GL_FLOAT_MAT3 ? 12 : 4);
                    });
    atMost(inVertexStage, 0, "a vertex shader's number of images and storage blocks");
    atMost(components, compute ? 512 : 1024, "a shader's number of uniform components");
}

}  // namespace ember::gl::strict
