#include <toml++/toml.h>

#include <algorithm>
#include <set>

#include "core/files/format_sniffer.h"
#include "core/files/formats.h"
#include "core/io/byte_reader.h"
#include "core/io/toml_outline.h"
#include "core/limits.h"
#include "core/pictures/title.h"
#include "core/text.h"
#include "os/signals.h"
#include "render/geometry/mesh_text.h"
#include "scene/presets.h"

namespace ember::scene {
namespace {

// Every value is checked as text, by the code that checks the command line.
std::string textOf(const toml::node& value) {
    if (const auto* text = value.as_string()) return text->get();
    if (const auto* flag = value.as_boolean()) return fmt::format("{}", flag->get());
    if (const auto* whole = value.as_integer()) return fmt::format("{}", whole->get());
    if (const auto* real = value.as_floating_point()) return fmt::format("{}", real->get());
    return "a list, table or date";
}

Result<bool> switchOf(std::string_view key, const toml::node& value) {
    if (!value.is_boolean()) return badInput("{} must be true or false", key);
    return value.value_or(false);
}

template <std::size_t Count>
Result<std::array<std::int64_t, Count>> coordinatesOf(std::string_view key, const toml::node& value) {
    std::array<std::int64_t, Count> numbers{};
    const toml::array* list = value.as_array();
    bool good = list != nullptr && list->size() == Count;
    for (std::size_t i = 0; good && i < Count; ++i) {
        numbers.at(i) = (*list)[i].value_or(limits::generation);
        // A third and a fourth number are a width and a height, which may span the plane.
        good = limits::isCoordinate(i < 2 ? numbers.at(i) : numbers.at(i) / 2);
    }
    if (!good) return badInput("{} must be a list of {} whole numbers", key, Count);
    return numbers;
}

template <class Place, class Value>
Status store(Place& place, Result<Value> value) {
    TRY_ASSIGN(place, std::move(value));
    return {};
}

// The most text that a mesh can need, by the counts of its vertices and indices in its first line.
std::size_t mostBytesOfMesh(std::string_view start) {
    constexpr std::size_t bytesPerNumber = 20;
    constexpr std::size_t numbersPerVertex = sizeof(render::Vertex) / sizeof(float);
    start = trimmed(start);
    std::vector<std::size_t> counts;
    for (const std::string_view word : split(start.substr(0, start.find('\n')), ' ')) {
        if (const auto count = parseNumber<std::uint32_t>(word)) counts.push_back(*count);
    }
    counts.resize(2);
    return bytesPerNumber * (numbersPerVertex * counts[0] + counts[1]);
}

class SceneReader {
public:
    SceneReader(std::string name, TomlOutline outline, RuleContext rules = {})
        : name_(std::move(name)), outline_(std::move(outline)), rules_(std::move(rules)) {}

    Result<Scene> read() {
        for (TomlPiece& piece : outline_.pieces) {
            linesBefore_ = piece.linesBefore;
            try {
                TRY(readPiece(toml::parse(asUtf8(std::exchange(piece.text, {})))));
            } catch (const toml::parse_error& error) {
                return errorAt(error.source(), error.description());
            }
        }
        if (isEmpty_) return badInput("{}: the file holds no scene", name_);
        // A rule may be named before the scene has given its file.
        for (const auto& lookUp : ruleLookups_) TRY(lookUp());
        // The blocks come last, so that no mistake has to wait for them to be read.
        if (cellsBlock_ != nullptr) TRY(readCellsBlock(*cellsBlock_));
        if (meshBlock_ != nullptr) TRY(readMeshBlock(*meshBlock_));
        std::ranges::stable_sort(scene_.animation.keyframes, {}, &Keyframe::time);
        std::ranges::stable_sort(scene_.animation.events, {}, &Event::time);
        if (const std::string crowding = scene_.animation.crowdingWarning(); !crowding.empty())
            addWarning(scene_.warning, fmt::format("{}: {}", name_, crowding));
        // The cells of a bounded scene were made for that grid, so reaching its edge is no cause for a warning.
        if (scene_.world.pattern && scene_.world.edges.value_or(Edges::Grow) != Edges::Grow)
            scene_.world.pattern->grid = scene_.world.size;
        return std::move(scene_);
    }

    // Whether the word is a key's first part.
    bool knows(std::string_view word) {
        for (const auto& [key, reader] : sceneFields()) {
            if (key.substr(0, key.find('.')) == word) return true;
        }
        return std::ranges::find(list_.all(), word, &Setting::group) != list_.all().end();
    }

private:
    using KeyReader = std::function<Status(const std::string& key, const toml::node& value)>;
    using FieldReader = std::function<Status(const toml::node& value)>;
    using Fields = std::map<std::string_view, FieldReader>;

