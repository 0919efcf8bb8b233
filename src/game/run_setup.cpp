#include "game/run_setup.hpp"

#include <algorithm>
#include <utility>

#include "game/trainer.hpp"
#include "screens/context.hpp"
#include "typing/adaptation/weights.hpp"
#include "words/library.hpp"

namespace qd {
namespace {

constexpr std::string_view kClassicZone = "avalanche-peak";
/// A shorter list, such as a week's spellings, has too few words for each key.
constexpr std::ptrdiff_t kWordsForLessons = 200;

/// By its path, because a list of the player's could take its name.
std::shared_ptr<const WordList> builtInList(const Context& context, const std::string& name) {
    return context.words.load((context.folders.assets / "words" / (name + ".txt")).string());
}

std::shared_ptr<const WordList> listFor(const Context& context, const RunRequest& request) {
    if (request.mode == Mode::Daily) {
        return builtInList(context, Settings{}.words);
    }
    if (request.text) {
        return context.words.loadText(*request.text);
    }
    return context.words.load(request.words.value_or(context.settings.words), request.column);
}

Difficulty difficultyFor(const Context& context, const RunRequest& request) {
    if (request.mode == Mode::Daily) {
        return Difficulty::Normal;
    }
    // Hunting for a new key should cost no life.
    const bool isLearning = request.mode == Mode::Lessons || !request.practiceWords.empty();
    return request.difficulty.value_or(isLearning ? Difficulty::Relaxed
                                                  : context.settings.difficulty);
}

ZoneId firstZoneFor(const Context& context, const RunRequest& request) {
    const auto slope = std::ranges::find(context.zones, kClassicZone, &ZoneRules::name);
    const bool isClassic = request.mode == Mode::Classic && slope != context.zones.end();
    return request.zone.value_or(
        static_cast<ZoneId>(isClassic ? slope - context.zones.begin() : 0));
}

/// 15 March 2025 is 20250315.
Seed seedOfDate(std::chrono::year_month_day date) {
    return Seed{static_cast<unsigned>(int{date.year()}) * 10'000U + unsigned{date.month()} * 100U +
                unsigned{date.day()}};
}

/// From the chosen list, with the layout's own if it has few words in the keyboard's script.
std::vector<Text> lessonEntries(Context& context, const WordList& chosen, Seed seed) {
    const KeyboardLayout& layout = context.trainer.layout(context.settings.layout);
    const Lesson lesson = context.trainer.lesson(context.settings);
    const auto inScript = std::ranges::count_if(chosen.entries, [&layout](const Text& entry) {
        return scriptOf(entry.front()) == scriptOf(layout.letters.front());
    });
    if (inScript >= kWordsForLessons) {
        return lessonText(lesson, layout, chosen.entries, *context.blocked, seed);
    }
    std::vector<Text> words = builtInList(context, layout.words)->entries;
    words.insert(words.end(), chosen.entries.begin(), chosen.entries.end());
    return lessonText(lesson, layout, words, *context.blocked, seed);
}

Vocabulary vocabularyFor(Context& context, const RunRequest& request, Seed seed) {
    const std::shared_ptr<const WordList> list = listFor(context, request);
    Vocabulary vocabulary{
        .sideWords = list->sideWords, .script = list->script, .blocked = context.blocked};
    if (!request.practiceWords.empty()) {
        vocabulary.entries = request.practiceWords;
        vocabulary.order = WordOrder::List;
    } else if (request.mode == Mode::Lessons) {
        vocabulary.entries = lessonEntries(context, *list, seed);
        vocabulary.order = WordOrder::Prose;
    } else {
        vocabulary.entries = list->entries;
        if (request.mode == Mode::List) {
            vocabulary.order = request.text ? WordOrder::Prose : WordOrder::List;
        } else if (request.mode == Mode::Endless || request.mode == Mode::Classic) {
            // Not a sprint's: a test that got harder where the player is weak would read low.
            vocabulary.weights =
                weightsTowards(context.trainer.history().profile().skills, list->entries);
        }
    }
    return vocabulary;
}

}  // namespace

Contest contestOf(const Context& context, const RunRequest& request) {
    const bool isTimed = request.mode == Mode::Sprint && request.practiceWords.empty();
    Contest contest{.mode = request.mode,
                    .difficulty = difficultyFor(context, request),
                    .words = listFor(context, request)->name,
                    .length = isTimed ? request.sprintLength : 0s};
    if (request.mode == Mode::Lessons) {
        contest.words = context.settings.layout;
    } else if (request.mode != Mode::Daily && request.column && isUtf8(*request.column)) {
        contest.words += ": " + *request.column;
    }
    return contest;
}

RunSetup makeRunSetup(Context& context, const RunRequest& request) {
    const Settings& settings = context.settings;
    const Profile& profile = context.trainer.history().profile();
    const Contest contest = contestOf(context, request);
    const bool isPractice = !request.practiceWords.empty();

    RunSetup setup{.mode = isPractice && request.mode != Mode::Lessons ? Mode::List : request.mode,
                   .difficulty = contest.difficulty,
                   .seed = request.seed ? *request.seed : context.seeds.split(),
                   .pace = request.pace ? request.pace : settings.pace,
                   .recentSpeed = request.typistSpeed ? request.typistSpeed
                                                      : profile.recentSpeed(contest.words),
                   .typing = settings.typing,
                   .zones = context.zones,
                   .firstZone = firstZoneFor(context, request),
                   .hideWords = request.hideWords,
                   .offersPrism = request.mode == Mode::Endless && !isPractice};
    if (setup.mode == Mode::Daily) {
        setup.seed = seedOfDate(context.today());
        setup.firstZone =
            static_cast<ZoneId>(static_cast<std::size_t>(setup.seed) % setup.zones.size());
        setup.typing = {};
        setup.hideWords = false;
    }
    if (setup.mode == Mode::Lessons) {
        setup.typing.letterCase = context.trainer.lesson(settings).letterCase();
    }
    if (contest.length > 0s) {
        setup.bell = contest.length;
    }
    if (const auto best = profile.records.find(contest);
        best != profile.records.end() && !isPractice) {
        setup.ghost = best->second.ghost;
    }
    setup.vocabulary = std::make_shared<Vocabulary>(vocabularyFor(context, request, setup.seed));
    return setup;
}

}  // namespace qd
