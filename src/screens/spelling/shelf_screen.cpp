#include "screens/spelling/shelf_screen.hpp"

#include <algorithm>
#include <ranges>

#include "core/errors.hpp"
#include "game/dates.hpp"
#include "game/spelling/review.hpp"
#include "screens/spelling/colours.hpp"
#include "screens/spelling/directions.hpp"
#include "screens/spelling/review_list_screen.hpp"
#include "screens/spelling/screen.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::spelling {
namespace {

history::NoteName lastListNote() {
    return {history::Topic::Spelling, "list"};
}

class ShelfScreen final : public Screen {
public:
    ShelfScreen(Context& context, std::vector<Shelved> shelf);

    std::string_view name() const override { return "spelling_lists"; }
    void shown() override;
    void handle(const Input& input) override;
    ui::Node view() override;

private:
    const Shelved& selected() const { return shelf_.at(menu_.selected()); }
    const history::SpellingTest* lastTestOf(const Shelved& list) const;
    void readSelected();
    void pressButton();
    std::vector<ui::Button> buttons() const;
    ui::Node reviewCard() const;
    ui::Node listCard() const;

    Context& context_;
    std::vector<Shelved> shelf_;
    /// The way from a name to a button crosses other names, which must not take the selection.
    ui::Menu menu_{context_.events, {.pitch = 44.0, .hovers = false}};
    ui::Focus button_{context_.events};
    ui::Scroll scroll_;
    std::optional<std::size_t> read_;
    /// Null for the review, and for a list with a `fault_`.
    std::shared_ptr<const words::WordList> list_;
    Text fault_;
    std::vector<Direction> directions_;
    std::size_t direction_{};
    std::size_t due_{};
};

ShelfScreen::ShelfScreen(Context& context, std::vector<Shelved> shelf)
    : context_{context}, shelf_{std::move(shelf)}, due_{game::wordsDueToday(context)} {
    menu_.setItems(std::vector<ui::MenuItem>(shelf_.size()));
    if (shelf_.size() > 1 && due_ == 0) {
        const auto last =
            std::ranges::find(shelf_.begin() + 1, shelf_.end(),
                              context.trainer.history().note(lastListNote()), &Shelved::name);
        menu_.select(last != shelf_.end() ? static_cast<std::size_t>(last - shelf_.begin()) : 1);
    }
}

const history::SpellingTest* ShelfScreen::lastTestOf(const Shelved& list) const {
    for (const auto& test : std::views::reverse(game::spellingBookOf(context_).tests)) {
        if (test.list == list.name && test.finished()) {
            return &test;
        }
    }
    return nullptr;
}

void ShelfScreen::shown() {
    due_ = game::wordsDueToday(context_);
    std::vector<ui::MenuItem> items;
    for (const Shelved& list : shelf_) {
        ui::MenuItem item{.label = list.label, .choose = [] {}};
        if (list.file.empty()) {
            item.value = due_ > 0 ? trPlural("{count} word", "{count} words",
                                             static_cast<std::int64_t>(due_))
                                  : Text{};
        } else if (const history::SpellingTest* const test = lastTestOf(list)) {
            item.value = tr("{right}/{all}", {{"right", test->mark().right}, {"all", test->size}});
            item.done = test->mark().right == test->size;
        }
        items.push_back(std::move(item));
    }
    menu_.setItems(std::move(items));
    readSelected();
}

void ShelfScreen::readSelected() {
    if (std::exchange(read_, menu_.selected()) == menu_.selected()) {
        return;
    }
    list_.reset();
    fault_.clear();
    directions_.clear();
    direction_ = 0;
    scroll_.reveal(0);
    if (selected().file.empty()) {
        button_.set(0);
        return;
    }
    try {
        list_ = context_.words.load(selected().file);
        directions_ = directionsOf(*list_);
    } catch (const BadInput& cause) {
        fault_ = context_.words.legible(toText(asOneLine(cause.what())));
    }
}

void ShelfScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    if (isKey(stroke, Command::Escape)) {
        context_.goBack();
    } else if (isKey(stroke, Command::Enter)) {
        pressButton();
    } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
        button_.step(isKey(stroke, Command::Left) ? -1 : 1, buttons().size());
    } else if (isKey(stroke, Command::Tab) && directions_.size() > 1) {
        context_.events.emplace_back(Chime::MenuMove);
        direction_ = ui::stepRound(direction_, 1, directions_.size());
    } else if (isKey(stroke, Command::Tab)) {
        scroll_.turnPage();
    } else if (shelf_.size() == 1) {
        scroll_.handle(stroke);
    } else {
        menu_.handle(stroke);
    }
    readSelected();
}

