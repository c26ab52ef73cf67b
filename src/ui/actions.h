#pragma once

#include "engine/recording.h"
#include "engine/workbench.h"
#include "platform/window.h"
#include "ui/message.h"

namespace ember::ui {

enum class Tool { Move, Draw, Erase, Select };

// What keys and buttons ask of the panel and its dialogs. Whoever serves a request clears it.
enum class Request { None, Open, Save, GoTo, Rule, Search, Close, Picture, PictureWithPanel, Record };

// What both keys and buttons can do. The outcome becomes the message that the window shows.
class Actions {
public:
    Actions(engine::Workbench& workbench, platform::Window& window, std::filesystem::path folder)
        : bench(workbench), captureFolder(std::move(folder)), window_(window) {}

    engine::Engine& engine() const { return bench.engine(); }
    engine::Settings& settings() const { return bench.engine().settings(); }
    // Gives the engine a command that can be undone.
    void change(const std::function<Status(engine::Engine&)>& command) { report(bench.change(command)); }

    // Whether this is what was requested. If so, it counts as served.
    bool serves(Request which) { return request == which && std::exchange(request, Request::None) == which; }

    void togglePause();
    void step();
    void reseed();
    void surprise();
    // Within the setting's range.
    void scaleSetting(std::string_view name, double factor) const;
    void choose(Tool chosen);
    // Ends whatever is under way, one thing at a time.
    void cancel();

    void pickUp(const Pattern& pattern);
    void turnStamp(CellGrid (*turn)(const CellGrid&));
    void placeInMiddle();
    void randomise();
    bool copy();
    void cut();
    void paste();

    // These return whether they succeeded.
    bool open(const std::filesystem::path& path);
    bool save(const std::filesystem::path& path);
    void saveRaw();

    void toggleFullScreen() { window_.toggleFullScreen(); }
    void quit() { window_.close(); }

    // Returns whether the status is a success, which clears the last error.
    bool report(const Status& status);
    void reportSaved(const Result<std::filesystem::path>& path, std::string_view warning = {});
    void tell(std::string text, bool isError = false);
    const Message& message() const { return message_; }

    engine::Workbench& bench;
    const std::filesystem::path captureFolder;
    Tool tool = Tool::Move;
    Request request = Request::None;
    bool panelShown = true;
    bool keysShown = false;
    std::unique_ptr<engine::Recording> recording;  // Null unless one is under way. The studio starts and ends it.

private:
    platform::Window& window_;
    Message message_;
};

// Short enough to read off the panel and type again.
std::int64_t randomSeed();

}  // namespace ember::ui
