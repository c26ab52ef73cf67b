#include "engine/presets.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/text.h"

namespace ember::engine {

const std::vector<Preset>& presets() {
    static const std::vector<Preset> all = [] {
        std::vector<Preset> found;
        for (auto [path, bytes] : embeddedFiles()) {
            if (!consumePrefix(path, "assets/presets/")) continue;
            const std::string name(path.substr(0, path.rfind('.')));
            found.push_back({*parseScene(bytes, name), name});
        }
        return found;
    }();
    return all;
}

Result<const Preset*> findPreset(std::string_view name) {
    const auto preset = std::ranges::find(presets(), lowerCase(name), &Preset::name);
    if (preset == presets().end())
        return badInput("there is no preset {}; `emberlife list presets` names them", quote(name));
    return &*preset;
}

}  // namespace ember::engine
