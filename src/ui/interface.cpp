#include "ui/interface.h"

#include "ui/bars/menu_bar.h"
#include "ui/bars/status_bar.h"
#include "ui/bars/tool_strip.h"
#include "ui/dialogs/key_list.h"

namespace ember::ui {

void Interface::show(UiState& state, const Pace& pace) {
    const Layout layout = Layout::of(state);
    Rect roomForNotices = layout.picture;
    noteControl("view", layout.pictureAsShown, "");
    state.timesPasses = false;
    if (state.interfaceShown) {
        showMenuBar(state, layout.menuBar);
        showToolStrip(state, layout.tools);
        if (state.preferences.inspectorShown) inspector_.show(state, pace, layout.inspector);
        transportBar_.show(state, layout.transportBar);
        showStatusBar(state, pace, layout.statusBar);
        roomForNotices = toolOptions_.show(state, layout.picture);
    }
    notices_.show(state, roomForNotices);
    showKeyList(state);
    fileDialog_.show(state);
    finder_.show(state);
}

}  // namespace ember::ui
