#pragma once

#include <glad/gl.h>

#include <array>
#include <string_view>

namespace ember::gl {

// Names the GL calls of a scope. A debugger such as RenderDoc shows nested groups as a tree.
class DebugGroup {
public:
    explicit DebugGroup(std::string_view name) {
        glPushDebugGroup(GL_DEBUG_SOURCE_APPLICATION, 0, static_cast<GLsizei>(name.size()), name.data());
    }
    DebugGroup(const DebugGroup&) = delete;
    DebugGroup& operator=(const DebugGroup&) = delete;
    ~DebugGroup() { glPopDebugGroup(); }
};

// Switches a capability on for a scope. Passes leave everything off, as they found it.
class Enabled {
public:
    explicit Enabled(GLenum capability, bool on = true) : capability_(capability) {
        if (on) glEnable(capability);
    }
    Enabled(const Enabled&) = delete;
    Enabled& operator=(const Enabled&) = delete;
    ~Enabled() { glDisable(capability_); }

private:
    GLenum capability_;
};

// For a scope, drawing adds its colour to what is there. Alpha is kept, replaced or added too.
class AdditiveBlending : Enabled {
public:
    enum class Alpha { Keep, Replace, Add };

    explicit AdditiveBlending(Alpha alpha = Alpha::Keep) : Enabled(GL_BLEND) {
        glBlendFuncSeparate(GL_ONE, GL_ONE, alpha == Alpha::Keep ? GL_ZERO : GL_ONE,
                            alpha == Alpha::Replace ? GL_ZERO : GL_ONE);
    }
};

// For a scope, drawing keeps the larger of its value and the one that is there, in each channel.
class MaximumBlending : Enabled {
public:
    MaximumBlending() : Enabled(GL_BLEND) { glBlendEquation(GL_MAX); }
    MaximumBlending(const MaximumBlending&) = delete;
    MaximumBlending& operator=(const MaximumBlending&) = delete;
    ~MaximumBlending() { glBlendEquation(GL_FUNC_ADD); }
};

// For a scope, drawing lays a colour that is already multiplied by its alpha over what is there. Alpha is kept.
class PremultipliedBlending : Enabled {
public:
    PremultipliedBlending() : Enabled(GL_BLEND) {
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }
};

// Lets a scope draw to the window in the middle of a pass, and then puts back the pass's target and masks.
// Dear ImGui's renderer keeps the rest of the state itself.
class SuspendedPass {
public:
    SuspendedPass() {
        glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &drawFramebuffer_);
        glGetIntegerv(GL_READ_FRAMEBUFFER_BINDING, &readFramebuffer_);
        glGetBooleanv(GL_COLOR_WRITEMASK, colourMask_.data());
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDisable(GL_SCISSOR_TEST);
    }
    SuspendedPass(const SuspendedPass&) = delete;
    SuspendedPass& operator=(const SuspendedPass&) = delete;
    ~SuspendedPass() {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, drawFramebuffer_);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, readFramebuffer_);
        glColorMask(colourMask_[0], colourMask_[1], colourMask_[2], colourMask_[3]);
        if (scissors_) glEnable(GL_SCISSOR_TEST);
    }

private:
    GLint drawFramebuffer_ = 0;
    GLint readFramebuffer_ = 0;
    std::array<GLboolean, 4> colourMask_{};
    bool scissors_ = glIsEnabled(GL_SCISSOR_TEST) == GL_TRUE;
};

// Binds a framebuffer, which is the window's if 0, and fills it with one colour.
inline void fillFramebuffer(GLuint framebuffer, const std::array<float, 4>& colour) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glClearBufferfv(GL_COLOR, 0, colour.data());
}

}  // namespace ember::gl