    Status readPiece(const toml::table& piece) {
        isEmpty_ &= piece.empty();
        // The format is checked first, because a later format's keys would all be reported as mistakes.
        if (const toml::node* format = piece.get("format")) TRY(located(*format, readFormat(*format)));
        // The cells may need the rule's file, and keys are visited in the order of the alphabet.
        if (const toml::node* rule = piece["grid"]["rule_file"].node()) TRY(located(*rule, readRuleText(*rule)));
        return visit(piece, "",
                     [this](const std::string& key, const toml::node& value) { return readKey(key, value); });
    }

    std::int64_t lineOf(const toml::source_region& where) const {
        return outline_.lineInFile(linesBefore_ + where.begin.line);
    }

    Error errorAt(const toml::source_region& where, std::string_view message) const {
        return badInput("{}:{}:{}: {}", name_, lineOf(where), where.begin.column, message);
    }

    // The block that stands in this value's place, or null.
    const TomlBlock* blockAt(const toml::node& value) const {
        const auto found =
            std::ranges::find(outline_.blocks, linesBefore_ + value.source().begin.line, &TomlBlock::line);
        return found != outline_.blocks.end() ? &*found : nullptr;
    }

    Error errorIn(const TomlBlock& block, std::string_view message) const {
        return badInput("{}:{}: {}", name_, outline_.lineInFile(block.line), message);
    }

    Status located(const toml::node& node, Status status) const {
        if (status || status.error().message.starts_with(name_ + ":")) return status;
        return errorAt(node.source(), status.error().message);
    }

    // Gives each value with its whole dotted key, in lower case.
    Status visit(const toml::table& table, const std::string& prefix, const KeyReader& reader) const {
        for (const auto& [key, value] : table) {
            // Looking for the nearest valid key takes time that grows with this one's length.
            constexpr std::size_t longestKey = 100;
            if (key.str().size() > longestKey)
                return errorAt(value.source(), "there is no key " + quote(key.str()));
            const std::string name = prefix + lowerCase(key.str());
            const bool isGroup = value.is_table() && prefix.empty() && name != "keyframe" && name != "event";
            TRY(isGroup ? visit(*value.as_table(), name + '.', reader) : located(value, reader(name, value)));
        }
        return {};
    }

    static Status readFormat(const toml::node& value) {
        TRY_ASSIGN(const int format, numberBetween("format", textOf(value), 1, 1'000'000));
        if (format <= sceneFormat) return {};
        return badInput("this scene has format {}, and needs a newer emberlife than this one, which reads {}",
                        format, sceneFormat);
    }

    Status readCells(const toml::node& value) {
        cellsBlock_ = blockAt(value);
        if (cellsBlock_ != nullptr) return {};
        return takeCells(bytesOf(textOf(value)), lineOf(value.source()));
    }

    Status readCellsBlock(const TomlBlock& block) {
        ByteReader text(os::stoppable(block.read()));
        // emberlife writes RLE. The other formats can take many times their length in memory.
        const bool isLarge = block.written.size() > limits::sceneSectionBytes;
        if (isLarge && sniffFormat(text.ahead(streamBufferBytes)).format != TextFormat::Rle)
            return errorIn(block,
                           fmt::format("cells of more than {} MiB must be RLE", limits::sceneSectionBytes >> 20));
        return takeCells(text.rest(), outline_.lineInFile(block.line));
    }

    Status takeCells(ByteSource text, std::int64_t firstLine) {
        TRY_ASSIGN(Pattern pattern, readPattern(name_, std::move(text), firstLine, rules_));
        // An empty world is saved with a header that says so.
        const bool isSavedEmpty = pattern.frame == Extent{} && pattern.cells->bounds().empty();
        if (!isSavedEmpty) addWarning(scene_.warning, pattern.warning);
        scene_.world.pattern = std::move(pattern);
        return {};
    }

    Status readStencil(const toml::node& value) {
        TRY_ASSIGN(const Pattern shape, readPattern(name_, bytesOf(textOf(value)), lineOf(value.source())));
        if (!shape.position) return badInput("grid.stencil must start with its place, as in #CXRLE Pos=0,0 Gen=0");
        return store(scene_.stencil, world::Stencil::of(shape, *shape.position));
    }

    Status readFocus(const toml::node& value) {
        TRY_ASSIGN(const auto box, coordinatesOf<4>("grid.focus", value));
        if (!isWithinReach({box[0], box[1], box[2], box[3]})) return badInput("grid.focus reaches past the plane");
        scene_.focus = Box{box[0], box[1], box[2], box[3]};
        return {};
    }

    Status readEdges(const toml::node& value) {
        return store(scene_.world.edges, parseEdges("grid.edges", textOf(value)));
    }

    Result<SharedRuleFile> ruleFileIn(const toml::node& value) const {
        // The text starts on the line after its opening quotes.
        return readRuleFile(textOf(value), {.file = name_, .firstLine = lineOf(value.source()) + 1});
    }

