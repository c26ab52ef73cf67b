#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/stopwatch.h"

namespace ember::ui {

class UiState;

// A button on a message, which mends what the message tells of.
struct Remedy {
    std::string label;
    std::function<void(UiState&)> run;
};

// Something that the window has to say.
struct Message {
    enum class Kind { Note, Warning, Error };

    std::string text;
    std::vector<Remedy> remedies;
    Kind kind = Kind::Note;
    bool stays = false;  // Otherwise it fades after some seconds.
    Stopwatch age;
};

// How far some long job has come.
struct Progress {
    std::string what;             // "Reading gun.rle"
    std::string detail;           // "12 MB"
    std::optional<double> share;  // From 0 to 1, if the job's length is known.
    bool canBeCancelled = true;
    bool outlastsWindow = false;  // Whether it goes on to its end when the window is closed, as saving must.
};

}  // namespace ember::ui
