#include "cli/arguments.h"

#include <CLI/CLI.hpp>

#include <filesystem>

namespace ember::cli {
namespace {

// Prints the examples as they are written. Newer releases of CLI11 would fill a paragraph with them.
class HelpWithExamples final : public CLI::Formatter {
public:
    std::string make_footer(const CLI::App* /*app*/) const override { return {}; }
    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        return CLI::Formatter::make_help(app, std::move(name), mode) + app->get_footer() + '\n';
    }
};

template <class Text>
CLI::Option* option(CLI::App& app, const std::string& name, Text& place, const std::string& type,
                    const std::string& help) {
    auto* added = app.add_option_function<std::string>(
        name, [&place](const std::string& text) { place = text; }, help);
    if constexpr (std::is_same_v<Text, std::string>) added->default_str(place);
    return added->type_name(type)->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
}

void addRuleFolders(CLI::App& app, Arguments& a) {
    app.add_option("--rules-dir", a.ruleFolders, "Look for NAME.rule here first, repeatable")
        ->type_name("DIR")
        ->allow_extra_args(false);
}

void addWorldOptions(CLI::App& app, Arguments& a) {
    auto* source = option(app, "SOURCE", a.source, "",
                          "A pattern file, picture, mesh, rule or scene, a built-in pattern, an apgcode, or - for "
                          "standard input. "
                          "Without one, a random soup.")
                       ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
    option(app, "--text", a.text, "WORDS", "A world made of these words, which the window and render set alight")
        ->excludes(source);
    option(app, "--cells-wide", a.cellsWide, "N", "Scale a picture or --text to this many cells");
    option(app, "--rule", a.rule, "RULE",
           "Such as B36/S23, 345/2/4, B2-a/S12, R5,C0,M1,S34..58,B34..45,NM, a name or a .rule file (default: the "
           "file's, else B3/S23)");
    addRuleFolders(app, a);
    option(app, "--size", a.size, "WxH",
           "Cells, or one number for a square (default: the file's grid, else 1024 or more)");
    option(app, "--edges", a.edges, "EDGES",
           "wrap, dead, grow, klein, cross, sphere, tube or strip (default: the file's; else grow for a pattern "
           "with no --size; else wrap)");
    option(app, "--ink", a.ink, "INK",
           "Which pixels of a picture are cells: light, dark, or auto, which is dark only on white paper or a "
           "transparent ground");
    option(app, "--seed", a.seed, "N", "Chooses the soup (default: random in the window, else 1)");
    option(app, "--density", a.density, "P", "The soup's share of live cells (default: 0.5)");
    option(app, "--generations", a.generations, "N", "Generations to step first");
    option(app, "--kernel", a.kernel, "NAME",
           "auto (default), hashlife for an unbounded world, or on the GPU tiled, packed or classic");
    option(app, "--preset", a.preset, "NAME",
           "A look from `emberlife list presets`, or that of a scene such as mine.toml");
    option(app, "--mesh", a.mesh, "FILE", "An OBJ, glTF, STL or PLY mesh to draw the world on");
    option(app, "--shader-dir", a.shaderFolder, "DIR",
           "Take the shaders from a copy of shaders/; the window reloads them on save");
    app.add_option("--set", a.assignments, "Any setting, repeatable; see `emberlife list settings`")
        ->type_name("KEY=VALUE")
        ->allow_extra_args(false);
}

void addRenderOptions(CLI::App& app, Arguments& a) {
    option(app, "-o,--output", a.output, "FILE",
           "A video (.mp4, .mkv, .webm, .mov, .gif), each frame (name-%04d.png) or the last (.png, .hdr, or - for "
           "standard output) (default: emberlife.png, or emberlife-2.png if that exists)");
    option(app, "--resolution", a.resolution, "WxH",
           "Pixels (default: 1280x720, or a tight crop in the preset plain)");
    auto* frames = option(
        app, "--frames", a.frames, "N",
        "How many frames the whole film has (default: as many as its keyframes or its title take, else 120)");
    option(app, "--seconds", a.length, "S", "How long, in place of --frames")->excludes(frames);
    option(app, "--fps", a.fps, "N",
           "Frames per second (default: 60, 50 for a GIF, or the speed in the preset plain)");
    auto* hold = option(
        app, "--hold", a.hold, "S",
        "Seconds before the first generation; with it, a picture burns as a title (default: 0, or 1 for --text)");
    option(app, "--caption", a.caption, "TEXT",
           "Text on the picture; {generation}, {population} and {rule} are filled in");
    app.add_flag("--alpha", a.alpha, "A transparent background, in .png, .webm and .mov");
    option(app, "--background", a.background, "COLOUR",
           "The colour behind the scene, such as ffffff (default: black)");
    option(app, "--from-frame", a.fromFrame, "N",
           "Start the output here, with the pixels and file numbers of the whole film");
    option(app, "--to-frame", a.toFrame, "N", "End the output with this frame");
    option(app, "--part", a.part, "K/N", "Cut the frames into N equal parts, and write only the Kth");
    option(app, "--supersample", a.supersample, "N", "Draw N by N pixels for each");
    option(app, "--motion-blur", a.motionBlur, "N", "Average N moments for each frame");
    option(app, "--warm-up", a.warmUp, "S", "Seconds of fire before the first frame");
    auto* turntable = app.add_flag("--turntable", a.turntable, "Circle the scene once");
    app.add_flag("--follow", a.follow, "Keep a spaceship in view");
    auto* loop = app.add_flag("--loop", a.loop, "Make the video's end meet its start, if what is in view repeats")
                     ->excludes(hold);
    app.add_flag("--zoom-out", a.zoomOut,
                 "Zoom the flat view from single cells out to the whole world, and speed an unbounded one up")
        ->excludes(loop, turntable);
    app.add_flag("--dry-run", a.dryRun, "Draw every frame and write nothing, to time it");
}

CLI::App& addCommand(CLI::App& app, Arguments& a, Command command, const std::string& name, const std::string& help,
                     const std::string& examples) {
    CLI::App& added = *app.add_subcommand(name, help);
    added.footer("Examples:\n" + examples)->parse_complete_callback([&a, command] { a.command = command; });
    added.add_flag("--json", a.json, "Print one JSON value and nothing else");
    if (command == Command::Bench || command == Command::Doctor) {
        option(added, "--device", a.device, "N", "Which GPU (default: the window's, else the first real one)");
    } else if (command != Command::List) {
        option(added, "--device", a.device, "N", "Which GPU (default: the first real one)");
    }
    return added;
}

void addCommands(CLI::App& app, Arguments& a) {
    CLI::App& run = addCommand(app, a, Command::Run, "run", "Step the world with no window, and report or save it",
                               "  emberlife run --size 4096 --generations 1000 --json\n"
                               "  emberlife run gun.rle --generations 300 --output later.rle\n"
                               "  emberlife run breeder --generations 1000000000 --output far.mc\n"
                               "  emberlife run acorn --census");
    addWorldOptions(run, a);
    option(run, "-o,--output", a.output, "FILE",
           "Save the world as .rle, .rle.gz, .mc, .mc.gz, .cells, .raw or .png, or the scene as .toml; - is RLE on "
           "standard output");
    auto* untilStable = run.add_flag(
        "--until-stable", a.untilStable,
        "Stop where the world has died, frozen or become periodic; --generations is the limit (default: 100000)");
    run.add_flag(
           "--census", a.census,
           "Stop where only periodic objects and departing spaceships are left, and count them; --generations "
           "is the limit (default: 1000000)")
        ->excludes(untilStable);
    option(run, "--stats", a.stats, "FILE.csv",
           "Write population, births, deaths and bounds for every generation; - is standard output");

    CLI::App& render =
        addCommand(app, a, Command::Render, "render", "Draw the window's picture with no window",
                   "  emberlife render --output teapot.png\n"
                   "  emberlife render gun.rle --preset fire --seconds 10 --output gun.mp4\n"
                   "  emberlife render pulsar --loop --turntable --seconds 6 --output pulsar.webm\n"
                   "  emberlife render --text HELLO --hold 1 --output hello.mp4\n"
                   "  emberlife render gosper-gun --preset plain --loop --caption {generation} --output gun.gif");
    addWorldOptions(render, a);
    addRenderOptions(render, a);

    CLI::App& bench = addCommand(app, a, Command::Bench, "bench", "Time the kernels on a dense soup",
                                 "  emberlife bench --tune\n  emberlife bench --svg speed.svg\n  emberlife bench "
                                 "--sizes 4096 --kernels tiled --rule B36/S23 --json");
    option(bench, "--sizes", a.sizes, "N,N,...",
           "Sides of the square grids (default: 512 to 4096; with --svg, 256 to 16384)");
    option(bench, "--svg", a.svg, "FILE", "Also draw the results as a chart");
    bench.add_flag("--tune", a.tune,
                   "First search for the tiled kernel's best shapes on this device, and keep them");
    option(bench, "--tune-seconds", a.tuneSeconds, "S", "About how long to search");
    option(bench, "--kernels", a.kernels, "NAME,...", "Which kernels");
    option(bench, "--rule", a.rule, "RULE", "The rule (default: B3/S23)");
    addRuleFolders(bench, a);
    option(bench, "--shape", a.shape, "SHAPE", "The tiled kernel's shape, such as block-256x8x17 or strip-1x8x17");
    option(bench, "--seconds", a.seconds, "S", "About how long to time each result");

    addCommand(app, a, Command::Doctor, "doctor",
               "Report the driver and its limits, and check that it computes and draws correctly",
               "  emberlife doctor\n  emberlife doctor --device 0 --json");

    CLI::App& list =
        addCommand(app, a, Command::List, "list", "Print what is built in", "  emberlife list settings --json");
    option(list, "WHAT", a.listed, "", "patterns, rules, presets, settings or flags")
        ->required()
        ->multi_option_policy(CLI::MultiOptionPolicy::Throw);
}

void declare(CLI::App& app, Arguments& arguments) {
    app.name("emberlife")
        ->description("The Game of Life on the GPU, on fire, on a teapot. With no command, opens the window.");
    app.set_version_flag("--version", "emberlife " EMBERLIFE_VERSION);
    app.require_subcommand(0, 1);
    app.formatter(std::make_shared<HelpWithExamples>());
    app.footer(
        "Examples:\n  emberlife\n  emberlife gun.rle --preset fire\n  emberlife --rule 23/36 --set "
        "mapping.scale=400\n\n"
        "In the window, ? lists the keys.");
    addWorldOptions(app, arguments);
    option(app, "--capture-dir", arguments.captureFolder, "DIR",
           "Where the window saves (default: the working directory)");
    app.add_flag("--restore", arguments.restore,
                 "Open the world that the window last closed on, or after a crash the drawing that it kept")
        ->excludes("SOURCE", "--text");
    addCommands(app, arguments);
}

}  // namespace

