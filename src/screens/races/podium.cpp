#include <algorithm>
#include <cmath>
#include <utility>

#include "screens/races/meeting.hpp"
#include "screens/races/parts.hpp"
#include "screens/races/screen.hpp"

namespace qd::screens::races {
namespace {

/// Fingers run on for a moment after a race ends.
constexpr Seconds kDeafAfterRace = 700ms;
constexpr Seconds kConfettiTime = 5s;
constexpr Seconds kPhotoFinish{0.3};

void drawConfetti(ui::Page& page, Rect area, Seconds age) {
    Random random{Seed{3}};
    for (std::size_t piece = 0; piece < 48; ++piece) {
        const double fall = (age.count() - random.between(0.0, 2.0)) * random.between(0.35, 0.6);
        const double turn = age.count() * random.between(3.0, 8.0);
        const Vec2 place{area.left + area.width * random.between(0.04, 0.96) + 8.0 * std::sin(turn),
                         area.top + area.height * fall};
        if (fall > 0.02 && fall < 0.97) {
            const Vec2 along = direction(Radians{turn}) * 6.0;
            const Vec2 across = normalOf(along) * 0.5;
            page.widgets.emplace_back(
                Polygon{{place + along, place + across, place - along, place - across},
                        colourOf(piece),
                        colourOf(piece)});
        }
    }
}

class PodiumScreen final : public Screen {
public:
    PodiumScreen(Context& context, Outcome outcome)
        : context_{context}, outcome_{std::move(outcome)}, order_{orderOf(places())} {
        if (outcome_.meeting) {
            outcome_.meeting->refreshSpeed();
        }
        if (const auto own = outcome_.start.own) {
            position_ = static_cast<int>(std::ranges::find(order_, *own) - order_.begin()) + 1;
            scroll_.reveal(static_cast<std::size_t>(position_) - 1);
        }
    }

    std::string_view name() const override { return "podium"; }
    std::string_view music() const override { return "results"; }

    Activity activity() const override {
        const Seconds moves = context_.settings.reducedMotion ? kDeafAfterRace : kConfettiTime;
        return age_ < moves ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        if (age_ < kDeafAfterRace) {
            return;
        }
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (!isKey(input.stroke, Command::Enter)) {
            scroll_.handle(input.stroke);
        } else if (!outcome_.meeting) {
            game::RunRequest request = outcome_.request;
            request.race.cup = outcome_.isNewCup ? std::nullopt : outcome_.cup;
            context_.screens.replace(start(context_, request));
        } else if (outcome_.meeting->isHost()) {
            outcome_.meeting->callRace();
        }
    }

    void update() override {
        if (age_ < kDeafAfterRace && age_ + kTick >= kDeafAfterRace && outcome_.isNewCup) {
            context_.events.emplace_back(Chime::Record);
        }
        age_ += kTick;
        if (!outcome_.meeting) {
            return;
        }
        if (const auto parting = outcome_.meeting->room().view().parting; parting != parting_) {
            parting_ = parting;
            context_.events.emplace_back(ViewChanged{});
        }
        if (auto race = outcome_.meeting->enterNewRace()) {
            context_.screens.replace(std::move(race));
        }
    }

    ui::Node view() override {
        std::vector<ui::KeyHint> hints;
        if (!outcome_.meeting || outcome_.meeting->isHost()) {
            const bool climbs = outcome_.isNewCup && outcome_.cup != game::kCupSpecs.size() - 1;
            hints.push_back({Command::Enter, climbs ? tr("Next cup") : tr("Rematch")});
        }
        if (scroll_.overflows()) {
            hints.push_back({Command::Up, tr("More")});
        }
        hints.push_back({Command::Escape, tr("Back")});
        const bool hasWinner = !outcome_.standings.isUnjudged && places()[order_.front()].finish;
        return ui::titledPage(
            headline(), remark(),
            ui::row({.gap = 20.0}, ui::when(!context_.typeface.isLarge() && hasWinner, stand()),
                    table()),
            hints);
    }

private:
    const std::vector<race::Place>& places() const { return outcome_.standings.places; }

    Text headline() const {
        const auto own = outcome_.start.own;
        if (outcome_.standings.isUnjudged) {
            return own && places()[*own].finish ? tr("Finished!") : tr("Race over");
        }
        if (own && places()[*own].finish) {
            return position_ == 1 ? tr("You win!")
                                  : tr("You came {place}", {{"place", ordinal(position_)}});
        }
        return places()[order_.front()].finish
                   ? tr("{name} wins!", {{"name", outcome_.start.racers[order_.front()].name}})
                   : tr("Race over");
    }

    Text remark() const {
        if (outcome_.meeting && !outcome_.meeting->isHost()) {
            return parting_ ? tr(explain(*parting_)) : tr("Stay here for a rematch");
        }
        const auto second = order_.size() > 1 ? places()[order_[1]].finish : std::nullopt;
        const auto first = places()[order_.front()].finish;
        if (first && second && *second - *first < kPhotoFinish) {
            return tr("A photo finish!");
        }
        return outcome_.meeting ? outcome_.meeting->invitation() : Text{};
    }

    std::optional<ui::Node> prize() const {
        if (!outcome_.cup) {
            return std::nullopt;
        }
        const game::CupSpec& cup = game::kCupSpecs.at(*outcome_.cup);
        const bool won = position_ == 1 && places().front().finish;
        const Argument title{"cup", tr(cup.title)};
        return ui::row({.gap = 14.0, .across = ui::Placing::Centre, .along = ui::Placing::Centre},
                       cupPicture(cup, won, {.width = {84.0}, .height = {84.0}}),
                       ui::text(won ? tr("{cup}: yours!", {title})
                                    : tr("{cup}: come first to win it", {title}),
                                {24.0, won ? palette::kGold : palette::kMuted}));
    }

