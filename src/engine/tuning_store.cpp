#include "engine/tuning_store.h"

#include <toml++/toml.h>

#include <sstream>

#include "os/safe_file.h"
#include "os/user_folders.h"

namespace ember::engine {
namespace {

constexpr std::string_view fileName = "tuning.toml";

std::string keyOf(const gl::DeviceInfo& device) {
    return fmt::format("{}, {}", device.renderer, device.version);
}

toml::table readTunings() {
    const auto folder = os::configFolder();
    std::error_code ignored;
    if (!folder || !std::filesystem::is_regular_file(*folder / fileName, ignored)) return {};
    try {
        return toml::parse_file((*folder / fileName).string());
    } catch (const toml::parse_error&) {
        return {};
    }
}

}  // namespace

std::optional<sim::TileShape> tunedShape(const gl::DeviceInfo& device) {
    const auto shape = sim::TileShape::parse(readTunings()[keyOf(device)].value_or(std::string()));
    return shape && shape->check(device) ? std::optional(*shape) : std::nullopt;
}

Result<std::filesystem::path> storeTunedShape(const gl::DeviceInfo& device, const sim::TileShape& shape) {
    const auto folder = os::configFolder();
    if (!folder) return failure("neither XDG_CONFIG_HOME nor HOME is set");
    toml::table tunings = readTunings();
    tunings.insert_or_assign(keyOf(device), shape.text());
    std::ostringstream text;
    text << tunings << '\n';
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(*folder, reportedByTheWrite);
    TRY(os::writeFile(*folder / fileName, [&text](const ByteSink& sink) { return sink(text.str()); }));
    return *folder / fileName;
}

}  // namespace ember::engine
