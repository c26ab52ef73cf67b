#pragma once

#include <array>

#include "engine/setting.h"

namespace ember::ui {

// Every setting: in folded groups, or those that a search finds.
class SettingsBrowser {
public:
    void show(const engine::SettingList& settings, bool takeKeyboard);

private:
    std::array<char, 64> search_{};
};

}  // namespace ember::ui
