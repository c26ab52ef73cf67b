// The commands that run the world, replace it, or look into it.
#include "core/rules/surprise.h"
#include "ui/commands/actions.h"
#include "ui/commands/in_sight.h"
#include "ui/commands/menus.h"

namespace ember::ui {
namespace {

void playOrPause(UiState& state) {
    state.editor.cancelSeek();
    state.editor.setPaused(!state.settings().time.paused);
}

void stepOnce(UiState& state) {
    state.editor.setPaused(true);
    state.change([](engine::Engine& engine) { return engine.step(1); });
}

std::string whyNoWayBack(const UiState& state) {
    const auto earlier = state.editor.history().momentOf(state.simulation().generation() - 1);
    return earlier ? "" : earlier.error().message;
}

void askForGeneration(UiState& state) {
    state.interfaceShown = true;
    state.request = Request::GoTo;
}

void reseedAtRandom(UiState& state) {
    state.settings().world.seed = randomSeed();
    state.change(&engine::Engine::reseed);
}

void startSurprisingRule(UiState& state) {
    const Result<Rule> found = doInSight<Rule>(
        state, [seed = randomSeed()] { return surprisingRule(seed); },
        [] { return Progress{.what = "Trying rules"}; });
    if (!state.report(found)) return;
    const Rule& rule = *found;
    if (state.change([&rule](engine::Engine& engine) { return engine.startSoup(rule, surpriseDensity); }))
        state.tell(fmt::format("This is {}.", rule.name),
                   {remedyBy("Another", "surprise"), remedyBy("Back to my world", "restore world")});
}

std::string whyNoEarlierWorld(const UiState& state) {
    const auto target = state.editor.history().endOfEarlierWorld();
    return target ? "" : target.error().message;
}

void removeEdges(UiState& state) {
    const Result<bool> isUnharmed = state.editor.removeEdges();
    if (!state.report(isUnharmed) || *isUnharmed) return;
    state.message = {.text =
                         "The edges are gone, but the pattern could not be run again from before it met one. Open "
                         "it again to see it unharmed.",
                     .kind = Message::Kind::Warning};
}

void takeCensus(UiState& state) {
    state.showTab(Tab::Analyse);
    auto job = editor::CensusJob::start(state.simulation());
    if (state.report(job)) state.census = *std::move(job);
}

std::string whyNoCensus(const UiState& state) {
    const Status countable = world::checkCountable(state.simulation().spec().rule);
    return countable ? "" : countable.error().message;
}

}  // namespace

Menu runMenu() {
    return {
        "Run",
        {{{.name = "play",
           .keys = "space",
           .label = "Play or pause",
           .help = "While the cells are paused, the fire burns on.",
           .run = playOrPause,
           .isOn = [](const UiState& s) { return !s.settings().time.paused; }},
          {"step", "n", "Step", "One generation on.", stepOnce},
          {"step back", "b", "Step back", "One generation back.", [](UiState& s) { s.report(s.editor.stepBack()); },
           whyNoWayBack},
          {"rewind", "home", "Rewind",
           "Back to the last edit. If the world is there already, back to its first generation.",
           [](UiState& s) { s.report(s.editor.rewind()); }}},
         {{"go to", "g", "Go to a generation", "Type 5000, +100, -1, 1e9 or 2^30, and press Enter.",
           askForGeneration},
          {"cancel seek", "", "Stay at this generation", "Gives up going to another.",
           [](UiState& s) { s.editor.cancelSeek(); },
           [](const UiState& s) {
               return unless(s.editor.seek().has_value(), "The world is not on its way to a generation.");
           }}},
         {{"faster", "+ =", "Faster", "Doubles the speed.", [](UiState& s) { scaleSetting(s, "time.speed", 2); }},
          {"slower", "-", "Slower", "Halves the speed.", [](UiState& s) { scaleSetting(s, "time.speed", 0.5); }},
          {.name = "unlimited",
           .keys = "u",
           .label = "As fast as possible",
           .help = "Steps as many generations as fit each frame, whatever the speed.",
           .run = [](UiState& s) { s.settings().time.unlimited = !s.settings().time.unlimited; },
           .isOn = [](const UiState& s) { return s.settings().time.unlimited; }}}}};
}

Menu worldMenu() {
    return {"World",
            {{{"reseed", "r", "New soup", "Replaces the world with random cells.", reseedAtRandom},
              {"same seed", "", "Soup of this seed",
               "Replaces the world with the soup of the seed and density under World.",
               [](UiState& s) { s.change(&engine::Engine::reseed); }},
              {"surprise", "", "Surprise me",
               "A new soup, under a random rule that neither dies, boils nor flickers.", startSurprisingRule},
              {"restore world", "", "Back to the previous world",
               "Undoes all that has happened since this world replaced it.",
               [](UiState& s) { s.report(s.editor.undoWorld()); }, whyNoEarlierWorld}},
             {{"rule", "ctrl+r", "Type a rule",
               "Such as B3/S23, 23/36, B2-a/S12, 345/2/4 or a name. Enter applies it, and keeps the cells.",
               askIn<Tab::World, Request::Rule>},
              {"remove edges", "", "Remove the edges",
               "Makes the world unbounded. A pattern that has met an edge is run again from its last edit.",
               removeEdges,
               [](const UiState& s) {
                   return unless(!s.simulation().spec().topology().isUnbounded(), "This world has no edges.");
               }}},
             {{"census", "i", "Count what it leaves behind",
               "A census: runs a copy of the world until it settles, and lists the objects of its ash.", takeCensus,
               whyNoCensus},
              {"plots", "", "Plot the population", "Shows the Analyse tab, with births and deaths too.",
               askIn<Tab::Analyse, Request::None>}}}};
}

}  // namespace ember::ui
