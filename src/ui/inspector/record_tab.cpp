#include "ui/inspector/record_tab.h"

#include <algorithm>

#include "engine/film/caption.h"
#include "ui/commands/file_actions.h"
#include "ui/commands/plain_words.h"
#include "ui/toolkit/command_widgets.h"
#include "ui/toolkit/setting_widgets.h"

namespace ember::ui {
namespace {

void showCaptureSize(UiState& state) {
    constexpr std::array<Extent, 6> sizes{
        {{0, 0}, {1280, 720}, {1920, 1080}, {3840, 2160}, {1080, 1080}, {1080, 1920}}};
    const auto nameOf = [](Extent size) {
        if (size == Extent{}) return std::string("As in the window");
        const auto side = [](int pixels) { return pixels > 0 ? std::to_string(pixels) : "any"; };
        return fmt::format("{} × {}", side(size.width), side(size.height));
    };
    std::vector<std::string> names(sizes.size());
    std::ranges::transform(sizes, names.begin(), nameOf);
    scene::CaptureSettings& capture = state.settings().capture;
    showLabel("Size");
    if (const auto chosen = chooseAmong("capture size", names, nameOf({capture.width, capture.height}))) {
        capture.width = sizes.at(*chosen).width;
        capture.height = sizes.at(*chosen).height;
        for (const char* name : {"capture.width", "capture.height"})
            state.preferences.noteChosen(state.setting(name));
    }
    showTooltip("The size of videos and pictures, in pixels. Settings has any other size, under Recording.");
}

void showCaptureOptions(UiState& state) {
    {
        const DisabledIf disabled(state.recording != nullptr);
        showCaptureSize(state);
        showSetting(state, state.setting("capture.video"), "Video format");
        showSetting(state, state.setting("capture.fps"), "Frames a second");
        scene::CaptureSettings& capture = state.settings().capture;
        const bool wasTransparent = capture.alpha;
        showSetting(state, state.setting("capture.alpha"), "Transparent");
        const std::string name =
            fmt::format("film.{}", scene::videoExtensions.at(static_cast<std::size_t>(capture.video)));
        if (capture.alpha && !wasTransparent && !ember::capture::Output::checkHoldsAlpha(name)) {
            capture.video = scene::VideoFormat::Mov;
            state.preferences.noteChosen(state.setting("capture.video"));
        }
    }
    showLabel("Video length");
    showSettingControl(state, state.setting("capture.seconds"),
                       state.settings().capture.seconds > 0 ? " seconds" : " (until stopped)");
    showSetting(state, state.setting("capture.still"), "Picture format");
    showSetting(state, state.setting("view.background"), "Background");
}

void showFilmOptions(UiState& state) {
    showCommandButton(state, "film",
                      {.icon = Icon::Video, .text = "Render a film", .size = {0, ImGui::GetFrameHeight()}});
    ImGui::SameLine();
    {
        const DisabledIf disabled(state.editor.hasStart());
        ImGui::Checkbox("Loop", &state.filmLoops);
        noteControl("film loops", state.filmLoops ? "true" : "false");
        showTooltip(
            "The film's end meets its start, if what is in view repeats. A title or keyframes cannot loop.");
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-1);
    ImGui::DragInt("##from frame", &state.filmFromFrame, 1, 0, limits::frames, "from frame %d",
                   ImGuiSliderFlags_AlwaysClamp);
    noteControl("film from frame", std::to_string(state.filmFromFrame));
    showTooltip(
        "Leaves out the frames before this one, to go on with a film of a title or keyframes that was cancelled. "
        "Double-click to type.");
}

void showCaptureButtons(UiState& state) {
    ImGui::PushID("tab");
    showCommandButton(state, "record",
                      {.icon = state.recording ? Icon::Stop : Icon::Record,
                       .text = state.recording ? "Stop" : "Record a video",
                       .iconInk = colour::error});
    ImGui::SameLine();
    showCommandButton(state, "picture", {.icon = Icon::Camera, .text = "Save a picture"});
    showFilmOptions(state);
    ImGui::PopID();
    std::error_code ignored;
    showText("Files go to " + std::filesystem::weakly_canonical("." / state.captureFolder, ignored).string(),
             colour::dimText);
}

void changeKeyframes(UiState& state, const std::function<void(engine::Engine&)>& change) {
    state.later([change](UiState& s) { s.editor.changeAnimation(change); });
}

}  // namespace

void RecordTab::show(UiState& state) {
    showHeading("Title");
    showTitle(state);
    showHeading("Videos and pictures");
    showCaptureOptions(state);
    showCaption(state);
    showCaptureButtons(state);
    showHeading("Keyframes");
    showNewKeyframe(state);
    const scene::Animation& animation = state.editor.engine().player().animation();
    if (animation.empty())
        showText(
            "Set up a view and add a keyframe. Change the view or the look, and add another. The camera then "
            "glides between them, and one look fades into the next.",
            colour::dimText);
    showVisibleRows(animation.keyframes.size(), [&](std::size_t i) { showKeyframe(state, i); });
}

void RecordTab::showTitle(UiState& state) {
    const ButtonLook burn{.icon = Icon::Fire, .text = "Burn", .size = {0, ImGui::GetFrameHeight()}};
    const ButtonLook logo{.text = "Logo...", .size = burn.size};
    ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - sizeOf(burn).x - sizeOf(logo).x -
                                         2 * ImGui::GetStyle().ItemSpacing.x - 1,
                                     1.0F));
    if (state.takeRequest(Request::Title)) ImGui::SetKeyboardFocusHere();
    const bool entered = editText("title words", words_, "Words to burn", ImGuiInputTextFlags_EnterReturnsTrue);
    ImGui::SameLine();
    if (showButton("burn", burn) || entered)
        state.later([words = words_](UiState& s) {
            const Extent film{s.settings().capture.width, s.settings().capture.height};
            openAndReport(s, scene::sceneOfWords(words, {}, film), "the title");
        });
    showTooltip("The words become the world. They hold still, catch fire and dissolve into Life.");
    ImGui::SameLine();
    showCommandButton(state, "title picture", logo);
}

