// An entry point for libFuzzer; see scripts/fuzz. It reads any bytes as a scene, alone or inside a picture, and
// does all with it that needs no GL context.
#include <cmath>
#include <cstdlib>

#include "core/pictures/picture_file.h"
#include "scene/keyframe_tracks.h"
#include "scene/resolve.h"

namespace {

using namespace ember;

Result<scene::Scene> sceneIn(std::string_view bytes) {
    if (!startsAsPicture(bytes)) return scene::parseScene(bytes, "input");
    ByteReader file(bytesOf(bytes));
    TRY_ASSIGN(const PictureFile picture, readPictureFile(file, scene::sceneSignature));
    if (!picture.note) return badInput("the picture carries no scene");
    return scene::readScene("input", picture.note);
}

// Whatever the keyframes do, each setting must keep a value that it would accept from the user.
void checkKeyframes(scene::Animation animation, scene::Settings settings) {
    animation.startFrom(settings);
    const scene::KeyframeTracks tracks(animation.keyframes);
    const scene::SettingList list = settings.list();
    for (const double share : {0.0, 0.3, 1.0}) {
        tracks.apply(settings, scene::Animation::beforeStart, share * animation.afterEnd());
        for (const scene::Setting& setting : list.all()) {
            if (animation.moves(setting.name) && !setting.parse(setting.format(setting.get()))) std::abort();
        }
    }
}

void checkMesh(const render::Mesh& mesh) {
    for (const std::uint32_t index : mesh.indices) {
        if (!std::isfinite(mesh.vertices.at(index).position.x)) std::abort();
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const Result<scene::Scene> source = sceneIn({data, size});
    if (!source) return 0;
    const Result<scene::Opening> opening = scene::resolve({}, nullptr, *source);
    if (!opening) return 0;
    checkKeyframes(opening->animation, opening->settings);
    if (opening->mesh) checkMesh(*opening->mesh);
    return 0;
}
