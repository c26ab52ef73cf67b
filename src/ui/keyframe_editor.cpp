#include "ui/keyframe_editor.h"

#include <algorithm>

#include "engine/presets.h"
#include "ui/widgets.h"

namespace ember::ui {

void KeyframeEditor::show(Actions& actions) {
    engine::Engine& engine = actions.engine();
    engine::Director& director = engine.director();
    ImGui::InputDouble("at second", &time_, 1, 5, "%.2f");
    time_ = time_ >= 0 ? std::min(time_, 1e6) : 0;
    showTooltip("When the next keyframe is reached");
    if (const auto chosen = chooseAmong("ease", engine::easeNames, static_cast<std::size_t>(ease_)))
        ease_ = static_cast<engine::Ease>(*chosen);
    showTooltip("How it is approached");
    if (button("Add key", "A keyframe of the view, the speed and the look as they are now")) {
        director.addKeyframe(time_, ease_, engine);
        time_ += 3;
    }
    if (director.playing()) {
        if (button("Stop", "Take the settings back from the keyframes", true)) director.stop();
    } else if (button("Preview", "Go back to the start and play the keyframes. Record meanwhile to keep it.")) {
        actions.report(actions.bench.preview());
    }
    if (button("Forget", "Remove all keyframes and events")) director = {};
    if (button("Tour", "Play the showreel. Undo leads back to your world."))
        actions.change([](engine::Engine& toured) { return toured.applyPreset(**engine::findPreset("showreel")); });
    if (const auto cue = director.playing())
        ImGui::ProgressBar(static_cast<float>(*cue / std::max(director.direction().length(), 1e-3)), {-1, 0},
                           fmt::format("{:.1f} s", *cue).c_str());
    showList(engine);
}

void KeyframeEditor::showList(engine::Engine& engine) {
    engine::Director& director = engine.director();
    for (std::size_t i = 0; i < director.direction().keyframes.size(); ++i) {
        const double time = director.direction().keyframes[i].time;
        const auto ease = static_cast<std::size_t>(director.direction().keyframes[i].ease);
        ImGui::PushID(static_cast<int>(i));
        if (ImGui::SmallButton("show")) {
            director.stop();
            director.direction().apply(engine.settings(), -1, time);
            time_ = time;
        }
        ImGui::SameLine();
        if (ImGui::SmallButton("remove")) director.removeKeyframe(i);
        ImGui::SameLine();
        showText(fmt::format("{:.2f} s, {}", time, engine::easeNames.at(ease)));
        ImGui::PopID();
    }
}

}  // namespace ember::ui
