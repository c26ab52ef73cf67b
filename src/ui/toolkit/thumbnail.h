#pragma once

#include "core/pictures/picture.h"
#include "gl/objects.h"
#include "ui/toolkit/drawing.h"

namespace ember::ui {

// A small picture on the GPU. It must last until the pass that drew it has been shown or replaced.
class Thumbnail {
public:
    explicit Thumbnail(const Picture& picture);

    void draw(const Rect& place) const;

private:
    gl::Texture texture_;
};

}  // namespace ember::ui