void ShelfScreen::pressButton() {
    readSelected();
    context_.events.emplace_back(fault_.empty() ? Chime::MenuChoose : Chime::Refuse);
    if (selected().file.empty()) {
        context_.screens.push(due_ > 0 && button_.index() == 0 ? openReview(context_)
                                                               : openReviewList(context_));
    } else if (list_) {
        game::RunRequest request = context_.flags;
        request.mode = Mode::Spelling;
        request.words = selected().file;
        request.text.reset();
        request.split.reset();
        request.column = directions_.at(direction_).column;
        request.spelling = {.clue = directions_.at(direction_).clue,
                            .way = static_cast<game::SpellingWay>(button_.index())};
        context_.screens.push(start(context_, request));
        context_.trainer.history().setNote(lastListNote(), selected().name);
    }
}

/// For a list, in the order of `SpellingWay`.
std::vector<ui::Button> ShelfScreen::buttons() const {
    std::vector<ui::Button> all{{tr("Learn"), tr("Look, cover, type, check")},
                                {tr("Practise"), tr("A run, with the words spoken")},
                                {tr("Test"), tr("From memory, for a mark")}};
    if (selected().file.empty()) {
        all = {{tr("Review"), tr("The words that are due today")},
               {tr("See the words"), tr("And take any out of review")}};
        all.erase(all.begin(), all.begin() + (due_ > 0 ? 0 : 1));
    }
    for (ui::Button& button : all) {
        button.purpose = context_.typeface.isLarge() ? Text{} : button.purpose;
    }
    return all;
}

ui::Node ShelfScreen::reviewCard() const {
    const Text due = status(context_);
    return ui::card(
        {.grow = 1.0}, tr("Review"), {},
        ui::column({.gap = 12.0},
                   ui::text(due.empty() ? tr("Nothing is due today") : due,
                            {.size = 30.0, .colour = palette::kGold}),
                   ui::when(!context_.typeface.isLarge(),
                            ui::text(tr("A word that you miss comes back the next day. Each time "
                                        "that you get it right, it waits twice as long."))),
                   ui::portrait(due.empty())));
}

ui::Node ShelfScreen::listCard() const {
    if (!list_) {
        return ui::card({.grow = 1.0}, tr("This list cannot be used"), {}, ui::text(fault_));
    }
    constexpr std::size_t kMostPreviewed = 30;
    ui::Node words = ui::wrap({.gap = 10.0});
    for (const Text& entry : list_->entries | std::views::take(kMostPreviewed)) {
        words.add(ui::text(entry, {.size = 22.0, .colour = kInk, .face = Face::Typing},
                           {.padding = {14.0, 8.0}, .fill = rgb(0xF7CB84), .radius = 7.0}));
    }
    ui::Node body = ui::column({.gap = 14.0});
    if (directions_.size() > 1) {
        body.add(ui::keyHints(
            {{Command::Tab, context_.words.legible(directions_.at(direction_).label)}}));
    }
    body.add(std::move(words));
    if (const history::SpellingTest* const test = lastTestOf(selected())) {
        body.add(ui::text(
            tr("Last test: {right} out of {all}, on {date}", {{"right", test->mark().right},
                                                              {"all", test->size},
                                                              {"date", game::dateText(test->day)}}),
            {.colour = palette::kSky}));
    }
    body.add(ui::portrait(false));
    return ui::card(
        {.grow = 1.0}, selected().label,
        ui::caption(trPlural("{count} word", "{count} words", std::ssize(list_->entries))),
        std::move(body));
}

ui::Node ShelfScreen::view() {
    const std::vector<ui::Button> all = buttons();
    button_.set(std::min(button_.index(), all.size() - 1));
    std::vector<ui::KeyHint> hints{{Command::Enter, all.at(button_.index()).label}};
    if (!context_.typeface.isLarge()) {
        if (shelf_.size() > 1) {
            hints.push_back({Command::Up, tr("List")});
        }
        hints.push_back({Command::Left, tr("What to do")});
    }
    if (scroll_.overflows() && directions_.size() <= 1) {
        hints.push_back({Command::Tab, tr("Show more")});
    }
    hints.push_back({Command::Escape, tr("Back")});
    return ui::titledPage(
        tr("Spelling"), {},
        ui::row({.gap = ui::kCardGap},
                ui::when(shelf_.size() > 1, ui::column({.width = {330.0, 110.0}}, menu_.view())),
                ui::column({.grow = 1.0, .gap = ui::kCardGap},
                           ui::scrolling(scroll_, {.grow = 1.0},
                                         selected().file.empty() ? reviewCard() : listCard()),
                           ui::buttonRow(
                               button_, all,
                               fault_.empty() ? ui::ButtonKind::Action : ui::ButtonKind::Disabled,
                               [this] { pressButton(); }))),
        hints);
}

}  // namespace

std::unique_ptr<Screen> openShelf(Context& context, std::vector<Shelved> shelf) {
    return std::make_unique<ShelfScreen>(context, std::move(shelf));
}

}  // namespace qd::screens::spelling
