#pragma once

#include "engine/shader_folder.h"
#include "engine/workbench.h"
#include "platform/window.h"

namespace ember::ui {

struct AppOptions {
    std::filesystem::path captureFolder;
    std::optional<engine::ShaderFolder> shaders;  // To watch for changes.
    std::string greeting;
};

// Shows the workbench in the window until the user closes it.
Status runApp(platform::Window& window, engine::Workbench& bench, AppOptions options);

}  // namespace ember::ui
