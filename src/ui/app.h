#pragma once

#include "engine/engine.h"
#include "platform/window.h"

namespace ember::ui {

// Shows the engine in the window until the user closes it.
Status runApp(platform::Window& window, engine::Engine& engine, const std::filesystem::path& captureFolder);

}  // namespace ember::ui
