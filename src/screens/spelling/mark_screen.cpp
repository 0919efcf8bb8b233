#include "screens/spelling/mark_screen.hpp"

#include <algorithm>
#include <utility>

#include "screens/spelling/quiz_screen.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::spelling {
namespace {

class MarkScreen final : public Screen {
public:
    MarkScreen(Context& context, game::Paper paper, game::SpellingWay way,
               history::SpellingTest test);

    std::string_view name() const override { return "spelling_results"; }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    Activity activity() const override { return isSaving_ ? Activity::Animating : Activity::Still; }
    std::string_view music() const override { return "results"; }

private:
    enum class Next : std::uint8_t { Done, LearnMissed, Test };

    bool isLearning() const { return way_ == game::SpellingWay::Learn; }
    Text labelOf(Next next) const;
    void goOn();
    std::vector<Text> remarks() const;
    ui::Node answersCard() const;

    Context& context_;
    game::Paper paper_;
    game::SpellingWay way_;
    history::SpellingTest test_;
    game::Paper missed_ = paper_;
    std::vector<Next> choices_{Next::Done};
    ui::Focus choice_{context_.events};
    ui::Scroll scroll_;
    bool isSaving_ = true;
};

MarkScreen::MarkScreen(Context& context, game::Paper paper, game::SpellingWay way,
                       history::SpellingTest test)
    : context_{context}, paper_{std::move(paper)}, way_{way}, test_{std::move(test)} {
    missed_.questions.clear();
    for (const history::SpellingAnswer& answer : test_.answers) {
        if (!answer.right) {
            missed_.questions.push_back(answer.question);
        }
    }
    if (!missed_.questions.empty()) {
        choices_.push_back(Next::LearnMissed);
    }
    // A few words of a list, or a review, are no test of it.
    missed_.list.clear();
    if (!paper_.list.empty()) {
        choices_.push_back(Next::Test);
    }
    if (test_.mark().right == test_.size) {
        context.events.emplace_back(Chime::Record);
    }
}

Text MarkScreen::labelOf(Next next) const {
    if (next == Next::Test) {
        return isLearning() ? tr("Take the test") : tr("Test again");
    }
    return next == Next::Done ? tr("Done") : tr("Learn the missed words");
}

void MarkScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    if (isKey(stroke, Command::Escape)) {
        context_.goBack();
    } else if (isKey(stroke, Command::Enter)) {
        goOn();
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        choice_.step(isKey(stroke, Command::Left) ? -1 : 1, choices_.size());
    } else {
        scroll_.handle(stroke);
    }
}

void MarkScreen::goOn() {
    const Next next = choices_.at(choice_.index());
    if (next == Next::Done) {
        context_.goBack();
        return;
    }
    context_.events.emplace_back(Chime::MenuChoose);
    context_.screens.replace(next == Next::Test
                                 ? openQuiz(context_, paper_, game::SpellingWay::Test)
                                 : openQuiz(context_, missed_, game::SpellingWay::Learn));
}

void MarkScreen::update() {
    const history::History& stored = context_.trainer.history();
    if (isSaving_ && !stored.isSaving()) {
        isSaving_ = false;
        if (const auto trouble = stored.trouble()) {
            context_.notice.warn(*trouble);
        }
    }
}

std::vector<Text> MarkScreen::remarks() const {
    std::vector<Text> lines;
    if (test_.mark().right == test_.size) {
        lines.push_back(tr("Every word right!"));
    }
    if (!test_.finished()) {
        lines.push_back(trPlural("{count} word was not reached.", "{count} words were not reached.",
                                 test_.size - std::ssize(test_.answers)));
    }
    if (isLearning()) {
        lines.push_back(tr("This was for learning, so the mark is not kept."));
        return lines;
    }
    if (!missed_.questions.empty()) {
        lines.push_back(trPlural("{count} word comes back tomorrow.",
                                 "{count} words come back tomorrow.",
                                 std::ssize(missed_.questions)));
    }
    if (std::ranges::any_of(test_.answers, &history::SpellingAnswer::shown)) {
        lines.push_back(tr("Words were shown and covered, not spoken."));
    }
    return lines;
}

