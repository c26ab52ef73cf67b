#pragma once

#include "ui/actions.h"

namespace ember::ui {

// `key` is named as in platform::Input. One that has no shortcut does nothing.
void pressKey(Actions& actions, std::string_view key);

// The list of keys and gestures, while `actions.keysShown`.
void showKeys(Actions& actions);

}  // namespace ember::ui
