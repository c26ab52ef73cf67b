#pragma once

#include "engine/film/film.h"
#include "ui/ui_state.h"
#include "ui/wait_screen.h"

namespace ember::ui {

// Renders a film as the `render` command does, from a copy of the window's scene, while the wait screen shows how
// far it has come. `spec` is as for a recording.
Result<engine::Film> renderFilmInWindow(UiState& state, WaitScreen& wait, const capture::Output& output,
                                        const capture::VideoSpec& spec);

}  // namespace ember::ui
