#include "render/views/view.h"

#include "render/views/classic_view.h"
#include "render/views/flat_view.h"
#include "render/views/plain_view.h"
#include "render/views/surface_view.h"
#include "render/views/volume_view.h"

namespace ember::render {

std::unique_ptr<View> makeView(gl::Device& device, const LookSettings& look, const Mesh* userMesh) {
    switch (look.view) {
        case ViewKind::Classic: return std::make_unique<ClassicView>();
        case ViewKind::Plain: return std::make_unique<PlainView>();
        case ViewKind::Flat: return std::make_unique<FlatView>();
        case ViewKind::Spacetime: return std::make_unique<VolumeView>(device);
        default: return std::make_unique<SurfaceView>(device, look, userMesh);
    }
}

}  // namespace ember::render
