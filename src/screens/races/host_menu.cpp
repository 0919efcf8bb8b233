#include "screens/races/host_menu.hpp"

#include <algorithm>

#include "game/races/entry.hpp"
#include "game/typing_test/names.hpp"
#include "screens/dialogs.hpp"
#include "screens/races/parts.hpp"
#include "words/labels.hpp"

namespace qd::screens::races {
namespace {

constexpr std::array kRaceLengths{game::TestKind{}, game::TestKind{.count = 10},
                                  game::TestKind{.count = 25}, game::TestKind{.count = 50},
                                  game::TestKind{.passage = game::PassageLength::Short}};

}  // namespace

std::vector<ui::MenuItem> HostMenu::items() {
    game::RunRequest& request = meeting_.request;
    return {
        {.label = tr("Words"),
         .value = context_.words.legible(listNameFor(context_, request)),
         .help = tr("Any list on this computer. The others do not need it."),
         .icon = "icon-quill",
         .choose = [this] { chooseWords(); }},
        {.label = tr("Length"),
         .value = sizeText(request.test, std::chrono::round<std::chrono::seconds>(race::kRaceTime)),
         .help = tr("With the handicap, this is the length for the fastest."),
         .icon = "icon-hourglass",
         .adjust = [this](int step) { changeLength(step); }},
        handicapItem(request.race.handicap, [this] { changed(); }),
        {.label = tr("Only watch"),
         .value = onOrOff(request.race.watches),
         .help = tr("This computer shows the whole race, for a projector, and does not run."),
         .icon = "icon-ghost",
         .adjust =
             [this, &request](int /*step*/) {
                 request.race.watches = !request.race.watches;
                 changed();
             }},
        {.label = tr("Remove a player"),
         .help = tr("They cannot join this room again under that name."),
         .icon = "icon-cross",
         .choose = [this] { chooseWhomToRemove(); }}};
}

std::vector<Text> HostMenu::guests() const {
    const auto lobby = meeting_.room().view().lobby;
    std::vector<Text> names;
    for (std::size_t racer = 0; lobby && racer < lobby->racers.size(); ++racer) {
        if (racer != lobby->own) {
            names.push_back(lobby->racers[racer].name);
        }
    }
    return names;
}

void HostMenu::changed() {
    meeting_.announceTerms();
    changed_();
}

void HostMenu::chooseWords() {
    std::vector<Option> options;
    for (const words::WordListFile& file : context_.words.files()) {
        options.push_back(
            {.label = context_.words.legible(words::labelOf(file)), .take = [this, file] {
                 // First, since it may be unusable.
                 context_.words.load(file.name);
                 game::RunRequest& request = meeting_.request;
                 request.words = file.name;
                 request.column.reset();
                 request.split.reset();
                 request.test.passage.reset();
                 changed();
             }});
    }
    context_.screens.push(askWhich(context_, {tr("Words")}, std::move(options)));
}

void HostMenu::chooseWhomToRemove() {
    std::vector<Option> options;
    for (const Text& name : guests()) {
        options.push_back({.label = name, .take = [this, name] {
                               meeting_.room().order(
                                   [name](race::Host& host) { host.remove(name); });
                           }});
    }
    if (options.empty()) {
        refuseEmptyRoom();
    }
    context_.screens.push(askWhich(context_, {tr("Remove a player")}, std::move(options)));
}

void HostMenu::changeLength(int step) {
    game::TestKind& kind = meeting_.request.test;
    const auto now = std::ranges::find(kRaceLengths, kind) - kRaceLengths.begin();
    kind = kRaceLengths.at(ui::stepRound(static_cast<std::size_t>(now), step, kRaceLengths.size()));
    changed();
}

}  // namespace qd::screens::races
