#include <algorithm>
#include <array>

#include "game/dates.hpp"
#include "game/modes/adventure.hpp"
#include "game/modes/daily.hpp"
#include "game/modes/lessons.hpp"
#include "game/modes/spec.hpp"
#include "typing/adaptation/weights.hpp"

namespace qd::game {
namespace {

/// Not for a sprint: a test that got harder where the player is weak would read low.
void leanOnWeakKeys(const RunDraft& draft) {
    draft.vocabulary.weights =
        weightsTowards(draft.services.trainer.history().profile().skills, draft.vocabulary.entries);
}

void keepTheOrder(const RunDraft& draft) {
    draft.vocabulary.order =
        draft.request.text ? typing::WordOrder::Prose : typing::WordOrder::List;
}

constexpr std::array kModeSpecs{
    ModeSpec{
        .mode = Mode::Endless,
        .name = message("Endless"),
        .label = message("Play"),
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
        .prepare = leanOnWeakKeys,
        .subtitle =
            [](const RunReport& report, const Services& services) {
                return tr(Message{services.zones.at(indexOf(report.run.result.lastZone)).title});
            }},
    ModeSpec{.mode = Mode::Sprint,
             .name = message("Sprint"),
             .label = message("Sprint"),
             .blurb = message("A typing test against the clock, with no lives to lose."),
             .icon = "badge-boost",
             .group = TitleGroup::Test,
             .flag = "--sprint",
             .rules = {.enemies = true, .adapts = true, .anyWordLength = true},
             .end = RunEnd::Bell,
             .subtitle =
                 [](const RunReport& report, const Services&) {
                     return tr("{length} second sprint",
                               {{"length", report.run.contest.length.count()}});
                 }},
    ModeSpec{.mode = Mode::Daily,
             .name = message("Daily"),
             .label = message("Daily run"),
             .blurb = message("Today's words and course, the same for everyone."),
             .icon = "icon-star",
             .group = TitleGroup::Test,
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
    ModeSpec{
        .mode = Mode::Lessons,
        .name = message("Lessons"),
        .label = message("Lessons"),
        .blurb = message("New to typing? Start with six letters, and see which finger takes each."),
        .icon = "icon-check",
        .group = TitleGroup::Learn,
        .end = RunEnd::FinishLine,
        .teaches = true,
        .prepare = prepareLesson,
        .subtitle = lessonSubtitle},
    ModeSpec{.mode = Mode::List,
             .name = message("List"),
             .label = message("Word lists"),
             .blurb = message("Choose a language, or play through a spelling list of your own."),
             .icon = "icon-quill",
             .group = TitleGroup::Learn,
             .entrance = Entrance::WordLists,
             .flag = "--text",
             // A steady pace, so that a long text can be finished.
             .rules = {.lives = true, .emeralds = true, .enemies = true},
             .end = RunEnd::FinishLine,
             .prepare = keepTheOrder,
             .subtitle = [](const RunReport& report,
                            const Services&) { return toText(report.run.contest.words); }},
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
             .prepare = prepareAct},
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
