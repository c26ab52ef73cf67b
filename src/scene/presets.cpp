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

Result<std::string> checkPresetName(std::string_view name) {
    std::string wanted = lowerCase(name);
    if (embeddedFile(fmt::format("{}{}.toml", presetFolder, wanted))) return wanted;
    return badInput("there is no preset {}; `emberlife list presets` names them", quote(name));
}

}  // namespace ember::scene
