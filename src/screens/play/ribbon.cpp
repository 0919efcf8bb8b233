#include "screens/play/ribbon.hpp"

#include <algorithm>
#include <utility>

#include "screens/play/offers.hpp"
#include "screens/stage/things.hpp"

namespace qd::screens::play {
namespace {

constexpr std::size_t kRibbonWords = 10;
constexpr Seconds kCrashBeat{0.8};
constexpr Seconds kLostLifeBeat{1.6};
/// A hesitation is longer than both.
constexpr Seconds kHesitationTime{1.0};
constexpr Chars kHesitationKeys{3.0};

bool isStuck(const run::Run& run) {
    const run::RunState& state = run.state();
    const typing::KeyLog& log = state.matcher.log();
    const Seconds patience = std::max(kHesitationTime, kHesitationKeys / state.stride.usualRate());
    return state.matcher.showsSlip() || (!log.empty() && run.clock() - log.back().time > patience);
}

void addPair(RibbonWord& word, const run::Pair& pair, bool open) {
    const std::string lowerPrize = pair.prize.kind == run::Prize::Kind::Carry ? "badge-bank" : "";
    // One more, for the prize.
    word.room = std::max(pair.lower.size(), pair.upper.size()) + 1;
    if (open) {
        word.text = pair.lower;
        word.upper = pair.upper;
        word.upperPrize = spriteOf(pair.prize);
    }
    word.prize = word.text == pair.upper ? spriteOf(pair.prize) : lowerPrize;
}

/// Puts what the player has written in the word's place.
void writeOver(RibbonWord& word, const typing::Editor& editor, WordNumber number) {
    const typing::Editor::Word& written = editor.words().at(static_cast<std::size_t>(number));
    word.text.resize(std::max(word.text.size(), written.typed.size()));
    for (std::size_t letter = 0; letter < written.typed.size(); ++letter) {
        const bool right = editor.isRight(written, letter);
        word.text[letter] = right ? written.text[letter] : written.typed[letter];
        word.marks.push_back(right ? LetterMark::Right : LetterMark::Wrong);
    }
    word.wrong = written.space && !editor.isWhole(written);
    if (written.space) {
        word.marks.resize(word.text.size(), LetterMark::Missing);
    }
}

}  // namespace

void Ribbon::update() {
    const run::RunState& run = run_.state();
    const bool crashed = std::exchange(crashes_, run.tally.crashes) != run.tally.crashes;
    const Mood before = mood_;
    if (run_.phase() == run::Phase::Over) {
        mood_ = run_.ending() == run::Ending::OutOfLives ? Mood::GameOver : Mood::Finished;
    } else if (run_.phase() == run::Phase::Falling) {
        mood_ = Mood::LifeLost;
    } else if (crashed) {
        mood_ = Mood::Crashed;
    } else if (run_.phase() == run::Phase::Running &&
               moodAge_ >= (mood_ == Mood::LifeLost ? kLostLifeBeat : kCrashBeat)) {
        mood_ = Mood::Live;
    }
    moodAge_ = crashed || mood_ != before ? 0s : moodAge_ + kTick;
    if (run_.wordsInSight()) {
        unveiled_ = lastInSight();
    }
}

Mood Ribbon::mood() const {
    // A key can end the run between two ticks.
    return run_.phase() == run::Phase::Over && run_.ending() != run::Ending::OutOfLives
               ? Mood::Finished
               : mood_;
}

WordNumber Ribbon::lastInSight() const {
    const std::size_t ahead = run_.wordsInSight().value_or(kRibbonWords);
    return std::max(unveiled_, run_.state().matcher.current() + ahead + (isStuck(run_) ? 1U : 0U));
}

RibbonView Ribbon::describe(bool paused) const {
    const run::RunState& run = run_.state();
    const typing::Matcher& matcher = run.matcher;
    const typing::Editor* const editor = matcher.editor();
    RibbonView ribbon{.wordNumber = static_cast<std::size_t>(current()),
                      .typed = matcher.typed(),
                      .takenBack = matcher.takenBack().size(),
                      .slipped = matcher.showsSlip() && editor == nullptr,
                      .fuse = describeFuse(),
                      .goldLetter = run.hand.goldLetter(),
                      .mood = mood(),
                      // A pause stops the age, and must not leave shards hanging over the text.
                      .moodAge = paused ? kLostLifeBeat : moodAge_};
    // The ribbon shows the caret beyond a gap that has yet to be typed.
    if (ribbon.takenBack > 0 && !matcher.atEnd() && matcher.upcoming().starts_with(U' ')) {
        ++ribbon.takenBack;
    }
    if (ribbon.wordNumber > 0) {
        const RibbonWord before = describeWord(static_cast<WordNumber>(ribbon.wordNumber - 1));
        ribbon.finished = before.text;
        ribbon.finishedWrong = before.wrong && editor != nullptr;
    }
    const WordNumber end =
        std::min(matcher.words().pastLast(), current() + (paused ? 1 : kRibbonWords));
    for (WordNumber word = current(); word < end; ++word) {
        ribbon.words.push_back(describeWord(word));
    }
    if (editor != nullptr && !ribbon.words.empty()) {
        ribbon.typed = ribbon.words.front().marks.size();
    }
    return ribbon;
}

WordNumber Ribbon::current() const {
    const typing::Matcher& matcher = run_.state().matcher;
    return matcher.editor() != nullptr ? static_cast<WordNumber>(matcher.editor()->at())
                                       : matcher.current();
}

RibbonWord Ribbon::describeWord(WordNumber word) const {
    const run::RunState& run = run_.state();
    const typing::Matcher& matcher = run.matcher;
    RibbonWord view;
    if (word < matcher.current()) {
        const typing::PassedWord& passed = matcher.passed().at(static_cast<std::size_t>(word));
        view = {.text = passed.text, .wrong = passed.wrong};
    } else {
        view = describeComing(word);
    }
    if (run.setup.hideWords && word == matcher.current() && matcher.typed() > 0) {
        // A slip shows the letter that was wanted, so that nobody is stuck on a spelling.
        std::fill(view.text.begin() +
                      static_cast<std::ptrdiff_t>(matcher.typed() + (matcher.showsSlip() ? 1 : 0)),
                  view.text.end(), U'·');
    }
    if (matcher.editor() != nullptr) {
        writeOver(view, *matcher.editor(), word);
    }
    return view;
}

RibbonWord Ribbon::describeComing(WordNumber word) const {
    const run::RunState& run = run_.state();
    RibbonWord view{.text = run.matcher.words()[word],
                    .badge = stage::badgeOf(run_, word),
                    .emerald = run.emeralds.word() == word,
                    .veiled = run_.wordsInSight() && word > lastInSight()};
    if (const run::Ink* ink = run.boss.ink();
        ink != nullptr && ink->hides(word) && word == run.matcher.current() &&
        run.matcher.typed() > 0 && run_.phase() == run::Phase::Running) {
        view.inkedFor = ink->sinceSquirt();
    }
    if (!run.course.words().has(word)) {
        return view;
    }
    const run::Stretch& stretch = run.course[word];
    view.crashed = stretch.crashed;
    view.told = stretch.plan.part != nullptr && !stretch.plan.part->says.empty();
    if (const run::SetPieceRule* rule = run.setPieces.of(word)) {
        view.token = rule->tokenOf(word);
    }
    if (stretch.plan.pair) {
        addPair(view, *stretch.plan.pair, !run.matcher.otherOf(word).empty());
    }
    if (stretch.plan.superPhrase) {
        view.superPhrase = true;
        view.badge = Badge::Super;
    }
    return view;
}

std::optional<FuseView> Ribbon::describeFuse() const {
    const run::RunState& run = run_.state();
    const WordNumber furthest = run.matcher.current();
    const auto deadline = run.course.firstWith(run::Cue::Waiting);
    if (!isLit() || !run.setup.hasDeadlines() || !run.pace.isSet() || !deadline ||
        *deadline < furthest || !run.course.words().has(furthest)) {
        return std::nullopt;
    }
    const run::Stretch& stretch = run.course[furthest];
    Chars start = stretch.end - Chars{static_cast<double>(stretch.plan.text.size())};
    const auto shown = static_cast<std::size_t>(current());
    for (std::size_t word = shown; word < run.matcher.passed().size(); ++word) {
        start -= Chars{static_cast<double>(run.matcher.passed()[word].text.size() + 1)};
    }
    return FuseView{.burnt = run.pace.marker() - start,
                    .word = static_cast<std::size_t>(*deadline) - shown};
}

}  // namespace qd::screens::play