ui::Node MarkScreen::answersCard() const {
    const auto word = [](Text text, Colour colour, double grow) {
        return ui::text(std::move(text), {.size = 24.0, .colour = colour, .face = Face::Typing},
                        {.grow = grow});
    };
    ui::Node wrong = ui::column({.gap = 8.0});
    ui::Node right = ui::wrap({.gap = 14.0});
    for (const history::SpellingAnswer& answer : test_.answers) {
        if (answer.right) {
            right.add(ui::row({.gap = 6.0, .across = ui::Placing::Centre},
                              ui::icon("icon-check", 0.7),
                              word(answer.question.word, palette::kLime, 0.0)));
        } else {
            wrong.add(ui::row({.gap = 10.0, .across = ui::Placing::Centre},
                              ui::icon("icon-cross", 0.7),
                              word(context_.words.legible(answer.typed), palette::kPink, 1.0),
                              word(answer.question.word, palette::kWhite, 1.0)));
        }
    }
    const bool anyWrong = !wrong.children.empty();
    const bool anyRight = !right.children.empty();
    return ui::column(
        {.gap = ui::kCardGap},
        ui::when(anyWrong,
                 ui::card({}, tr("What you typed, and how it is spelt"), {}, std::move(wrong))),
        ui::when(anyRight, ui::card({}, tr("Right first time"), {}, std::move(right))));
}

ui::Node MarkScreen::view() {
    const bool isLarge = context_.typeface.isLarge();
    const SpellingMark mark = test_.mark();
    ui::Node summary = ui::column(
        {.padding = ui::kCardPadding, .gap = 10.0, .fill = palette::kCard},
        ui::text(tr("{right} out of {all}", {{"right", mark.right}, {"all", mark.outOf}}),
                 {.size = 66.0,
                  .colour = palette::kGold,
                  .face = Face::Display,
                  .align = Align::Centre,
                  .oneLine = true}));
    for (Text& remark : remarks()) {
        summary.add(ui::text(std::move(remark), {.align = Align::Centre}));
    }
    ui::Node body;
    if (isLarge) {
        body = ui::scrolling(scroll_, {.grow = 1.0, .gap = ui::kCardGap}, std::move(summary),
                             answersCard());
    } else {
        summary.box.width = {440.0};
        summary.add(ui::portrait(2 * mark.right >= mark.outOf, 1.2));
        body = ui::row({.grow = 1.0, .gap = ui::kCardGap}, std::move(summary),
                       ui::scrolling(scroll_, {.grow = 1.0}, answersCard()));
    }
    std::vector<ui::Button> buttons;
    std::ranges::transform(choices_, std::back_inserter(buttons),
                           [this](Next next) { return ui::Button{.label = labelOf(next)}; });
    std::vector<ui::KeyHint> hints{{Command::Enter, tr("Choose")}, {Command::Escape, tr("Back")}};
    if (scroll_.overflows() && !isLarge) {
        hints.push_back({Command::Up, tr("Scroll")});
    }
    return ui::titledPage(
        paper_.kind == history::SpellingKind::Review ? tr("Review") : tr("Spelling"),
        isLarge ? Text{} : paper_.title,
        ui::column({.gap = ui::kCardGap}, std::move(body),
                   ui::buttonRow(choice_, buttons, ui::ButtonKind::Action, [this] { goOn(); })),
        hints);
}

}  // namespace

std::unique_ptr<Screen> openMark(Context& context, game::Paper paper, game::SpellingWay way,
                                 history::SpellingTest test) {
    return std::make_unique<MarkScreen>(context, std::move(paper), way, std::move(test));
}

}  // namespace qd::screens::spelling
