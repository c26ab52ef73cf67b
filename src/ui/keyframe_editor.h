#pragma once

#include "ui/actions.h"

namespace ember::ui {

// Lists, adds and previews the scene's keyframes.
class KeyframeEditor {
public:
    void show(Actions& actions);

private:
    void showList(engine::Engine& engine);

    double time_ = 0;
    engine::Ease ease_{};
};

}  // namespace ember::ui
