#pragma once

#include "render/look_settings.h"
#include "scene/setting.h"
#include "world/kernels.h"

namespace ember::scene {

struct WorldSettings {
    std::int64_t seed{};
    double density{};
    world::KernelKind kernel{};
    bool skipQuiet{};
    int memoryMebibytes{};

    world::KernelChoice kernelChoice() const {
        return {.kind = kernel,
                .skipping = skipQuiet ? sim::Skipping::OnLargeGrids : sim::Skipping::Never,
                .hashLifeBytes = static_cast<std::size_t>(memoryMebibytes) << 20};
    }
};

// In generations per second. Only HashLife can go faster than a grid.
inline constexpr double fastestSpeed = 1e18;
inline constexpr double fastestSpeedOfGrid = 1e6;
inline double fastestSpeedIn(const WorldSpec& world) {
    return world::suitsHashLife(world) ? fastestSpeed : fastestSpeedOfGrid;
}

// In seconds. A double still tells one frame from the next here.
inline constexpr double longestClock = 1e12;

enum class WhenSettled { CarryOn, Pause, Reseed };

struct EditSettings {
    int brush{};
    int state{};
};

enum class StillFormat { Png, Hdr };
enum class VideoFormat { Mp4, Mkv, Webm, Gif, Png, Mov };
inline constexpr std::array<std::string_view, 2> stillExtensions{"png", "hdr"};
inline constexpr std::array<std::string_view, 6> videoExtensions{"mp4", "mkv", "webm", "gif", "png", "mov"};

struct CaptureSettings {
    int width{};
    int height{};
    StillFormat still{};
    VideoFormat video{};
    int fps{};
    double seconds{};
    bool alpha{};
};

struct TimeSettings {
    double speed{};
    double hold{};
    bool paused{};
    bool unlimited{};
    double budgetMilliseconds{};
    WhenSettled whenSettled{};
    int historyMebibytes{};
    double idleAfter{};

    // The seconds of the hold that are still to come when the scene's clock shows this time.
    double holdLeftAt(double seconds) const { return seconds < hold ? hold - seconds : 0; }
    std::int64_t historyBytes() const { return std::int64_t{historyMebibytes} << 20; }
};

// Everything that can be tuned live. settings.cpp declares each field once, for the window, --set and scenes.
struct Settings {
    // Every field starts at its declared default.
    Settings();

    // The declarations, bound to this object's fields.
    SettingList list();
    // A colour among the values wins over a theme among them, unless they are all there, as in a saved scene.
    void assign(const SettingValues& values);

    WorldSettings world;
    TimeSettings time;
    EditSettings edit;
    CaptureSettings capture;
    render::LookSettings look;
};

// Whether a setting is one of `Settings::look`.
bool isOfTheLook(const Setting& setting);
// Whether it is of the look or is the speed, which a look may have been made for.
bool belongsWithLook(const Setting& setting);
// Whether a setting suits the machine or its user rather than a scene: it changes neither cells nor picture.
bool isOfTheMachine(const Setting& setting);

}  // namespace ember::scene
