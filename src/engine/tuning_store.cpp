#include "engine/tuning_store.h"

#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <regex>
#include <sstream>

#include "core/text.h"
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

// A key of the file names a device if this is equal for the key and for the device's renderer.
std::string comparableName(std::string_view name) {
    return lowerCase(withoutVersions(std::string(name.substr(0, longestKey))));
}

std::string placeOf(const toml::source_region& source) {
    return fmt::format("{}:{}:{}", source.path ? *source.path : "", source.begin.line, source.begin.column);
}

Result<toml::table> readFile() {
    const auto file = os::existingConfigFile(fileName);
    if (!file) return toml::table();
    try {
        return toml::parse_file(file->string());
    } catch (const toml::parse_error& error) {
        return badInput("{}: {}", placeOf(error.source()), error.description());
    }
}

toml::table* tableOf(toml::table& file, const gl::DeviceInfo& device) {
    const std::string wanted = comparableName(device.renderer);
    for (auto&& [key, value] : file) {
        if (value.is_table() && comparableName(key.str()) == wanted) return value.as_table();
    }
    return nullptr;
}

// The first release kept one shape under the key "renderer, version". The entry of this very driver is preferred.
const toml::node* entryOfFirstRelease(const toml::table& file, const gl::DeviceInfo& device) {
    if (const toml::node* exact = file.get(fmt::format("{}, {}", device.renderer, device.version))) return exact;
    const std::string wanted = comparableName(device.renderer);
    for (const auto& [key, value] : file) {
        const std::string_view renderer = key.str().substr(0, key.str().rfind(", "));
        if (!value.is_table() && comparableName(renderer) == wanted) return &value;
    }
    return nullptr;
}

Result<sim::TileShape> shapeOf(const toml::node& value, const gl::DeviceInfo& device) {
    if (!value.is_string()) return badInput("a tile shape is text in quotes");
    TRY_ASSIGN(const sim::TileShape shape, sim::TileShape::parse(value.as_string()->get()));
    TRY(shape.check(device));
    return shape;
}

}  // namespace

StoredTuning readTuning(const gl::DeviceInfo& device) {
    Result<toml::table> file = readFile();
    if (!file) return {.complaints = {file.error().message}, .syntax = file.error()};
    StoredTuning stored;
    auto& byClass = stored.shapes.byClass;
    const auto complain = [&stored](const toml::node& value, std::string_view why) {
        stored.complaints.push_back(fmt::format("{}: {}", placeOf(value.source()), why));
    };
    const auto usable = [&](const toml::node& value) {
        const Result<sim::TileShape> shape = shapeOf(value, device);
        if (!shape) complain(value, shape.error().message);
        return shape ? std::optional(*shape) : std::nullopt;
    };
    if (const toml::table* bySide = tableOf(*file, device)) {
        const auto& sides = sim::sizeClassSides;
        for (const auto& [key, value] : *bySide) {
            const auto side = std::ranges::find(sides, parseNumber<int>(key.str()).value_or(0));
            if (side == sides.end()) {
                complain(value,
                         fmt::format("{} is not one of the sizes {}", quote(key.str()), fmt::join(sides, ", ")));
            } else {
                byClass.at(side - sides.begin()) = usable(value);
            }
        }
    } else if (const toml::node* entry = entryOfFirstRelease(*file, device)) {
        // It was tuned on a grid of the last class on a GPU, and of the class before on a software renderer.
        std::fill(byClass.end() - (device.software ? 2 : 1), byClass.end(), usable(*entry));
    }
    return stored;
}

Result<std::filesystem::path> storeTuning(const gl::DeviceInfo& device, const sim::ShapeTable& shapes) {
    const auto folder = os::configFolder();
    if (!folder) return failure("neither XDG_CONFIG_HOME nor HOME is set");
    TRY_ASSIGN(toml::table tunings, readFile());
    if (tableOf(tunings, device) == nullptr)
        tunings.insert_or_assign(withoutVersions(device.renderer), toml::table());
    toml::table& bySide = *tableOf(tunings, device);
    for (std::size_t i = 0; i < shapes.byClass.size(); ++i) {
        if (const auto& shape = shapes.byClass.at(i))
            bySide.insert_or_assign(std::to_string(sim::sizeClassSides.at(i)), shape->text());
    }
    std::ostringstream text;
    text << tunings << '\n';
    std::error_code reportedByTheWrite;
    std::filesystem::create_directories(*folder, reportedByTheWrite);
    TRY(os::writeFile(*folder / fileName, [&text](const ByteSink& sink) { return sink(text.str()); }));
    return *folder / fileName;
}

}  // namespace ember::engine