    Status readRuleText(const toml::node& value) { return store(rules_.known, ruleFileIn(value)); }

    // Calls `take` with the rule that the value names, once the whole scene has been read.
    Status lookUpRule(const toml::node& value, std::function<void(const RuleSpec&)> take) {
        ruleLookups_.emplace_back([this, text = textOf(value), place = errorAt(value.source(), "").message,
                                   take = std::move(take)]() -> Status {
            RuleContext context = rules_;
            const auto carried = rulesOfEvents_.find(std::string(trimmed(text.substr(0, text.find(':')))));
            if (carried != rulesOfEvents_.end()) context.known = carried->second;
            // An animation may name a large table again and again.
            if (!rulesByText_.contains(text)) rulesByText_.emplace(text, parseRule(text, context));
            const Result<RuleSpec>& rule = rulesByText_.at(text);
            if (!rule) return badInput("{}{}", place, rule.error().message);
            take(*rule);
            return {};
        });
        return {};
    }

    Status readMesh(const toml::node& value) {
        meshBlock_ = blockAt(value);
        return meshBlock_ != nullptr ? Status() : takeMesh(textOf(value));
    }

    Status readMeshBlock(const TomlBlock& block) {
        ByteReader data(block.read());
        if (block.written.size() > limits::sceneSectionBytes + mostBytesOfMesh(data.ahead(streamBufferBytes)))
            return errorIn(block, "the mesh's data is damaged: it is longer than its counts can need");
        std::string text;
        text.reserve(block.written.size());
        data.take(block.written.size(), text);
        const Status taken = data.status() ? takeMesh(text) : data.status();
        return taken ? taken : errorIn(block, taken.error().message);
    }

    Status takeMesh(const std::string& text) {
        TRY_ASSIGN(render::Mesh mesh, render::meshFromText(text));
        scene_.mesh = std::make_shared<render::Mesh>(std::move(mesh));
        return {};
    }

    Fields sceneFields() {
        using Node = const toml::node&;
        Scene& s = scene_;
        return {
            {"format", readFormat},
            {"description", [&s](Node v) { return store(s.description, Result(textOf(v))); }},
            {"seconds",
             [&s](Node v) { return store(s.seconds, numberBetween("seconds", textOf(v), 0.0, longestClock)); }},
            {"grid.rule",
             [this](Node v) { return lookUpRule(v, [this](const RuleSpec& rule) { scene_.world.rule = rule; }); }},
            {"grid.rule_file", [this](Node v) { return rules_.known ? Status() : readRuleText(v); }},
            {"grid.size",
             [&s](Node v) { return store(s.world.size, parseExtent(textOf(v), limits::gridSide, "grid.size")); }},
            {"grid.density",
             [&s](Node v) { return store(s.density, numberBetween("grid.density", textOf(v), 0.0, 1.0)); }},
            {"grid.steps",
             [&s](Node v) {
                 return store(s.steps, numberBetween<std::int64_t>("grid.steps", textOf(v), 0, limits::sceneSteps));
             }},
            {"grid.edges", [this](Node v) { return readEdges(v); }},
            {"grid.focus", [this](Node v) { return readFocus(v); }},
            {"grid.cells", [this](Node v) { return readCells(v); }},
            {"grid.stencil", [this](Node v) { return readStencil(v); }},
            {"cue", [&s](Node v) { return store(s.cue, numberBetween("cue", textOf(v), 0.0, longestClock)); }},
            {"keyframe",
             [this](Node v) {
                 return readEach(v, "keyframe", scene_.animation.keyframes, &SceneReader::readKeyframeKey);
             }},
            {"event",
             [this](Node v) { return readEach(v, "event", scene_.animation.events, &SceneReader::readEventKey); }},
            {"mesh.data", [this](Node v) { return readMesh(v); }},
        };
    }

    // A key is one of `fields`, or else a setting for `values`. An unknown key's message names the nearest of both.
    Status readFieldOrSetting(const std::string& key, const toml::node& value, const Fields& fields,
                              SettingValues& values) const {
        if (const auto field = fields.find(key); field != fields.end()) return field->second(value);
        std::vector<std::string_view> others;
        for (const auto& field : fields) others.push_back(field.first);
        TRY_ASSIGN(const Setting* setting, list_.find(key, others));
        TRY_ASSIGN(values[setting->name], setting->parse(textOf(value)));
        return {};
    }

    Status readKey(const std::string& key, const toml::node& value) {
        // The library finds a repeated key only within one piece.
        const bool isList = key == "keyframe" || key == "event";
        if (!isList && !keysSeen_.insert(key).second) return badInput("{} is given twice", quote(key));
        return readFieldOrSetting(key, value, sceneFields(), scene_.values);
    }

