#include <algorithm>
#include <array>

#include "game/dates.hpp"
#include "game/modes/adventure.hpp"
#include "game/modes/daily.hpp"
#include "game/modes/lessons.hpp"
#include "game/modes/list.hpp"
#include "game/modes/race.hpp"
#include "game/modes/spec.hpp"
#include "game/modes/spelling.hpp"
#include "game/modes/sprint.hpp"
#include "typing/adaptation/weights.hpp"

namespace qd::game {
namespace {

/// Not for a sprint: a test that got harder where the player is weak would read low.
void leanOnWeakKeys(const RunDraft& draft) {
    draft.vocabulary.weights =
        weightsTowards(draft.services.trainer.history().profile().skills, draft.vocabulary.entries);
}

constexpr std::array kModeSpecs{
    ModeSpec{
        .mode = Mode::Endless,
        .name = message("Endless"),
        .label = message("endless mode", "Play"),
        .blurb = message("Type to run. Go through the zones for as long as your three lives last."),
        .icon = "hero-face",
        .rules = {.lives = true,
                  .emeralds = true,
                  .enemies = true,
                  .extras = true,
                  .prism = true,
                  .writesSuper = true,
                  .paceRises = true,
                  .adapts = true},
        .fitsLearntKeys = true,
        .prepare = leanOnWeakKeys,
        .subtitle =
            [](const RunReport& report, const Services& services) {
                return tr(Message{services.zones.at(indexOf(report.run.result.lastZone)).title});
            }},
    ModeSpec{.mode = Mode::Adventure,
             .name = message("Adventure"),
             .label = message("Adventure"),
             .blurb = message("Baron Blot has stolen the island's words. Win them back."),
             .icon = "icon-star",
             .entrance = Entrance::Map,
             .flag = "--act",
             .rules = {.lives = true,
                       .enemies = true,
                       .extras = true,
                       .writesSuper = true,
                       .adapts = true,
                       .planner = run::followAct},
             .end = RunEnd::FinishLine,
             .fitsLearntKeys = true,
             .prepare = prepareAct},
    kSprintMode,
    kRaceMode,
    ModeSpec{.mode = Mode::Daily,
             .name = message("Daily"),
             .label = message("Daily run"),
             .blurb = message("Today's words and course, the same for everyone."),
             .icon = "icon-star",
             .group = TitleGroup::Records,
             .rules = {.lives = true,
                       .emeralds = true,
                       .enemies = true,
                       .extras = true,
                       .writesSuper = true,
                       .paceRises = true,
                       .sameForEveryone = true},
             .daily = true,
             .prepare = prepareDaily,
             .subtitle =
                 [](const RunReport& report, const Services&) {
                     return tr("Daily · {date}", {{"date", dateText(report.run.day)}});
                 }},
    kLessonsMode,
    kListMode,
    kSpellingMode,
    ModeSpec{.mode = Mode::Classic,
             .name = message("Classic"),
             .label = message("Classic"),
             .blurb = message("One endless slope and three moves: type jump, roll and smash."),
             .icon = "badge-roll",
             .group = TitleGroup::More,
             .rules = {.lives = true,
                       .emeralds = true,
                       .writesSuper = true,
                       .paceRises = true,
                       .adapts = true,
                       .classic = true},
             .firstZone = "avalanche-peak",
             .prepare = leanOnWeakKeys,
             .subtitle = [](const RunReport&, const Services&) { return tr("Classic run"); }},
    ModeSpec{.mode = Mode::Prism,
             .name = message("Prism"),
             .label = message("Prism"),
             .blurb = message("Puzzles: place mirrors to lead a beam to the emerald."),
             .icon = "badge-prism",
             .group = TitleGroup::More,
             .entrance = Entrance::Puzzles,
             .flag = "--puzzle"},
};
static_assert(kModeSpecs.size() == namesOf(Mode{}).size(), "each mode needs a row");

}  // namespace

std::span<const ModeSpec> modeSpecs() {
    return kModeSpecs;
}

const ModeSpec& specOf(Mode mode) {
    return *std::ranges::find(kModeSpecs, mode, &ModeSpec::mode);
}

run::ModeRules practiceRules() {
    return specOf(Mode::List).rules;
}

}  // namespace qd::game
