#include "render/post/tone_map.h"

#include <cmath>

#include "render/pass_scope.h"

namespace ember::render {

void toneMap(const Frame& frame, const gl::Texture& light, const gl::Texture* glow,
             const gl::RenderTarget& picture) {
    const PassScope pass(frame.times, "tone map");
    const FinishSettings& settings = frame.look.finish;
    const std::string defines =
        gl::define("BLOOM", glow != nullptr) + gl::defineChoice("TONE_MAP", toneMapNames, settings.toneMap);
    const auto ditherSeed = static_cast<unsigned>(std::llround(frame.seconds / fixedTimeStep));
    picture.bind();
    frame.device.program({"render/post/tone_map.frag", defines})
        .texture("scene", light)
        .texture("glow", glow != nullptr ? *glow : light)
        .set("bloomStrength", frame.look.bloom.strength)
        .set("exposure", settings.exposure)
        .set("vignette", settings.vignette)
        .set("staysLinear", frame.linear)
        .set("dither", frame.isDithered() ? 1.0F : 0.0F)
        .set("frame", ditherSeed)
        .drawFullScreen();
}

}  // namespace ember::render
