#pragma once

#include "engine/engine.h"

namespace ember::ui {

// What both keys and buttons can do. The outcome becomes the message that the panel shows.
class Actions {
public:
    Actions(engine::Engine& engine, std::filesystem::path captureFolder)
        : engine_(engine), captureFolder_(std::move(captureFolder)) {}

    void togglePause();
    void step();
    void reseed();
    void changeSpeed(double factor);
    void saveRaw() { reportSaved(engine_.saveRaw(captureFolder_)); }
    void savePicture() { reportSaved(engine_.savePicture(captureFolder_)); }

    // A success clears the last message.
    void report(const Status& status);
    const std::string& message() const { return message_; }
    bool messageIsError() const { return messageIsError_; }

private:
    void reportSaved(const Result<std::filesystem::path>& path);

    engine::Engine& engine_;
    std::filesystem::path captureFolder_;
    std::string message_;
    bool messageIsError_ = false;
};

// Short enough to read off the panel and type again.
std::int64_t randomSeed();

}  // namespace ember::ui
