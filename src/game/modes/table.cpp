#include <algorithm>
#include <array>

#include "game/dates.hpp"
#include "game/lessons/course.hpp"
#include "game/modes/adventure.hpp"
#include "game/modes/daily.hpp"
#include "game/modes/list.hpp"
#include "game/modes/spec.hpp"
#include "game/modes/spelling.hpp"
#include "game/typing_test/names.hpp"
#include "game/typing_test/prepare.hpp"
#include "typing/adaptation/weights.hpp"

namespace qd::game {
namespace {

/// Not for a sprint: a test that got harder where the player is weak would read low.
void leanOnWeakKeys(const RunDraft& draft) {
    draft.vocabulary.weights = weightsTowards(draft.services.skills(), draft.vocabulary.entries);
}

Text testSubtitle(const RunReport& report, const Services& /*services*/) {
    const history::Contest& contest = report.run.contest;
    return contest.length > 0s ? tr("{length} seconds", {{"length", contest.length.count()}})
                               : sizeText(testNameFrom(contest.words).kind, contest.length);
}

Text lessonSubtitle(const RunReport& report, const Services& /*services*/) {
    return report.lesson ? tr("Lesson {number}", {{"number", report.lesson->index + 1}}) : Text{};
}

Text listSubtitle(const RunReport& report, const Services& /*services*/) {
    return toText(report.run.contest.words);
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
    ModeSpec{.mode = Mode::Sprint,
             .name = message("Sprint"),
             .label = message("Typing test"),
             .blurb = message("Find your speed by time, by words or by passage."),
             .icon = "badge-boost",
             .entrance = Entrance::TypingTest,
             .flag = "--sprint",
             .rules = {.enemies = true, .adapts = true, .anyWordLength = true},
             .end = RunEnd::Bell,
             .nameContest = nameTest,
             .prepare = prepareTest,
             .subtitle = testSubtitle},
    // Its runs have the rules of `race::setupFor`, which a host knows too.
    ModeSpec{.mode = Mode::Race,
             .name = message("Race"),
             .label = message("Race"),
             .blurb = message("Race Pip, Moss and Juno, your family or your whole class."),
             .icon = "badge-fast",
             .entrance = Entrance::Races,
             .flag = "--rivals",
             .end = RunEnd::FinishLine},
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
    ModeSpec{.mode = Mode::Lessons,
             .name = message("Lessons"),
             .label = message("Lessons"),
             .blurb = message("New to typing? Learn where your fingers go, two keys at a time."),
             .icon = "icon-check",
             .group = TitleGroup::Learn,
             .entrance = Entrance::Lessons,
             .end = RunEnd::FinishLine,
             .teaches = true,
             .prepare = prepareLesson,
             .subtitle = lessonSubtitle},
    ModeSpec{.mode = Mode::List,
             .name = message("List"),
             .label = message("Word lists"),
             .blurb = message("Choose a language, make a list of your own, or paste a text."),
             .icon = "icon-quill",
             .group = TitleGroup::Learn,
             .entrance = Entrance::WordLists,
             .flag = "--text",
             // A steady pace, so that a long text can be finished.
             .rules = {.lives = true, .emeralds = true, .enemies = true},
             .end = RunEnd::FinishLine,
             .prepare = prepareList,
             .subtitle = listSubtitle},
    ModeSpec{.mode = Mode::Spelling,
             .name = message("Spelling"),
             .label = message("Spelling"),
             .blurb = message(
                 "Hear each word and spell it. Missed words come back until you know them."),
             .icon = "icon-star",
             .group = TitleGroup::Learn,
             .entrance = Entrance::Spelling,
             // No lives, so that the end of the list is always reached.
             .rules = {.emeralds = true, .enemies = true},
             .end = RunEnd::FinishLine,
             .prepare = prepareSpellingRun,
             .subtitle = listSubtitle},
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
