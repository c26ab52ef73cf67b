#include "render/post/matte.h"

#include "render/pass_scope.h"

namespace ember::render {

void MattePass::keepOverWhite(const gl::Texture& scene) {
    const Extent size = scene.size();
    overWhite_.ensure(scene.spec());
    glCopyImageSubData(scene.id(), GL_TEXTURE_2D, 0, 0, 0, 0, overWhite_.texture().id(), GL_TEXTURE_2D, 0, 0, 0, 0,
                       size.width, size.height, 1);
}

void MattePass::writeAlpha(const Frame& frame, const gl::Texture& overBlack,
                           const gl::RenderTarget& picture) const {
    const PassScope pass(frame.times, "matte");
    picture.bind();
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_TRUE);
    frame.device.program({"render/post/matte.frag"})
        .texture("overBlack", overBlack)
        .texture("overWhite", overWhite_.texture())
        .drawFullScreen();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

}  // namespace ember::render
