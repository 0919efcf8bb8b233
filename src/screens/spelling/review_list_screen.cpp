#include "screens/spelling/review_list_screen.hpp"

#include "game/spelling/review.hpp"

namespace qd::screens::spelling {
namespace {

class ReviewListScreen final : public Screen {
public:
    explicit ReviewListScreen(Context& context) : context_{context} { listCards(); }

    std::string_view name() const override { return "spelling_review"; }
    void handle(const Input& input) override;
    ui::Node view() override;

private:
    void listCards();

    Context& context_;
    std::vector<game::ReviewCard> cards_;
    /// The way to the key's hint crosses other words, which must not take the selection.
    ui::Menu menu_{context_.events, {.pitch = 46.0, .hovers = false}};
};

void ReviewListScreen::listCards() {
    cards_ = game::reviewCards(game::spellingBookOf(context_));
    std::vector<ui::MenuItem> items;
    for (const game::ReviewCard& card : cards_) {
        const auto days = (card.due - std::chrono::sys_days{context_.today()}).count();
        const history::Question& question = card.question;
        const Text label =
            question.clue.empty() ? question.word : question.clue + U" → " + question.word;
        items.push_back(
            {.label = context_.words.legible(label),
             .value = days <= 0 ? tr("today") : trPlural("in {count} day", "in {count} days", days),
             .choose = [] {}});
    }
    menu_.setItems(std::move(items));
}

void ReviewListScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    if (isKey(stroke, Command::Escape)) {
        context_.goBack();
    } else if (!cards_.empty() &&
               (isKey(stroke, Command::Delete) || isKey(stroke, Command::Backspace))) {
        const game::ReviewCard card = cards_.at(menu_.selected());
        game::takeOutOfReview(context_, card);
        context_.events.emplace_back(Chime::MirrorTake);
        context_.notice.show(tr("“{word}” is out of review, unless it is missed again.",
                                {{"word", card.question.word}}));
        listCards();
    } else {
        menu_.handle(stroke);
    }
}

ui::Node ReviewListScreen::view() {
    std::vector<ui::KeyHint> hints{{Command::Escape, tr("Back")}};
    if (cards_.empty()) {
        return ui::titledPage(
            tr("Review"), {},
            ui::emptyNote(
                tr("There is nothing to review. A word that is missed in a test comes here.")),
            hints);
    }
    hints.insert(hints.begin(), {Command::Delete, tr("Take it out of review")});
    return ui::titledPage(tr("Review"),
                          trPlural("{count} word", "{count} words", std::ssize(cards_)),
                          menu_.view(), hints);
}

}  // namespace

std::unique_ptr<Screen> openReviewList(Context& context) {
    return std::make_unique<ReviewListScreen>(context);
}

}  // namespace qd::screens::spelling
