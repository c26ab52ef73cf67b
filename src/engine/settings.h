#pragma once

#include "engine/setting.h"
#include "render/renderer.h"
#include "sim/kernel.h"

namespace ember::engine {

struct WorldSettings {
    std::int64_t seed{};
    double density{};
    sim::KernelKind kernel{};
    bool skipQuiet{};
};

struct TimeSettings {
    double speed{};
    bool paused{};
    bool unlimited{};
    double budgetMilliseconds{};
};

// Everything that can be tuned live. settings.cpp declares each field once, for the panel, --set and the presets.
struct Settings {
    // Every field starts at its declared default.
    Settings();

    // The declarations, bound to this object's fields.
    SettingList list();

    WorldSettings world;
    TimeSettings time;
    render::LookSettings look;
};

}  // namespace ember::engine
