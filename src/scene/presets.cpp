#include "scene/presets.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"

namespace ember::scene {
namespace {

constexpr std::string_view presetFolder = "assets/presets/";

}  // namespace

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> found;
        for (auto [path, bytes] : embeddedFiles()) {
            if (!consumePrefix(path, presetFolder)) continue;
            const std::string name(path.substr(0, path.rfind('.')));
            found.push_back({*readScene(name, bytesOf(bytes), {.isBuiltIn = true}), name});
        }
        return found;
    }();
    return all;
}

Result<const Preset*> findPreset(std::string_view name) {
    TRY_ASSIGN(const std::string known, checkPresetName(name));
    return &*std::ranges::find(presets(), known, &Preset::name);
}

Result<Scene> lookOf(const Scene& scene, const std::string& name) {
    if (!scene.replacesLook) return badInput("{} holds no scene, and so no look", name);
    Settings declared;
    const SettingList list = declared.list();
    const auto isForeign = [&list](const auto& entry) { return !belongsWithLook(list.at(entry.first)); };
    Scene look{.values = scene.values, .mesh = scene.mesh, .animation = {scene.animation.keyframes}};
    std::erase_if(look.values, isForeign);
    for (Keyframe& keyframe : look.animation.keyframes) std::erase_if(keyframe.values, isForeign);
    for (const Event& event : scene.animation.events) {
        if (!event.preset.empty() || event.fade > 0)
            look.animation.events.push_back({.time = event.time, .fade = event.fade, .preset = event.preset});
    }
    return look;
}

Result<Scene> openLook(const std::string& nameOrFile) {
    // No preset's name has a dot or a slash.
    if (nameOrFile.find_first_of("./") == std::string::npos) {
        TRY_ASSIGN(const Preset* preset, findPreset(nameOrFile));
        return Scene(*preset);
    }
    TRY_ASSIGN(const Scene scene, openScene(nameOrFile));
    return lookOf(scene, nameOrFile);
}

Result<std::string> checkPresetName(std::string_view name) {
    std::string wanted = lowerCase(name);
    if (embeddedFile(fmt::format("{}{}.toml", presetFolder, wanted))) return wanted;
    return badInput("there is no preset {}; `emberlife list presets` names them", quote(name));
}

}  // namespace ember::scene
