#include "screens/play/pause.hpp"

#include "ui/parts.hpp"

namespace qd::screens::play {
namespace {

/// With more, the cards stand in two columns.
constexpr std::size_t kHeldCardsInColumn = 4;
constexpr double kHeldCardWidth = 340.0;

ui::Box pausePanel(ui::Length width, double gap) {
    return {.width = width,
            .padding = {24.0, 22.0},
            .gap = gap,
            .fill = palette::kPanel,
            .border = palette::kEdge,
            .radius = 20.0};
}

ui::Node heldCard(const run::CardSpec& card) {
    return ui::row(
        {.width = ui::scaled(kHeldCardWidth), .gap = 12.0, .across = ui::Placing::Centre},
        ui::cardIcon(card.name, 64.0),
        ui::column({.grow = 1.0, .gap = 3.0},
                   ui::text(tr(card.word), {20.0, palette::kGold, Face::Typing}),
                   ui::text(tr(card.text), {.size = 18.0})));
}

ui::Node heldCards(const run::Hand& hand, ui::Scroll& scroll) {
    ui::Node cards = ui::wrap({.gap = 12.0});
    for (const run::CardSpec* card : hand.cards()) {
        cards.add(heldCard(*card));
    }
    const double columns = hand.cards().size() > kHeldCardsInColumn ? 2.0 : 1.0;
    return ui::column(pausePanel({80.0, columns * kHeldCardWidth}, 12.0),
                      ui::caption(tr("YOUR CARDS")),
                      ui::scrolling(scroll, {.grow = 1.0}, std::move(cards)),
                      ui::when(scroll.overflows(), ui::keyHints({{Command::Tab, tr("More")}})));
}

}  // namespace

Text pauseWarning(const history::PlayedRun& run, int pauses) {
    if (run.practice || run.isAct) {
        return {};
    }
    if (run.laterTry) {
        return tr("Only the day's first try counts.");
    }
    if (pauses > history::kMostPauses) {
        return tr("Too many pauses: this run sets no record.");
    }
    if (pauses == history::kMostPauses) {
        return tr("One more pause, and this run sets no record.");
    }
    return run.daily ? tr("This is today's try that counts.") : Text{};
}

ui::Node pauseView(ui::Node menu, const Text& warning, const run::Hand& hand, ui::Scroll& scroll) {
    ui::Node panel = ui::column(
        pausePanel({200.0, 200.0}, 14.0),
        ui::text(tr("PAUSED"), {.size = 46.0,
                                .colour = palette::kGold,
                                .face = Face::Display,
                                .align = Align::Centre,
                                .oneLine = true}),
        std::move(menu),
        ui::when(!warning.empty(),
                 ui::text(warning, {18.0, palette::kOrange, Face::Label, Align::Centre})));
    // It keeps clear of the ribbon, which shows the word to go on with.
    return ui::column(
        {.padding = {24.0, 86.0}},
        ui::row({.gap = ui::kCardGap, .across = ui::Placing::Start, .along = ui::Placing::Centre},
                std::move(panel), ui::when(!hand.cards().empty(), heldCards(hand, scroll))),
        ui::space({.height = {100.0}}));
}

}  // namespace qd::screens::play
