#include "screens/spelling/practice.hpp"

#include <utility>

#include "game/spelling/asking.hpp"
#include "game/spelling/paper.hpp"
#include "game/start_run.hpp"
#include "screens/play/screen.hpp"

namespace qd::screens::spelling {
namespace {

class Caller final : public Companion {
public:
    Caller(Context& context, const game::Paper& paper)
        : context_{context}, model_{paper.questions.at(0)} {}

    bool takes(const Input& input, const run::Run& run) override {
        if (!isKey(input.stroke, Command::Tab)) {
            return false;
        }
        call(run.state().matcher, Tempo::Slow);
        return true;
    }

    void update(const run::Run& run) override {
        const typing::Matcher& matcher = run.state().matcher;
        if (std::exchange(called_, matcher.current()) != matcher.current()) {
            call(matcher, Tempo::Usual);
        }
    }

    void ended(const run::Run& /*run*/, const game::RunReport& /*report*/) override {
        context_.events.emplace_back(Speak{});
    }

private:
    std::vector<Phrase> phrasesAt(const typing::Matcher& matcher, WordNumber number,
                                  Tempo tempo) const {
        if (!matcher.words().has(number)) {
            return {};
        }
        history::Question question = model_;
        question.word = matcher.words()[number];
        return {game::wordPhrase(question, tempo)};
    }

    void call(const typing::Matcher& matcher, Tempo tempo) {
        if (context_.settings.speech && !matcher.atEnd()) {
            context_.events.emplace_back(
                Speak{phrasesAt(matcher, matcher.current(), tempo),
                      phrasesAt(matcher, matcher.current() + 1, Tempo::Usual)});
        }
    }

    Context& context_;
    /// For the list's language and its recordings.
    history::Question model_;
    std::optional<WordNumber> called_;
};

}  // namespace

std::unique_ptr<Screen> openPractice(Context& context, const game::RunRequest& request) {
    auto caller = std::make_unique<Caller>(context, game::readPaper(context, request));
    const auto list = game::listWithClue(context, request);
    return std::make_unique<play::PlayScreen>(context, game::prepareRun(context, request, *list),
                                              std::move(caller));
}

}  // namespace qd::screens::spelling
