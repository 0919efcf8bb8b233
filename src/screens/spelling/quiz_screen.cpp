#include "screens/spelling/quiz_screen.hpp"

#include <set>
#include <utility>

#include "game/spelling/asking.hpp"
#include "game/spelling/quiz.hpp"
#include "game/spelling/review.hpp"
#include "screens/spelling/bridge.hpp"
#include "screens/spelling/mark_screen.hpp"
#include "screens/spelling/quiz_view.hpp"

namespace qd::screens::spelling {
namespace {

/// Quill reaches the far bank, and cheers.
constexpr Seconds kCrossingOutro{1.8};

class QuizScreen final : public Screen {
public:
    QuizScreen(Context& context, game::Paper paper, game::SpellingWay way);

    std::string_view name() const override { return "spelling"; }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    void describe(Scene& scene) const override;
    Activity activity() const override;
    std::string_view music() const override { return "prism"; }
    std::optional<Stroke> suggestion() const override;
    void close() override { end(); }

private:
    /// After the screen's own event, and at the latest at the first key.
    void beginOnce();
    Asking wayToAsk() const;
    void ask();
    void edit(const Stroke& stroke);
    void say(std::vector<Phrase> phrases);
    void repeat();
    void giveAnswer();
    void markFirstTry(const history::Question& question, const Text& typed, bool right);
    void fallBackToLooking();
    void end();
    void showMark();

    bool isLearning() const { return way_ == game::SpellingWay::Learn; }
    /// Only before the first answer, and then for every word, so that it is no way to peep at one.
    bool mayChooseToLook() const { return asking_ == Asking::Aloud && test_.answers.empty(); }

