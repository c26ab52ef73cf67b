// Owners of GL objects. They move but never copy, and carry a label that debuggers and error messages show.
#pragma once

#include <glad/gl.h>

#include <span>
#include <string_view>
#include <utility>

#include "core/geometry.h"

namespace ember::gl {

// One GL name. `kind` is the identifier that glObjectLabel takes, such as GL_TEXTURE.
class Handle {
public:
    Handle() = default;
    Handle(GLenum kind, GLuint id) : kind_(kind), id_(id) {}
    Handle(Handle&& other) noexcept : kind_(other.kind_), id_(std::exchange(other.id_, 0)) {}
    Handle& operator=(Handle&& other) noexcept {
        std::swap(kind_, other.kind_);
        std::swap(id_, other.id_);
        const Handle replaced(std::move(other));
        return *this;
    }
    ~Handle();

    GLuint id() const { return id_; }
    // The object must have been bound once.
    void label(std::string_view text) const;

private:
    GLenum kind_ = 0;
    GLuint id_ = 0;
};

// The textures, buffers, framebuffers and vertex arrays that exist, for finding leaks.
int liveObjects();

struct TextureSpec {
    GLenum format = GL_RGBA16F;
    Extent size;
    // Integer formats must have GL_NEAREST, or the texture is incomplete and image stores are dropped.
    GLenum filter = GL_LINEAR;
    GLenum wrap = GL_CLAMP_TO_EDGE;
    int levels = 1;
    int layers = 0;  // Above 0, an array texture.
    int depth = 0;   // Above 0, a 3D texture.
    int samples = 1;

    bool isInteger() const {
        return format == GL_R8UI || format == GL_R16UI || format == GL_R32UI || format == GL_RGBA32UI;
    }
    // The number of 2D images in a level, or 0 for a plain 2D texture.
    int slices() const { return layers + depth; }
    bool operator==(const TextureSpec&) const = default;
};

// The contents of a new texture are undefined.
class Texture {
public:
    Texture() = default;
    Texture(std::string_view label, const TextureSpec& spec);

    GLuint id() const { return handle_.id(); }
    GLenum target() const;
    const TextureSpec& spec() const { return spec_; }
    Extent size() const { return spec_.size; }
    // Binds to a unit that no program uses, so that editing a texture never disturbs a program's inputs.
    void bindForEditing() const;
    void generateMipmaps() const;
    // Fills a 2D texture from bytes, row by row. `channels` is GL_RED, GL_RGBA or the like.
    void upload(GLenum channels, std::span<const std::byte> texels) const;

private:
    Handle handle_;
    TextureSpec spec_;
};

class Buffer {
public:
    Buffer() = default;
    // Without `data` the buffer is filled with zeros.
    Buffer(std::string_view label, std::size_t bytes, GLenum usage, const void* data = nullptr);

    GLuint id() const { return handle_.id(); }
    std::size_t bytes() const { return bytes_; }
    void bindStorage(GLuint binding) const;
    void fill(GLuint value) const;
    void write(std::span<const std::byte> data) const;
    // Waits for the GPU.
    void read(std::span<std::byte> data) const;

private:
    Handle handle_;
    std::size_t bytes_ = 0;
};

class Framebuffer {
public:
    Framebuffer() = default;
    explicit Framebuffer(std::string_view label);

    GLuint id() const { return handle_.id(); }
    // Leaves the framebuffer bound. A 3D texture is attached whole, so that a clear reaches all of it.
    void attach(GLenum attachment, const Texture& texture, int layer = 0, int level = 0) const;
    void bind(Extent viewport) const;
    // What this thread last gave to `bind`. Asking GL instead would stall a driver that has a thread of its own.
    static Extent boundViewport();

private:
    Handle handle_;
};

class VertexArray {
public:
    VertexArray() = default;
    explicit VertexArray(std::string_view label);

    void bind() const { glBindVertexArray(handle_.id()); }

private:
    Handle handle_;
};

// Marks a point in the command stream. A default fence counts as reached.
class Fence {
public:
    Fence() = default;
    Fence(Fence&& other) noexcept : sync_(std::exchange(other.sync_, nullptr)) {}
    Fence& operator=(Fence&& other) noexcept {
        std::swap(sync_, other.sync_);
        return *this;
    }
    ~Fence();

    static Fence insert();
    bool reached() const { return reachedWithin(0); }
    void wait() const;

private:
    bool reachedWithin(GLuint64 nanoseconds) const;

    GLsync sync_ = nullptr;
};

}  // namespace ember::gl