void RecordTab::showCaption(UiState& state) {
    showLabel("Caption");
    if (editText("caption", caption_, "Such as {generation}") && state.report(engine::checkCaption(caption_)))
        state.editor.viewport().setCaption(caption_);
    showTooltip("Text on the picture. {generation}, {population} and {rule} are filled in.");
}

void RecordTab::showNewKeyframe(UiState& state) {
    constexpr double usualSecondsApart = 3;
    showLabel("At second");
    ImGui::InputDouble("##second", &time_, 1, 5, "%.2f");
    // This also turns a typed "nan" into 0.
    time_ = time_ >= 0 ? std::min(time_, scene::Animation::longest) : 0;
    showTooltip("When the next keyframe is reached.");
    std::vector<std::string> eases(scene::easeNames.size());
    std::ranges::transform(scene::easeNames, eases.begin(), inPlainWords);
    showLabel("Easing");
    if (const auto chosen = chooseAmong("ease", eases, eases.at(static_cast<std::size_t>(ease_))))
        ease_ = static_cast<scene::Ease>(*chosen);
    showTooltip("How the next keyframe is approached.");

    if (showButton("add keyframe", {.text = "Add keyframe"})) {
        changeKeyframes(state,
                        [time = time_, ease = ease_](engine::Engine& engine) { engine.addKeyframe(time, ease); });
        time_ += usualSecondsApart;
    }
    showTooltip("A keyframe of the view, the speed and the look as they are now.");
    ImGui::SameLine();
    const bool isPlaying = state.editor.engine().player().playing().has_value();
    showCommandButton(state, "preview",
                      {.icon = isPlaying ? Icon::Stop : Icon::Play, .text = isPlaying ? "Stop" : "Play"});
    ImGui::SameLine();
    showCommandButton(state, "forget keyframes", {.text = "Remove all"});
}

void RecordTab::showKeyframe(UiState& state, std::size_t index) {
    const scene::Keyframe& keyframe = state.editor.engine().player().animation().keyframes.at(index);
    const ButtonLook remove{.icon = Icon::Close, .isFlat = true};
    if (showRow(fmt::format("keyframe {}", index),
                {ImGui::GetContentRegionAvail().x - sizeOf(remove).x, sizeOf(remove).y})) {
        changeKeyframes(state, [time = keyframe.time](engine::Engine& engine) { engine.showKeyframesAt(time); });
        time_ = keyframe.time;
    }
    showTooltip("Click to see it.");
    const Rect row = Rect::ofLastItem();
    drawText({row.left + scaled(6), row.centre().y}, fmt::format("{:.2f} s", keyframe.time), colour::warning,
             Font::Text, {0, 0.5F});
    drawText({row.left + scaled(112), row.centre().y},
             inPlainWords(scene::easeNames.at(static_cast<std::size_t>(keyframe.ease))), colour::dimText,
             Font::Text, {0, 0.5F});
    ImGui::SameLine(0, 0);
    if (showButton(fmt::format("remove keyframe {}", index), remove))
        changeKeyframes(state, [index](engine::Engine& engine) { engine.removeKeyframe(index); });
    showTooltip("Removes this keyframe.");
}

}  // namespace ember::ui
