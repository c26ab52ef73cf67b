#include "render/post/compositor.h"

#include <glm/geometric.hpp>

#include <algorithm>

#include "core/pictures/lettering.h"
#include "gl/state.h"
#include "render/colour.h"

namespace ember::render {
namespace {

constexpr double shareOfPicture = 0.92;  // The most that a caption may take.

double usualEmOfCaption(int pictureWidth) {
    constexpr double smallestReadable = 16;
    constexpr double emsAcross = 36;
    return std::max(pictureWidth / emsAcross, smallestReadable);
}

int paddingFor(double em) {
    return static_cast<int>(em / 4);
}

}  // namespace

int heightOfCaptionStrip(std::string_view caption, int pictureWidth) {
    const double em = usualEmOfCaption(pictureWidth);
    return caption.empty() ? 0 : sizeOfLettering(caption, {.em = em}).height + 2 * paddingFor(em);
}

int widthNeededByCaption(std::string_view caption) {
    return static_cast<int>(sizeOfLettering(caption, {.em = usualEmOfCaption(0)}).width / shareOfPicture);
}

void Compositor::letter(const std::string& caption, Extent picture) {
    if (caption == caption_ && picture == size_) return;
    caption_ = caption;
    size_ = picture;
    // A long caption shrinks until it fits.
    double em = usualEmOfCaption(picture.width);
    const Extent usual = sizeOfLettering(caption, {.em = em});
    em *= std::min(
        {1.0, shareOfPicture * picture.width / usual.width, shareOfPicture * picture.height / usual.height});
    const Coverage coverage = letteringOf(caption, {.em = em});
    letters_ = gl::Texture("caption", {.format = GL_R8, .size = coverage.size});
    letters_.upload(GL_RED, std::as_bytes(std::span(coverage.shares)));
    padding_ = paddingFor(em);
}

const gl::RenderTarget& Compositor::run(gl::Device& device, const gl::RenderTarget& picture,
                                        const Composition& composition) {
    const glm::vec4 translucentBlack(0, 0, 0, 0.6);
    const gl::DebugGroup group("composite");
    const Extent size = picture.texture().size();
    const bool isLinear = picture.texture().spec().format != GL_RGBA8;
    letter(composition.caption, size);

    const bool hasStrip = composition.captionHasStrip;
    const int margin = hasStrip ? 0 : 3 * padding_;
    const glm::ivec2 lettersAt(margin + 2 * padding_, margin + padding_ + letters_.size().height - 1);
    const int right = hasStrip ? size.width : lettersAt.x + letters_.size().width + 2 * padding_;
    const glm::ivec4 plateBox(margin, margin, right, lettersAt.y + 1 + padding_);
    const glm::vec3 background = isLinear ? srgbToLinear(composition.background) : composition.background;
    const bool isOnLight = hasStrip && glm::dot(composition.background, {0.3F, 0.6F, 0.1F}) > 0.5F;

    result_.ensure(picture.texture().spec());
    result_.bind();
    device.program({"render/post/composite.frag", gl::define("TRANSPARENT", composition.isTransparent)})
        .texture("picture", picture.texture())
        .texture("letters", letters_)
        .set("isLinear", isLinear)
        .set("background", background)
        .set("ink", glm::vec3(isOnLight ? 0 : 1))
        .set("lettersAt", lettersAt)
        .set("plateBox", composition.caption.empty() ? glm::ivec4(0) : plateBox)
        .set("plate", hasStrip ? glm::vec4(background, 1) : translucentBlack)
        .drawFullScreen();
    return result_;
}

}  // namespace ember::render