    template <class Item>
    Status readEach(const toml::node& list, std::string_view kind, std::vector<Item>& items,
                    Status (SceneReader::*readItemKey)(Item&, const std::string&, const toml::node&)) {
        if (!list.is_array_of_tables()) return badInput("each {0} starts with a line [[{0}]]", kind);
        for (const toml::node& table : *list.as_array()) {
            Item& item = items.emplace_back(Item{.time = Animation::beforeStart});
            TRY(visit(*table.as_table(), "", [&](const std::string& key, const toml::node& value) {
                if (key == "second")
                    return store(item.time, numberBetween("second", textOf(value), 0.0, Animation::longest));
                return (this->*readItemKey)(item, key, value);
            }));
            if (item.time < 0)
                return errorAt(table.source(), fmt::format("this {} does not say at which second it is", kind));
        }
        if (std::ssize(scene_.animation.keyframes) + std::ssize(scene_.animation.events) >
            limits::keyframesAndEvents)
            return badInput("a scene has at most {} keyframes and events", limits::keyframesAndEvents);
        return {};
    }

    Status readKeyframeKey(Keyframe& keyframe, const std::string& key, const toml::node& value) {
        const auto readEase = [&keyframe](const toml::node& ease) -> Status {
            TRY_ASSIGN(const std::size_t index, choiceAmong("ease", textOf(ease), easeNames));
            keyframe.ease = static_cast<Ease>(index);
            return {};
        };
        const auto readExactAngles = [&](const toml::node& flag) {
            return store(keyframe.exactAngles, switchOf(key, flag));
        };
        return readFieldOrSetting(key, value,
                                  {{"ease", readEase}, {"exact_angles", readExactAngles}, {"second", nullptr}},
                                  keyframe.values);
    }

    Status readEventKey(Event& event, const std::string& key, const toml::node& value) {
        static constexpr std::array<std::string_view, 11> keys{
            "second", "fade", "preset", "rule", "rule_file", "reseed", "clear", "stamp", "text", "at", "turns"};
        TRY(choiceAmong("an event's key", key, keys));
        const std::string text = textOf(value);
        if (key == "reseed")
            return store(event.reseed, numberBetween<std::int64_t>("reseed", text, 0, limits::generation));
        if (key == "clear") return store(event.clear, switchOf(key, value));
        if (key == "fade") return store(event.fade, numberBetween("fade", text, 0.0, Animation::longest));
        if (key == "text") {
            TRY(checkTitle(text));
            event.text = text;
        } else if (key == "at") {
            TRY_ASSIGN(const auto at, coordinatesOf<2>("at", value));
            event.at = {at[0], at[1]};
        } else if (key == "rule") {
            event.rule = text;
            return lookUpRule(value, [this, index = scene_.animation.events.size() - 1](const RuleSpec& rule) {
                scene_.animation.events[index].ruleFile = rule.rule.file();
            });
        } else if (key == "rule_file") {
            TRY_ASSIGN(const SharedRuleFile file, ruleFileIn(value));
            rulesOfEvents_[file->name] = file;
        } else if (key == "turns") {
            TRY_ASSIGN(event.turns, numberBetween("turns", text, 0, 3));
        } else if (key == "stamp") {
            TRY_ASSIGN(const Pattern stamp, patternOfStamp(text));
            // One such warning is enough.
            if (scene_.warning.empty() && !stamp.warning.empty())
                scene_.warning = errorAt(value.source(), stamp.warning).message;
            event.stamp = text;
        } else {
            TRY_ASSIGN(event.preset, checkPresetName(text));
        }
        return {};
    }

    std::string name_;
    TomlOutline outline_;
    RuleContext rules_;
    std::vector<std::function<Status()>> ruleLookups_;
    std::map<std::string, Result<RuleSpec>> rulesByText_;
    std::map<std::string, SharedRuleFile> rulesOfEvents_;  // By name.
    std::int64_t linesBefore_ = 0;                         // In the pieces before the one that is being read.
    bool isEmpty_ = true;
    std::set<std::string> keysSeen_;
    const TomlBlock* cellsBlock_ = nullptr;
    const TomlBlock* meshBlock_ = nullptr;
    Settings declared_;
    SettingList list_ = declared_.list();
    Scene scene_{.replacesLook = true};
};

}  // namespace

Result<Scene> readScene(const std::string& name, ByteSource text, const RuleContext& rules) {
    TRY_ASSIGN(TomlOutline outline, outlineToml(name, std::move(text)));
    return SceneReader(name, std::move(outline), rules).read();
}

Result<Scene> parseScene(std::string_view text, const std::string& name) {
    return readScene(name, bytesOf(text));
}

bool isSceneKey(std::string_view word) {
    return SceneReader("", {}).knows(word);
}

}  // namespace ember::scene
