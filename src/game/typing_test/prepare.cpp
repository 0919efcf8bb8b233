#include "game/typing_test/prepare.hpp"

#include <memory>

#include "game/typing_test/names.hpp"
#include "game/typing_test/passages.hpp"
#include "game/typing_test/text.hpp"
#include "run/course/planner.hpp"
#include "typing/word_source.hpp"

namespace qd::game {
namespace {

/// Twice what anyone types, so that a timed test ends by its bell.
constexpr std::size_t kTestWordsASecond = 10;

/// Words with nothing in their way.
class CalmPlanner final : public run::Planner {
public:
    CalmPlanner(const run::RunSetup& setup, Seed seed)
        // As the usual planner splits it, so that a seed has the same words in either view.
        : source_{setup.vocabulary, Random{seed}.split()}, zone_{setup.firstZone} {}

    bool exhausted() const override { return source_.exhausted(); }
    std::size_t total() const override { return source_.total(); }
    run::PlannedWord next(const run::Outlook& /*outlook*/) override {
        return {.text = source_.next({}), .zone = zone_};
    }

private:
    typing::WordSource source_;
    ZoneId zone_;
};

std::unique_ptr<run::Planner> planCalmly(const run::RunSetup& setup, Seed seed) {
    return std::make_unique<CalmPlanner>(setup, seed);
}

void writeTestText(const RunDraft& draft) {
    const TestKind& kind = draft.request.test;
    typing::Vocabulary& vocabulary = draft.vocabulary;
    if (kind.passage) {
        const auto words = typing::wordsIn(
            pickPassage(draft.services.folders.assets, *kind.passage, draft.setup.seed).text);
        vocabulary.entries.assign(words.begin(), words.end());
        vocabulary.script = Script::Latin;
        vocabulary.language = "en";
        vocabulary.casing = Casing::Usual;
    } else {
        const auto seconds = static_cast<std::size_t>(draft.request.sprintLength.count());
        const std::size_t words =
            kind.count ? static_cast<std::size_t>(*kind.count) : seconds * kTestWordsASecond;
        vocabulary.entries =
            makeText(vocabulary, {words, kind.punctuation, kind.numbers}, draft.setup.seed);
    }
    vocabulary.weights.clear();
    vocabulary.order = typing::WordOrder::Prose;
}

}  // namespace

bool hasTests(Mode mode) {
    return specOf(mode).entrance == Entrance::TypingTest;
}

bool isTest(const RunRequest& request) {
    return hasTests(request.mode) && request.practiceWords.empty();
}

bool isPlainTest(const Services& services, const RunRequest& request) {
    return isTest(request) &&
           (request.test.plain || services.settings.textLook == settings::TextLook::Lines);
}

void nameTest(history::Contest& contest, const Services& services, const RunRequest& request) {
    // The passages are the same whatever the list.
    contest.words = storedForm({request.test.passage ? "english" : contest.words, request.test,
                                services.settings.errors == settings::ErrorRule::Free});
    contest.length = request.test.isTimed() ? contest.length : 0s;
}

void prepareTest(const RunDraft& draft) {
    const TestKind& kind = draft.request.test;
    run::RunSetup& setup = draft.setup;
    if (!kind.isTimed() || kind.punctuation || kind.numbers) {
        writeTestText(draft);
    }
    if (kind.punctuation || kind.passage) {
        setup.typing.letterCase = typing::CaseRule::Strict;
    }
    setup.typing.freeErrors = draft.services.settings.errors == settings::ErrorRule::Free;
    if (isPlainTest(draft.services, draft.request)) {
        setup.quiet = true;
        setup.rules.enemies = false;
        setup.rules.planner = planCalmly;
    }
    draft.report.run.practice = kind.repeated;
}

RunRequest nextTest(RunRequest request) {
    request.seed.reset();
    request.test.repeated = false;
    return request;
}

RunRequest repeatedTest(RunRequest request, Seed seed) {
    request.seed = seed;
    request.test.repeated = true;
    return request;
}

}  // namespace qd::game
