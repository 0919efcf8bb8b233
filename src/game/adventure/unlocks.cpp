#include "game/adventure/unlocks.hpp"

#include <array>

#include "core/overloaded.hpp"
#include "game/adventure/levels.hpp"
#include "game/adventure/mission_table.hpp"
#include "run/cards/table.hpp"

namespace qd::game {
namespace {

// Three cards of each family are there from the start.
constexpr std::array kUnlockSpecs{
    UnlockSpec{{20}, Trail::Leaves},       UnlockSpec{{80}, KindName{"spark"}},
    UnlockSpec{{160}, KindName{"shell"}},  UnlockSpec{{250}, KindName{"harvest"}},
    UnlockSpec{{360}, Runner::Pip},        UnlockSpec{{430}, KindName{"storm"}},
    UnlockSpec{{500}, Trail::Bubbles},     UnlockSpec{{570}, KindName{"rebound"}},
    UnlockSpec{{640}, KindName{"volley"}}, UnlockSpec{{720}, Runner::Moss},
    UnlockSpec{{800}, KindName{"hoard"}},  UnlockSpec{{890}, Trail::Stars},
    UnlockSpec{{980}, KindName{"edge"}},   UnlockSpec{{1080}, KindName{"nap"}},
    UnlockSpec{{1190}, Runner::Juno},      UnlockSpec{{1300}, KindName{"sniper"}},
    UnlockSpec{{1420}, Trail::Notes},      UnlockSpec{{1540}, KindName{"jackpot"}},
    UnlockSpec{{1670}, KindName{"mist"}},  UnlockSpec{{1800}, Trail::Rainbow},
};

struct RunnerSpec {
    Message title;
    std::optional<KindName> card;
};
/// Indexed by `Runner`.
constexpr std::array kRunnerSpecs{
    RunnerSpec{message("Quill"), std::nullopt},
    RunnerSpec{message("Pip"), KindName{"spark"}},
    RunnerSpec{message("Moss"), KindName{"shell"}},
    RunnerSpec{message("Juno"), KindName{"magnet"}},
};
static_assert(kRunnerSpecs.size() == namesOf(Runner{}).size());

constexpr std::array kTrailTitles{message("trail", "None"), message("Leaves"), message("Bubbles"),
                                  message("Stars"),         message("Notes"),  message("Rainbow")};
static_assert(kTrailTitles.size() == namesOf(Trail{}).size());

}  // namespace

KindName UnlockSpec::name() const {
    return std::visit(Overloaded{[](KindName card) { return card; },
                                 [](auto kind) { return KindName{nameOf(kind)}; }},
                      prize);
}

Text UnlockSpec::title() const {
    return std::visit(
        Overloaded{
            [](KindName card) {
                return tr("New card: {name}", {{"name", tr(run::cardCalled(card).word)}});
            },
            [](Runner runner) { return tr("New runner: {name}", {{"name", titleOf(runner)}}); },
            [](Trail trail) { return tr("New trail: {name}", {{"name", titleOf(trail)}}); }},
        prize);
}

Text UnlockSpec::detail() const {
    return std::visit(
        Overloaded{[](KindName card) { return tr(run::cardCalled(card).text); },
                   [](Runner runner) {
                       const auto card = cardOf(runner);
                       return card ? tr("Starts with the card {name}",
                                        {{"name", tr(run::cardCalled(*card).word)}})
                                   : Text{};
                   },
                   [](Trail /*trail*/) { return tr("Leave it in the air as you run"); }},
        prize);
}

std::string UnlockSpec::sprite() const {
    constexpr std::array kPrefixes{"card-", "portrait-", "trail-"};
    return kPrefixes.at(prize.index()) + std::string{name().text};
}

std::span<const UnlockSpec> unlockSpecs() {
    return kUnlockSpecs;
}

Feathers feathersOf(const history::Progress& progress) {
    Feathers feathers = kFeathersAMedal * medalCountOf(progress);
    for (const MissionSpec& mission : missionSpecs()) {
        feathers += progress.mission(mission.name.text).done ? mission.feathers : Feathers{};
    }
    return feathers;
}

NextUnlock nextUnlockAt(Feathers held) {
    Feathers last;
    for (const UnlockSpec& unlock : kUnlockSpecs) {
        if (unlock.at > held) {
            return {&unlock, unlock.at - held, (held - last) / (unlock.at - last)};
        }
        last = unlock.at;
    }
    return {};
}

std::vector<Runner> runnersAt(Feathers held) {
    std::vector runners{Runner::Quill};
    for (const UnlockSpec& unlock : kUnlockSpecs) {
        if (const auto* runner = std::get_if<Runner>(&unlock.prize);
            runner != nullptr && unlock.at <= held) {
            runners.push_back(*runner);
        }
    }
    return runners;
}

Text titleOf(Runner runner) {
    return tr(kRunnerSpecs.at(static_cast<std::size_t>(runner)).title);
}

Text titleOf(Trail trail) {
    return tr(kTrailTitles.at(static_cast<std::size_t>(trail)));
}

std::optional<KindName> cardOf(Runner runner) {
    return kRunnerSpecs.at(static_cast<std::size_t>(runner)).card;
}

void equip(run::RunSetup& setup, const history::Progress& progress) {
    setup.runner = progress.outfit.runner;
    setup.trail = progress.outfit.trail;
    if (!setup.rules.extras || setup.rules.sameForEveryone) {
        return;
    }
    if (const auto card = cardOf(setup.runner)) {
        setup.cards.push_back(*card);
    }
    const Feathers held = feathersOf(progress);
    for (const UnlockSpec& unlock : kUnlockSpecs) {
        if (const auto* card = std::get_if<KindName>(&unlock.prize);
            card != nullptr && unlock.at > held) {
            setup.lockedCards.push_back(*card);
        }
    }
}

}  // namespace qd::game
