#pragma once

#include "ui/bars/transport_bar.h"
#include "ui/dialogs/file_dialog.h"
#include "ui/dialogs/finder_dialog.h"
#include "ui/inspector/inspector.h"
#include "ui/layout.h"
#include "ui/overlays/notices.h"
#include "ui/overlays/tool_options.h"

namespace ember::ui {

// All the controls of the window. They read the state, and leave what they would change of the world in its
// actions.
class Interface {
public:
    // Call once in each pass.
    void show(UiState& state, const Pace& pace);

private:
    TransportBar transportBar_;
    Inspector inspector_;
    ToolOptions toolOptions_;
    Notices notices_;
    FileDialog fileDialog_;
    FinderDialog finder_;
};

}  // namespace ember::ui
