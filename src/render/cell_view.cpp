#include "render/cell_view.h"

#include "render/shapes.h"
#include "render/teapot.h"

namespace ember::render {
namespace {

MappingSettings mappingSettingsOf(const LookSettings& look) {
    return look.view == View::Spacetime ? Spacetime::lidMapping(look.spacetime) : look.mapping;
}

}  // namespace

void CellView::setMesh(std::shared_ptr<const Mesh> mesh) {
    userMesh_ = std::move(mesh);
    surface_.reset();
}

SurfacePass& CellView::surfaceFor(const Shot& shot) {
    const LookSettings& look = shot.look;
    const std::tuple wanted(look.view, look.quality, look.cloth.over, look.cloth.pins);
    if (std::exchange(builtFor_, wanted) == wanted && surface_) return *surface_;
    cloth_.reset();
    wave_.reset();
    const int segments = budgetOf(look.quality).segments;
    switch (look.view) {
        case View::Plane: return surface_.emplace(device_, planeMesh(segments));
        case View::Sphere: return surface_.emplace(device_, sphereMesh(segments));
        case View::Torus: return surface_.emplace(device_, torusMesh(segments));
        case View::Wave: return surface_.emplace(device_, wave_.emplace(segments).sheet());
        case View::Spacetime: return surface_.emplace(device_, Spacetime::lid());
        case View::Cloth:
            cloth_.emplace(look.cloth);
            return surface_.emplace(device_, Cloth::sheetOf(look.cloth), Cloth::propOf(look.cloth, segments));
        default:
            return surface_.emplace(device_,
                                    look.view == View::Mesh && userMesh_ ? *userMesh_ : teapotMesh(segments));
    }
}

bool CellView::showsHexagons(const Shot& shot) {
    const bool staysSquare = shot.look.view == View::Classic || shot.look.view == View::Spacetime;
    return shot.world.spec().rule.neighbours == Neighbours::Hexagonal && !staysSquare;
}

CellMapping CellView::mapping(const Shot& shot) {
    const LookSettings& look = shot.look;
    if (look.isFlat())
        return CellMapping::onScreen(shot.flatView(), {look.flat.x, look.flat.y}, showsHexagons(shot));
    const MappingSettings settings = mappingSettingsOf(look);
    return CellMapping::onSurface(
        settings, surfaceFor(shot).uvBox(settings.kind), shot.world.spec().grid, shot.subject.centre(),
        look.view == View::Spacetime ? glm::dvec2(0) : shot.subject.drift, shot.seconds, showsHexagons(shot));
}

Lens CellView::lens(const Shot& shot) {
    if (!shot.look.isFlat()) return shot.camera().lens;
    // Cells are about as large on this wall as on the teapot.
    constexpr double cellWidth = 0.08;
    constexpr double spread = 0.46;
    const CellRegion view = shot.flatView();
    const glm::dvec2 middle = (view.cornerFrom(shot.subject.centre()) + view.size / 2.0) * cellWidth;
    return {{middle.x, -middle.y, view.size.y * cellWidth / spread},
            {1, 0, 0},
            {0, 1, 0},
            {0, 0, -1},
            view.size / view.size.y * spread};
}

SurfaceShot CellView::surfaceShot(const Shot& shot, const CellLook& cells) {
    return {cells,
            shot.camera(),
            shot.look.material,
            mappingSettingsOf(shot.look),
            shot.look.stage,
            mapping(shot).uvToCanvas(cells.canvas)};
}

void CellView::observe(const Shot& shot) {
    if (shot.look.isFlat()) {
        surface_.reset();
        cloth_.reset();
        wave_.reset();
    } else {
        surfaceFor(shot);
    }
    if (shot.look.view != View::Spacetime) return volume_.reset();
    Spacetime& volume = volume_ ? *volume_ : volume_.emplace();
    times_.time("spacetime record",
                [&] { volume.record(device_, shot.world, shot.subject.centre(), shot.look.spacetime); });
}

void CellView::step(const Shot& shot, const CellLook& cells) {
    if (cloth_) times_.time("cloth step", [&] { cloth_->step(device_, shot.look.cloth, surface_->mesh()); });
    if (wave_)
        times_.time("wave step", [&] {
            wave_->step(surfaceShot(shot, cells), shot.look.wave, shot.generationsPerStep(), surface_->mesh());
        });
}

void CellView::draw(const Shot& shot, const CellLook& cells, Output output, const gl::RenderTarget& target) {
    const Budget& budget = budgetOf(shot.look.quality);
    if (shot.look.isFlat()) {
        const Box& grid = shot.world.spec().grid;
        target.bind();
        cells.program({"render/flat_view.frag"}, output)
            .set("screenToCanvas", mapping(shot).uvToCanvas(cells.canvas))
            .set("gridBox", glm::vec4(cells.canvas.texelAt(grid.corner(), {}),
                                      cells.canvas.texelAt(grid.corner(), {grid.width, grid.height})))
            .set("wallDepth", lens(shot).eye.z)
            .drawFullScreen();
    } else if (output != Output::Light) {
        surfaceFor(shot).drawMap(surfaceShot(shot, cells), output, target);
    } else if (volume_) {
        target.bind();
        volume_->draw(surfaceShot(shot, cells), shot.look.spacetime, shot.size, budget.samples);
    } else {
        surfaceFor(shot).draw(surfaceShot(shot, cells), budget, target);
    }
}

}  // namespace ember::render
