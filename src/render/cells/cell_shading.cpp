#include "render/cells/cell_shading.h"

#include "render/colour.h"

namespace ember::render {
namespace {

// In linear light.
glm::vec3 emissionOf(CellSettings settings, ThemeColour role) {
    settings.makeThemeCustom();
    return srgbToLinear(settings.colours.at(static_cast<std::size_t>(role))) * settings.glow;
}

}  // namespace

gl::Program& CellShading::program(const Frame& frame, gl::ShaderRecipe recipe) const {
    const CellSettings& settings = frame.look.cells;
    const bool showsTrails = settings.trailGenerations > 0;
    recipe.defines +=
        gl::define("HEXAGONS", canvas.hexagons()) + gl::define("OWN_COLOURS", canvas.ruleFile() != nullptr) +
        gl::define("PAINTED_FIRE", paintedHeat.has_value()) + gl::define("FIRE_LIGHT", fireLight.has_value());
    gl::Program& shader = frame.device.program(recipe);
    shader.texture("canvas", canvas.texture())
        .set("canvasIsCells", canvas.cellsPerTexel() == 1)
        .set("cellsPerTexel", static_cast<float>(canvas.cellsPerTexel()))
        .set("youngColour", emissionOf(settings, ThemeColour::Young))
        .set("matureColour", emissionOf(settings, ThemeColour::Mature))
        .set("oldColour", emissionOf(settings, ThemeColour::Old))
        .set("trailColour", showsTrails ? emissionOf(settings, ThemeColour::Trail) : glm::vec3(0))
        .set("dyingColour", emissionOf(settings, ThemeColour::Dying))
        .set("cellGap", settings.gap)
        .set("cellRoundness", settings.roundness)
        // Most cells of a rule table are wire or wall, whose fire would hide what changes.
        .set("survivorFuel", canvas.ruleFile() ? 0.0F : settings.survivorFuel);
    if (const SharedRuleFile& file = canvas.ruleFile()) {
        const glm::vec3 empty = colourOf(file->colours[0]);
        shader.texture("colourCanvas", canvas.colours())
            .set("cellGlow", settings.glow)
            .set("isOnPaper", empty.r + empty.g + empty.b > 1.5F);
    }
    if (fireLight) fireLight->setUniforms(shader);
    if (!paintedHeat) return shader;

    const RegionMap toHeat(canvas.region(), paintedHeat->region);
    return setFlameColours(shader, frame.look.fire)
        .texture("heat", paintedHeat->texture)
        .set("heatScale", toHeat.scale / toVector(canvas.texture().size()))
        .set("heatOffset", toHeat.offset);
}

}  // namespace ember::render
