// From the typed arguments to the values that the engine takes.
#pragma once

#include "cli/arguments.h"
#include "core/text.h"
#include "engine/engine.h"
#include "platform/headless_context.h"

namespace ember::cli {

template <class Number>
Result<Number> numberBetween(std::string_view flag, std::string_view text, Number low, Number high) {
    const auto number = parseNumber<Number>(text);
    if (number && *number >= low && *number <= high) return *number;
    return badInput("{} must be a {} from {} to {}, not {}", flag,
                    std::is_integral_v<Number> ? "whole number" : "number", low, high, quote(text));
}

// The index of `text` among `names`.
Result<std::size_t> choiceAmong(std::string_view flag, std::string_view text,
                                std::span<const std::string_view> names);

struct WorldSetup {
    WorldRequest request;
    engine::Settings settings;
    std::int64_t generations = 0;
    std::optional<render::Mesh> mesh;
    bool qualityChosen = false;
};

// Reads the source and checks the world's flags, all before any GL context exists. Later wins: `defaults`,
// the preset, the source, the other flags.
Result<WorldSetup> readWorldSetup(const Arguments& arguments, const engine::Settings& defaults = {});

// Builds the world, steps the generations that come first, and hands it to an engine.
Result<std::unique_ptr<engine::Engine>> startEngine(gl::Device& device, WorldSetup setup,
                                                    engine::Engine::Clock clock);

void warnAboutEdges(const engine::Simulation& simulation);

Result<std::unique_ptr<platform::HeadlessContext>> openContext(const Arguments& arguments);

}  // namespace ember::cli
