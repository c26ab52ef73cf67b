#include "engine/tuning_store.h"

#include <toml++/toml.h>

#include <regex>
#include <sstream>

#include "os/safe_file.h"
#include "os/user_folders.h"

namespace ember::engine {
namespace {

constexpr std::string_view fileName = "tuning.toml";
// Longer than any driver's name. std::regex overflows the stack on very long text.
constexpr std::size_t longestKey = 512;

// A renderer's name holds versions, as in "AMD Radeon RX 6600 (navi23, LLVM 15.0.6, DRM 3.49, 6.1.0-9-amd64)".
// Without them, a tuning outlasts updates to the system.
std::string withoutVersions(const std::string& name) {
    static const std::regex version(R"((, )?(LLVM |DRM )?\d+\.\d[^,() ]*)");
    static const std::regex leadingComma(R"(\(, )");
    return std::regex_replace(std::regex_replace(name, version, ""), leadingComma, "(");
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

std::optional<sim::TileShape> usableShape(const toml::node* text, const gl::DeviceInfo& device) {
    const auto shape = sim::TileShape::parse(text != nullptr ? text->value_or(std::string()) : "");
    return shape && shape->check(device) ? std::optional(*shape) : std::nullopt;
}

// Release 1.0.0 kept one shape under the key "renderer, version". It had tuned that on a large grid: one of the
// last class on a GPU, and of the class before on a software renderer.
sim::ShapeTable shapesOfFirstRelease(const toml::table& tunings, const gl::DeviceInfo& device) {
    const std::string thisDriver = fmt::format("{}, {}", device.renderer, device.version);
    const toml::node* found = tunings.get(thisDriver);
    for (const auto& [key, value] : tunings) {
        const std::string renderer(key.str().substr(0, std::min(key.str().rfind(", "), longestKey)));
        if (found == nullptr && value.is_string() && withoutVersions(renderer) == withoutVersions(device.renderer))
            found = &value;
    }
    sim::ShapeTable shapes;
    std::fill(shapes.byClass.end() - (device.software ? 2 : 1), shapes.byClass.end(), usableShape(found, device));
    return shapes;
}

}  // namespace

sim::ShapeTable tunedShapes(const gl::DeviceInfo& device) {
    const toml::table tunings = readTunings();
    const toml::table* bySide = tunings[withoutVersions(device.renderer)].as_table();
    if (bySide == nullptr) return shapesOfFirstRelease(tunings, device);
    sim::ShapeTable shapes;
    for (std::size_t i = 0; i < shapes.byClass.size(); ++i)
        shapes.byClass.at(i) = usableShape(bySide->get(std::to_string(sim::sizeClassSides.at(i))), device);
    return shapes;
}

Result<std::filesystem::path> storeTunedShapes(const gl::DeviceInfo& device, const sim::ShapeTable& shapes) {
    const auto folder = os::configFolder();
    if (!folder) return failure("neither XDG_CONFIG_HOME nor HOME is set");
    toml::table bySide;
    for (std::size_t i = 0; i < shapes.byClass.size(); ++i) {
        if (const auto& shape = shapes.byClass.at(i))
            bySide.insert(std::to_string(sim::sizeClassSides.at(i)), shape->text());
    }
    toml::table tunings = readTunings();
    tunings.insert_or_assign(withoutVersions(device.renderer), std::move(bySide));
    std::ostringstream text;
    text << tunings << '\n';
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(*folder, reportedByTheWrite);
    TRY(os::writeFile(*folder / fileName, [&text](const ByteSink& sink) { return sink(text.str()); }));
    return *folder / fileName;
}

}  // namespace ember::engine
