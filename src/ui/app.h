#pragma once

#include "editor/kept_scenes.h"
#include "engine/shader_folder.h"
#include "platform/window.h"
#include "ui/message.h"
#include "ui/preferences.h"

namespace ember::ui {

class WaitScreen;

struct AppOptions {
    std::filesystem::path captureFolder;
    std::optional<engine::ShaderFolder> shaders;  // To watch for changes.
    Message greeting;
    Ink ink = Ink::Auto;  // For the pictures that are opened.
    Preferences preferences;
    bool savesPreferences = true;  // False if their file could not be read, so that it stays as it is.
};

// Shows the editor's world in the window until the user closes it.
Status runApp(platform::Window& window, WaitScreen& wait, editor::Editor& editor, editor::SceneKeeper& keeper,
              AppOptions options);

}  // namespace ember::ui
