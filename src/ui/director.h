#pragma once

#include "ui/actions.h"

namespace ember::ui {

// Lists, adds and previews the scene's keyframes.
class Director {
public:
    void show(Actions& actions);

private:
    double time_ = 0;
    engine::Ease ease_{};
};

}  // namespace ember::ui
