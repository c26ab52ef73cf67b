#pragma once

#include "ui/actions.h"

namespace ember::ui {

// The built-in patterns as small pictures.
class LibraryBrowser {
public:
    void show(Actions& actions);

private:
    std::vector<gl::Texture> previews_;
    bool opens_ = false;
};

}  // namespace ember::ui
