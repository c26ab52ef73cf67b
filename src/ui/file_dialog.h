#pragma once

#include <array>

#include "ui/actions.h"

namespace ember::ui {

// Chooses a file to open or to save to, when the actions request one.
class FileDialog {
public:
    void show(Actions& actions);

private:
    struct Entry {
        bool isFile = false;
        std::string name;
    };

    void enter(const std::filesystem::path& folder);
    // Each returns whether the dialog has done its job.
    bool showContents(Actions& actions);
    bool showFolder(Actions& actions);
    bool accept(Actions& actions);
    void setName(const std::string& name);

    bool saving_ = false;
    std::filesystem::path folder_;
    std::vector<Entry> entries_;
    std::array<char, 1024> name_{};
    bool nameWantsKeys_ = false;
    std::filesystem::path mayReplace_;
};

}  // namespace ember::ui