std::vector<Flag> allFlags() {
    Arguments unused;
    CLI::App app;
    declare(app, unused);
    std::vector<CLI::App*> commands = app.get_subcommands({});
    commands.insert(commands.begin(), &app);
    std::vector<Flag> flags;
    for (const CLI::App* command : commands) {
        for (const CLI::Option* flag : command->get_options()) {
            const std::string usual =
                flag->get_default_str().empty() ? "" : " (default: " + flag->get_default_str() + ")";
            flags.push_back({command == &app ? "" : command->get_name(), flag->get_name(),
                             flag->get_expected_min() > 0 ? flag->get_type_name() : "",
                             flag->get_description() + usual});
        }
    }
    return flags;
}

bool mayWaitForInput(const Arguments& arguments) {
    const auto isStream = [](const std::optional<std::string>& name) {
        std::error_code ignored;
        return name && (*name == "-" || std::filesystem::is_other(*name, ignored));
    };
    return isStream(arguments.source) || isStream(arguments.mesh);
}

Result<Arguments> parseArguments(int argc, const char* const* argv) {
    Arguments arguments;
    CLI::App app;
    declare(app, arguments);
    try {
        app.parse(argc, argv);
    } catch (const CLI::Success& help) {
        app.exit(help);
        arguments.command = Command::None;
    } catch (const CLI::Error& error) {
        return badInput("{} (see --help)", error.what());
    }
    return arguments;
}

}  // namespace ember::cli
