#pragma once

#include <deque>

#include "editor/census_job.h"
#include "editor/exact_view.h"
#include "editor/pattern_catalogue.h"
#include "engine/film/recording.h"
#include "os/golly.h"
#include "ui/message.h"
#include "ui/preferences.h"

namespace ember::ui {

enum class Tool { Move, Draw, Erase, Select };

// What a command asks of a part of the window that it cannot call. That part takes the request when it is next
// shown.
enum class Request {
    None,
    // Of a dialog
    Open,
    OpenLook,
    OpenTitle,
    Save,
    AddFolder,
    Find,
    // Of a text field, which is to take the keyboard
    GoTo,
    Rule,
    SearchSettings,
    SearchPatterns,
    Title,
    // Of the capture controller, which waits until the frame has been drawn
    Picture,
    PictureWithInterface,
    Record,
    Film,
};

// What commands need from the window system. Tests bring their own.
struct Desktop {
    std::function<std::string()> readClipboard;
    std::function<void(const std::string&)> writeClipboard;
    std::function<void()> toggleFullScreen;
    std::function<void()> closeWindow;
    // A long job calls this often. It says no, and keeps saying so, once the user has cancelled the job.
    std::function<bool(const Progress&)> mayGoOn;
};

// What the keys, the pointer and the parts of the interface share.
class UiState {
public:
    using Action = std::function<void(UiState&)>;

    UiState(editor::Editor& worldEditor, Desktop windowSystem, std::filesystem::path folder)
        : editor(worldEditor), desktop(std::move(windowSystem)), captureFolder(std::move(folder)) {}

    const world::Simulation& simulation() const { return editor.simulation(); }
    scene::Settings& settings() const { return editor.settings(); }
    const scene::Setting& setting(std::string_view name) const { return settingList.at(name); }
    // Gives the engine a command that can be undone, and reports its outcome.
    bool change(const std::function<Status(engine::Engine&)>& command);

    // A control never changes the world while the interface is being laid out. It leaves an action for afterwards.
    void later(Action action) { actions.push_back(std::move(action)); }
    // Whether this is what was requested. If so, the request is cleared.
    bool takeRequest(Request which);
    // Brings the inspector into sight, at this tab.
    void showTab(Tab tab);
    // Brings `catalogue` up to date with Golly's folder and the user's.
    void updateCatalogue();
    // What the catalogue calls a folder of the user's.
    static std::string titleOfFolder(const std::filesystem::path& folder);

    // Shows an error, or clears the last one. Returns whether the status is a success.
    bool report(const Status& status, std::vector<Remedy> remedies = {});
    template <class Value>
    bool report(const Result<Value>& result) {
        return report(result ? Status() : Status(result.error()), {});
    }
    void reportSaved(const Result<std::filesystem::path>& path, std::string_view warning = {});
    void tell(std::string text, std::vector<Remedy> remedies = {});

    editor::Editor& editor;
    const scene::SettingList settingList = editor.settings().list();
    const Desktop desktop;
    const std::filesystem::path captureFolder;
    const std::optional<std::filesystem::path> golly = os::gollyFolder();
    Ink ink = Ink::Auto;  // For the pictures that are opened.
    Preferences preferences;

    Tool tool = Tool::Move;
    editor::ExactView exactView{editor};
    std::optional<Point> pointedCell;
    bool isSelecting = false;  // Whether a box is being dragged out.
    bool interfaceShown = true;
    bool keysShown = false;
    bool timesPasses = false;  // Whether the time of each render pass is on show.
    std::string settingsSearch;
    std::string patternsFolder;  // The group of the catalogue that is browsed, or the start of some. Empty for all.
    // Of the next film that is rendered.
    bool filmLoops = false;
    int filmFromFrame = 0;
    Message message;
    Request request = Request::None;
    std::deque<Action> actions;
    // Set by whatever waits for another thread, so that a paused window draws another frame.
    bool awaitsThread = false;

    editor::PatternCatalogue catalogue;
    // Null unless one is under way. The capture controller starts and ends it.
    std::unique_ptr<engine::Recording> recording;
    // Null unless one has been asked for since the last edit.
    std::unique_ptr<editor::CensusJob> census;
};

}  // namespace ember::ui
