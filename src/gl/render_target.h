#pragma once

#include <array>
#include <string>

#include "gl/objects.h"

namespace ember::gl {

// A texture with the framebuffer that draws into it.
class RenderTarget {
public:
    explicit RenderTarget(std::string label) : label_(std::move(label)) {}

    // Allocates and clears the texture, unless it already is as specified. Returns whether it is new.
    bool ensure(const TextureSpec& spec);
    void clear() const;
    // Stretches the picture over `place`, counted from the bottom left, and leaves that framebuffer bound.
    void blitTo(GLuint framebuffer, const Box& place) const;
    void bind() const { framebuffer_.bind(texture_.size()); }
    const Texture& texture() const { return texture_; }
    // A depth buffer to match, made on first use. It is not attached.
    const Texture& depth() const;
    const Framebuffer& framebuffer() const { return framebuffer_; }

private:
    std::string label_;
    Texture texture_;
    mutable Texture depth_;
    Framebuffer framebuffer_;
};

// Two targets for a pass that reads its own last result.
class PingPong {
public:
    explicit PingPong(const std::string& label)
        : targets_{RenderTarget(label + ".a"), RenderTarget(label + ".b")} {}

    bool ensure(const TextureSpec& spec) {
        targets_[1].ensure(spec);
        return targets_[0].ensure(spec);
    }
    const RenderTarget& front() const { return targets_[0]; }
    RenderTarget& back() { return targets_[1]; }
    const Texture& latest() const { return targets_[0].texture(); }
    // Call after writing the back target.
    void swap() { std::swap(targets_[0], targets_[1]); }

private:
    std::array<RenderTarget, 2> targets_;
};

}  // namespace ember::gl
