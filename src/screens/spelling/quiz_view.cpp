#include "screens/spelling/quiz_view.hpp"

#include <cmath>
#include <utility>

#include "game/spelling/asking.hpp"
#include "screens/spelling/card.hpp"
#include "screens/spelling/colours.hpp"

namespace qd::screens::spelling {
namespace {

/// The card's own words must not be the answer either.
Text discreet(const QuizState& state, Text usual, Text other) {
    return !state.quiz.isOver() && game::givesAway(state.quiz.question(), usual) ? std::move(other)
                                                                                 : std::move(usual);
}

ui::Node questionBody(const QuizState& state) {
    const history::Question& question = state.quiz.question();
    Text prompt = game::promptOf(question);
    if (prompt.empty() && state.asking == Asking::Looking) {
        prompt = tr("Look, and remember it");
    } else if (prompt.empty()) {
        prompt = state.asking == Asking::Aloud
                     ? discreet(state, tr("Spell the word you hear"), tr("Listen, type it"))
                     : discreet(state, tr("Spell it from memory"), tr("Now type"));
    }
    const bool isLookedAt = state.asking == Asking::Looking || state.asking == Asking::Covered;
    const bool ripples =
        state.context.voicing == Voicing::Speaking && !state.context.settings.reducedMotion;
    return ui::row({.gap = 20.0, .across = ui::Placing::Centre},
                   repeatButton(isLookedAt ? "bridge-eye" : "bridge-speaker",
                                ripples ? std::abs(std::sin(4.0 * state.time.count())) : 0.0),
                   ui::column({.grow = 1.0, .gap = 16.0}, promptLine(prompt),
                              state.asking == Asking::Looking ? wordToLookAt(question.word)
                                                              : answerField(state.typed)));
}

ui::Node copyBody(const QuizState& state) {
    const game::Difference& difference = state.quiz.difference().value();
    return ui::column({.gap = 6.0},
                      ui::text(verdictOn(difference.kind), {.size = 24.0, .align = Align::Centre},
                               {.padding = {16.0, 5.0}, .fill = kDeepTeal, .radius = 18.0}),
                      ui::row({.gap = 24.0, .across = ui::Placing::Centre}, comparison(difference),
                              ui::column({.grow = 1.0, .gap = 8.0},
                                         ui::text(tr("Type it once to lay the plank"),
                                                  {.size = 24.0, .colour = kInk}),
                                         answerField(state.typed))));
}

ui::Node cardHints(const QuizState& state) {
    const auto hint = [&](Command key, Text legend, Text meaning) {
        return cardHint(key,
                        discreet(state, std::move(legend), key == Command::Tab ? U"→|" : U"←'"),
                        std::move(meaning));
    };
    ui::Node hints = ui::wrap({.gap = 8.0, .along = ui::Placing::Centre});
    if (state.mayStop) {
        hints.add(
            hint(Command::Enter, tr("Enter"), discreet(state, tr("carry on"), tr("continue"))));
        hints.add(cardHint(Command::Escape, tr("Esc"), discreet(state, tr("stop"), tr("finish"))));
        return hints;
    }
    const bool isCopying = state.quiz.difference().has_value();
    if (state.asking == Asking::Covered && !isCopying) {
        hints.add(hint(Command::Tab, tr("Tab"), discreet(state, tr("look again"), tr("show me"))));
    } else if (state.hasVoice) {
        hints.add(
            hint(Command::Tab, tr("Tab"), discreet(state, tr("hear it again"), tr("once more"))));
    }
    hints.add(hint(Command::Enter, tr("Enter"),
                   state.asking == Asking::Looking && !isCopying
                       ? tr("cover it")
                       : discreet(state, tr("that's my answer"), tr("done"))));
    if (state.offersLooking) {
        hints.add(
            cardHint(Command::Down, U"↓", discreet(state, tr("I can't hear it"), tr("show me"))));
    }
    return hints;
}

ui::Node quizCard(const QuizState& state) {
    const ui::Box box{
        .padding = {30.0, 20.0}, .gap = 14.0, .fill = kCream, .border = kCreamEdge, .radius = 40.0};
    const auto headline = [](Text words) {
        return ui::text(std::move(words), {.size = 48.0, .colour = kInk, .align = Align::Centre},
                        {.height = {190.0}});
    };
    if (state.quiz.isOver()) {
        return ui::column(box, headline(tr("Across the bridge!")));
    }
    if (state.mayStop) {
        return ui::column(box, headline(discreet(state, tr("Stop here?"), tr("Finish now?"))),
                          cardHints(state));
    }
    return ui::column(box, state.quiz.difference() ? copyBody(state) : questionBody(state),
                      cardHints(state));
}

}  // namespace

ui::Node quizView(const QuizState& state, double& cardBottom) {
    const bool isLarge = state.context.typeface.isLarge();
    const auto spelt = std::ranges::count(state.quiz.standings(), game::Standing::Spelt);
    const auto count = [&](Message form) {
        return tr(form, {{"done", spelt}, {"all", state.quiz.questions().size()}});
    };
    const ui::Box pill{
        .padding = {22.0, 7.0}, .fill = kCream, .border = kCreamEdge, .radius = 20.0};
    ui::Node leave =
        ui::text(tr("Esc"), {.size = 16.0, .colour = kPaleInk, .face = Face::Mono}, pill);
    leave.key = Command::Escape;
    return ui::column(
        {.padding = {isLarge ? 24.0 : 170.0, isLarge ? 12.0 : 26.0}}, quizCard(state),
        ui::picture({.grow = 1.0}, [&cardBottom](ui::Page&, Rect area) { cardBottom = area.top; }),
        ui::when(!isLarge, ui::row({.gap = 12.0, .along = ui::Placing::Centre},
                                   ui::text(discreet(state, count(message("{done} of {all}")),
                                                     count(message("{done} / {all}"))),
                                            {.size = 24.0, .colour = kInk}, pill),
                                   std::move(leave))));
}

}  // namespace qd::screens::spelling
