// Decides what opening something does. The command line, the window and a scene's events all come through here.
// It needs no GL context, and changes nothing.
#pragma once

#include "scene/preset_overrides.h"
#include "scene/scene.h"
#include "world/simulation.h"

namespace ember::scene {

// The state that a scene is opened over.
struct Current {
    enum class World {
        None,       // The program is starting.
        Random,     // A soup that nobody has drawn on. A preset may replace it with its own.
        UsersWork,  // A pattern or a drawing. Only a tour may replace it.
    };

    Settings settings;
    PresetOverrides overrides;
    World world = World::None;
    std::optional<Box> title;  // Round the cells that the world began with, if they are a title's.
};

// What the command line asks for beside a preset and a source.
struct Flags {
    struct Assignment {
        std::string name;
        std::string value;

        bool names(std::string_view settingName) const;
    };

    WorldRequest world;
    std::optional<Scene> mesh;
    std::vector<Assignment> assignments;
    bool isWatched = true;  // False for a command that draws nothing.

    bool assigns(std::string_view settingName) const;
};

// What is to happen to the keyframes and events.
enum class AnimationChange {
    None,
    Stop,       // The user's own are kept but stopped. A tour ends.
    Replace,    // By a scene's, even if it has none.
    StartTour,  // The preset's own begin to play. The user's are set aside meanwhile.
};

// A change to a world that keeps its cells. What is empty stays as it is.
struct Reshaping {
    std::optional<Rule> rule;
    std::optional<Extent> size;
    std::optional<Edges> edges;

    bool empty() const { return !rule && !size && !edges; }
    // Fails rather than lose a cell, even one of a soup.
    Status applyTo(world::Simulation& simulation) const;
};

// All that `Engine::open` is to do.
struct Opening {
    Settings settings;
    PresetOverrides overrides;
    std::shared_ptr<const render::Mesh> mesh;  // Null keeps the present one.

    std::optional<world::Recipe> world;  // Empty keeps the present one.
    std::int64_t steps = 0;              // Generations that the new world is to be stepped.
    Reshaping afterSteps;                // What the flags change of a world that the scene gives by its past.
    std::optional<Box> focus;
    std::optional<std::string> description;  // Empty keeps the present one.

    AnimationChange animationChange = AnimationChange::None;
    Animation animation;
    std::optional<double> cue;
    std::optional<double> seconds;  // For the scene's clock. Empty lets it run on.

    std::string warning;  // Names what the source asked for and does not get. Usually empty.
};

// Later wins: `current`, the preset (which may be null), the source, the flags.
Result<Opening> resolve(const Current& current, const Scene* preset, const Scene& source, const Flags& flags = {});

}  // namespace ember::scene