    Context& context_;
    game::Paper paper_;
    game::SpellingWay way_;
    game::Quiz quiz_{paper_.questions, context_.settings.typing.accents};
    history::SpellingTest test_ = game::beginSpellingTest(context_);
    Bridge bridge_{context_, quiz_};
    ui::TextBuffer typed_{context_.events, words::kLongestEntry};
    /// The languages that have proved to have no voice, so that it is said only once.
    std::set<std::string> voiceless_;
    /// The player has said that the words cannot be heard.
    bool unheard_{};
    Asking asking_ = wayToAsk();
    bool begun_{};
    bool mayStop_{};
    bool ended_{};
    Seconds time_{};
    Seconds sinceEnd_{};
    double cardBottom_{};
};

QuizScreen::QuizScreen(Context& context, game::Paper paper, game::SpellingWay way)
    : context_{context}, paper_{std::move(paper)}, way_{way} {
    test_.kind = paper_.kind;
    test_.list = paper_.list;
    test_.size = static_cast<int>(paper_.questions.size());
    if (context.settings.speech) {
        context.voicing = Voicing::Quiet;
        context.events.emplace_back(Speak{.coming = game::phrasesOf(quiz_.question())});
    }
}

void QuizScreen::beginOnce() {
    if (!std::exchange(begun_, true)) {
        ask();
    }
}

Asking QuizScreen::wayToAsk() const {
    if (isLearning() && quiz_.isFirstTry()) {
        return Asking::Looking;
    }
    if (!quiz_.question().clue.empty()) {
        return Asking::ByClue;
    }
    return context_.settings.speech && !unheard_ ? Asking::Aloud : Asking::Looking;
}

void QuizScreen::ask() {
    const history::Question& question = quiz_.question();
    asking_ = wayToAsk();
    context_.events.emplace_back(QuestionAsked{toUtf8(question.word), toUtf8(question.clue)});
    const bool teachesMeaning = asking_ == Asking::Looking && !question.clue.empty();
    say(teachesMeaning ? std::vector{game::wordPhrase(question)} : game::phrasesOf(question));
}

void QuizScreen::say(std::vector<Phrase> phrases) {
    if (!context_.settings.speech) {
        return;
    }
    const history::Question* const next = ended_ ? nullptr : quiz_.nextQuestion();
    // What the loop last reported was of another word.
    context_.voicing = phrases.empty() ? Voicing::Quiet : Voicing::Speaking;
    context_.events.emplace_back(Speak{
        std::move(phrases), next != nullptr ? game::phrasesOf(*next) : std::vector<Phrase>{}});
}

void QuizScreen::handle(const Input& input) {
    beginOnce();
    const Stroke& stroke = input.stroke;
    const bool isTyped = std::holds_alternative<Typed>(stroke);
    if (ended_ || (!isTyped && !std::holds_alternative<Command>(stroke))) {
        return;
    }
    if (isKey(stroke, Command::Escape)) {
        if (test_.answers.empty()) {
            end();
            context_.goBack();
        } else if (std::exchange(mayStop_, true)) {
            end();
            showMark();
        }
    } else if (std::exchange(mayStop_, false) && !isTyped) {
        context_.events.emplace_back(Chime::MenuChoose);
    } else if (isKey(stroke, Command::Tab)) {
        repeat();
    } else if (isKey(stroke, Command::Down) && mayChooseToLook()) {
        unheard_ = true;
        asking_ = Asking::Looking;
        typed_.setValue({});
    } else if (asking_ == Asking::Looking && !quiz_.difference()) {
        if (isTyped || isKey(stroke, Command::Enter)) {
            asking_ = Asking::Covered;
            edit(stroke);
        }
    } else if (isKey(stroke, Command::Enter)) {
        giveAnswer();
    } else {
        edit(stroke);
    }
}

void QuizScreen::edit(const Stroke& stroke) {
    if (const auto* key = std::get_if<Typed>(&stroke)) {
        typed_.insert(Text{plainKey(key->character)});
    } else {
        typed_.handle(stroke);
    }
}

void QuizScreen::repeat() {
    const history::Question& question = quiz_.question();
    if (asking_ == Asking::Covered && !quiz_.difference()) {
        // It is to be written from memory, and not a letter at a time.
        asking_ = Asking::Looking;
        typed_.setValue({});
    }
    const bool isInSight = quiz_.difference() || asking_ == Asking::Looking;
    say(isInSight ? std::vector{game::wordPhrase(question, Tempo::Slow)}
                  : game::phrasesOf(question, Tempo::Slow));
}

void QuizScreen::giveAnswer() {
    const Text typed = game::tidyAnswer(typed_.value());
    // So that an Enter pressed twice costs no mark.
    if (typed.empty()) {
        context_.events.emplace_back(Chime::Refuse);
        return;
    }
    typed_.setValue({});
    const history::Question question = quiz_.question();
    const bool isFirstTry = quiz_.isFirstTry();
    using enum game::Quiz::Outcome;
    const game::Quiz::Outcome outcome = quiz_.answer(typed);
    if (isFirstTry) {
        markFirstTry(question, typed, outcome == Right);
    }
    if (outcome == Wrong || outcome == Miscopied) {
        context_.events.emplace_back(Chime::MirrorTake);
        say({game::wordPhrase(question)});
        return;
    }
    context_.events.emplace_back(outcome == Right ? Chime::BeamBounce : Chime::MirrorPlace);
    if (quiz_.isOver()) {
        end();
    } else {
        ask();
    }
}

void QuizScreen::markFirstTry(const history::Question& question, const Text& typed, bool right) {
    context_.events.emplace_back(AnswerGiven{toUtf8(question.word), toUtf8(typed), right});
    test_.answers.push_back({question, typed, right, asking_ == Asking::Covered});
    if (!isLearning()) {
        game::saveSpellingTest(context_, test_);
    }
}

void QuizScreen::update() {
    // The first question waits for a sound device that is still opening.
    if (context_.voicing != Voicing::Speaking) {
        beginOnce();
    }
    time_ += kTick;
    bridge_.update();
    if (ended_) {
        sinceEnd_ += kTick;
        if (sinceEnd_ >= kCrossingOutro) {
            showMark();
        }
    } else if (asking_ == Asking::Aloud || asking_ == Asking::Looking) {
        fallBackToLooking();
    }
}

void QuizScreen::fallBackToLooking() {
    const Voicing voicing = context_.voicing;
    if (!context_.settings.speech || quiz_.difference() ||
        (voicing != Voicing::NoVoice && voicing != Voicing::NoDevice)) {
        return;
    }
    if (std::exchange(asking_, Asking::Looking) == Asking::Aloud) {
        typed_.setValue({});
    }
    if (voiceless_.insert(quiz_.question().language).second) {
        context_.notice.show(
            voicing == Voicing::NoDevice
                ? tr("There is no sound device, so each word is shown and then covered.")
                : tr("There is no voice for this language. On Linux, install flite or espeak-ng. "
                     "Elsewhere, add one in the system's speech settings."));
    }
}

void QuizScreen::end() {
    if (std::exchange(ended_, true)) {
        return;
    }
    say({});
    context_.events.emplace_back(
        RunEnded{{.words = static_cast<int>(test_.answers.size()), .mark = test_.mark()}});
}

void QuizScreen::showMark() {
    context_.screens.replace(openMark(context_, paper_, way_, test_));
}

Activity QuizScreen::activity() const {
    return ended_ ? Activity::Animating : Activity::Playing;
}

std::optional<Stroke> QuizScreen::suggestion() const {
    if (ended_) {
        return std::nullopt;
    }
    const Text word = game::spellingsOf(quiz_.question().word).front();
    const Text& typed = typed_.value();
    // Slips stay in an answer, but a copy has to be right.
    if (quiz_.difference() && !word.starts_with(typed)) {
        return Command::Backspace;
    }
    return typed.size() < word.size() ? Stroke{Typed{word[typed.size()]}} : Stroke{Command::Enter};
}

ui::Node QuizScreen::view() {
    return quizView({context_, quiz_, typed_, asking_, mayStop_, mayChooseToLook(),
                     context_.settings.speech && !unheard_ &&
                         (quiz_.isOver() || !voiceless_.contains(quiz_.question().language)),
                     time_},
                    cardBottom_);
}

void QuizScreen::describe(Scene& scene) const {
    bridge_.describe(scene.widgets, cardBottom_,
                     !ended_ && asking_ == Asking::Aloud && !quiz_.difference());
}

}  // namespace

std::unique_ptr<Screen> openQuiz(Context& context, game::Paper paper, game::SpellingWay way) {
    return std::make_unique<QuizScreen>(context, std::move(paper), way);
}

}  // namespace qd::screens::spelling