    ui::Node stand() const {
        return ui::stack(
            {.width = {500.0}, .fill = palette::kCard},
            ui::column({.padding = {18.0, 14.0}, .gap = 6.0}, prize(),
                       ui::picture({.grow = 1.0},
                                   [this](ui::Page& page, Rect area) { drawSteps(page, area); })),
            ui::picture({}, [this](ui::Page& page, Rect area) {
                if (!context_.settings.reducedMotion) {
                    drawConfetti(page, area, age_);
                }
            }));
    }

    void drawSteps(ui::Page& page, Rect area) const {
        constexpr std::array kColumns{1.0, 0.0, 2.0};
        constexpr std::array kMetals{palette::kGold, rgb(0xCDD6F0), rgb(0xE8975A)};
        const double width = area.width / 3.0;
        for (std::size_t step = 0; step < std::min(order_.size(), kColumns.size()); ++step) {
            const race::Racer& racer = outcome_.start.racers[order_[step]];
            const double height = area.height * (0.42 - 0.085 * static_cast<double>(step));
            const Rect block{area.left + width * kColumns.at(step) + 3.0, area.bottom() - height,
                             width - 6.0, height};
            const double x = block.centre().x;
            page.widgets.emplace_back(Panel{block, kMetals.at(step), {}, 10.0});
            if (!places()[order_[step]].finish) {
                continue;
            }
            page.widgets.emplace_back(
                Icon{portraitOf(racer.runner, step == 0 ? "portrait-cheer" : "portrait-idle"),
                     {x, block.top + 2.0},
                     std::min(0.8, area.height / 470.0),
                     {},
                     racer.isGhost ? rgb(0xA8C0FF) : palette::kWhite,
                     step == 2});
            page.widgets.emplace_back(Label{ui::number(static_cast<double>(step) + 1.0),
                                            {x, block.top + 32.0},
                                            50.0,
                                            palette::kOutline,
                                            Face::Display,
                                            Align::Centre});
            page.widgets.emplace_back(Label{racer.name,
                                            {x, block.top + 72.0},
                                            22.0,
                                            palette::kOutline,
                                            Face::Label,
                                            Align::Centre,
                                            block.width - 14.0});
        }
    }

    ui::Nodes cells(const std::array<Text, 3>& texts, ui::TextStyle style) const {
        constexpr std::array kWidths{74.0, 88.0, 92.0};
        style.align = Align::Right;
        ui::Nodes row;
        for (std::size_t cell = 0; cell < (outcome_.start.leg.heat.handicap ? 3U : 2U); ++cell) {
            row.push_back(ui::text(texts.at(cell), style, {.width = ui::scaled(kWidths.at(cell))}));
        }
        return row;
    }

    ui::Node rowOf(std::size_t position) const {
        const std::size_t index = order_[position];
        const race::Racer& racer = outcome_.start.racers[index];
        const race::Place& place = places()[index];
        const auto gain = std::llround(place.overUsual.value);
        Text time = place.left ? tr("out") : ui::percent(std::floor(place.share * 100.0));
        Text overUsual;
        if (place.finish) {
            time = tr("{seconds} s", {{"seconds", ui::number(place.finish->count(), 2)}});
            overUsual = racer.usual ? (gain < 0 ? U"−" : U"+") +
                                          ui::percent(static_cast<double>(std::abs(gain)))
                                    : Text{};
        }
        const bool isOwn = index == outcome_.start.own;
        const bool isCrowded = order_.size() > 7;
        return ui::row(
            {.padding = {10.0, isCrowded ? 2.0 : 8.0},
             .gap = 8.0,
             .across = ui::Placing::Centre,
             .fill = palette::kPanel,
             .border = isOwn ? palette::kGold : Colour{},
             .radius = 10.0},
            ui::text(ui::number(static_cast<double>(position) + 1.0),
                     {22.0, palette::kGold, Face::Display, Align::Right},
                     {.width = ui::scaled(30.0)}),
            faceOf(racer.runner, colourOf(index), {isCrowded ? 20.0 : 36.0, 12.0}),
            ui::text(racer.name, {.size = 22.0, .oneLine = true}, {.width = {60.0}, .grow = 1.0}),
            cells({ui::number(place.wpm.value), time, overUsual},
                  {.size = 20.0,
                   .colour = place.finish ? palette::kWhite : palette::kMuted,
                   .oneLine = true}));
    }

    ui::Node table() {
        ui::Node rows = ui::scrolling(scroll_, {.grow = 1.0, .gap = 4.0});
        for (std::size_t position = 0; position < order_.size(); ++position) {
            rows.add(rowOf(position));
        }
        // TRANSLATORS: heads a narrow column of figures such as +8%: how far above their usual
        // speed.
        const Text usual = tr("vs usual");
        return ui::column(
            {.grow = 1.0, .padding = {14.0, 12.0}, .gap = 6.0, .fill = palette::kCard},
            ui::row({.padding = {scroll_.overflows() ? 22.0 : 10.0, 0.0}, .gap = 8.0}, ui::space(),
                    cells({tr("wpm"), tr("time"), usual}, ui::kCaption)),
            std::move(rows));
    }

    Context& context_;
    Outcome outcome_;
    std::vector<std::size_t> order_;
    /// The player's, from 1. Zero for someone who watched.
    int position_{};
    std::optional<race::Parting> parting_;
    ui::Scroll scroll_;
    Seconds age_{};
};

}  // namespace

std::unique_ptr<Screen> openPodium(Context& context, Outcome outcome) {
    return std::make_unique<PodiumScreen>(context, std::move(outcome));
}

}  // namespace qd::screens::races
