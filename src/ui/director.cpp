#include "ui/director.h"

#include <algorithm>

#include "engine/presets.h"
#include "ui/widgets.h"

namespace ember::ui {

void Director::show(Actions& actions) {
    engine::Engine& engine = actions.engine();
    ImGui::InputDouble("at second", &time_, 1, 5, "%.2f");
    time_ = time_ >= 0 ? std::min(time_, 1e6) : 0;
    showTooltip("When the next keyframe is reached");
    if (const auto chosen = chooseAmong("ease", engine::easeNames, static_cast<std::size_t>(ease_)))
        ease_ = static_cast<engine::Ease>(*chosen);
    showTooltip("How it is approached");
    if (button("Add key", "A keyframe of the view, the speed and the look as they are now")) {
        // A span of 0 means "fit", and lies nowhere on the way between two others.
        const render::Shot shot = engine.shot();
        if (shot.look.isFlat()) engine.settings().look.flat.span = shot.flatView().size.y;
        engine.editDirection().addKeyframe(time_, ease_, engine.settings());
        time_ += 3;
    }
    if (engine.playing()) {
        if (button("Stop", "Take the settings back from the keyframes", true)) engine.editDirection();
    } else if (button("Preview", "Go back to the start and play the keyframes. Record meanwhile to keep it.")) {
        actions.report(actions.bench.preview());
    }
    if (button("Forget", "Remove all keyframes and events")) engine.editDirection() = {};
    if (button("Tour", "Play the showreel. Undo brings your world back."))
        actions.change([](engine::Engine& toured) { return toured.applyPreset(**engine::findPreset("showreel")); });
    if (const auto cue = engine.playing())
        ImGui::ProgressBar(static_cast<float>(*cue / std::max(engine.direction().length(), 1e-3)), {-1, 0},
                           fmt::format("{:.1f} s", *cue).c_str());
    for (std::size_t i = 0; i < engine.direction().keyframes.size(); ++i) {
        const engine::Keyframe keyframe = engine.direction().keyframes[i];
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("show")) {
            engine.editDirection().apply(engine.settings(), -1, keyframe.time);
            time_ = keyframe.time;
        }
        ImGui::SameLine();
        if (ImGui::SmallButton("remove")) {
            auto& keyframes = engine.editDirection().keyframes;
            keyframes.erase(keyframes.begin() + static_cast<std::ptrdiff_t>(i));
        }
        ImGui::SameLine();
        showText(fmt::format("{:.2f} s, {}", keyframe.time,
                             engine::easeNames.at(static_cast<std::size_t>(keyframe.ease))));
        ImGui::PopID();
    }
}

}  // namespace ember::ui
