#include "screens/map/ending_screen.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "scene/world_view.hpp"
#include "screens/map/credits.hpp"
#include "screens/map/island.hpp"
#include "screens/map/route.hpp"

namespace qd::screens::map {
namespace {

constexpr Seconds kWordRain = 11s;
/// The island is grey at first, and has its colours back after this long.
constexpr Seconds kWashing = 6s;
constexpr Seconds kWordFall = 3s;
/// The credits stand still for this long before they roll.
constexpr Seconds kBeforeRolling = 2s;
/// In page units a second.
constexpr double kRollingSpeed = 62.0;

constexpr std::array kRainWords{
    message("hello"),  message("giggle"), message("pancake"), message("puddle"), message("friend"),
    message("wobble"), message("story"),  message("hooray"),  message("bubble"), message("please"),
    message("moon"),   message("jelly"),  message("sing"),    message("sunny"),  message("thanks"),
    message("picnic"), message("zoom")};
constexpr std::array kRainColours{palette::kGold, palette::kWhite, palette::kLime, rgb(0xFFB8D2),
                                  rgb(0xB8F4FF)};
/// Two words at a time fall down each lane, which ends at this height on the island.
constexpr std::array kRainLandings{420.0, 330.0, 366.0, 300.0, 360.0, 330.0, 430.0};
constexpr double kRainLane = 126.0;

class EndingScreen final : public Screen {
public:
    explicit EndingScreen(Context& context)
        : context_{context}, credits_{creditLines(context.zones)} {}

    std::string_view name() const override { return rollsCredits() ? "credits" : "ending"; }
    std::string_view music() const override { return "credits"; }
    Activity activity() const override { return Activity::Animating; }
    std::optional<Stroke> suggestion() const override { return Command::Escape; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Enter) && !rollsCredits()) {
            context_.events.emplace_back(Chime::MenuChoose);
            moveOnTo(kWordRain);
        } else if (isKey(input.stroke, Command::Enter) || isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (scroll_.handle(input.stroke)) {
            steered_ = true;
        }
    }

    void update() override {
        moveOnTo(age_ + kTick);
        if (age_ > kWordRain + kBeforeRolling && !steered_ && !isCalm()) {
            scroll_.moveBy(kRollingSpeed * kTick.count());
        }
    }

    ui::Node view() override {
        constexpr ui::Box kKeys{.padding = {14.0, 8.0}, .fill = palette::kPanel};
        const ui::Node island =
            ui::picture({.grow = 1.0}, [this](ui::Page& page, Rect area) { draw(page, area); });
        if (!rollsCredits()) {
            return ui::column({.padding = {24.0, 14.0}, .gap = 8.0}, island,
                              ui::banner(tr("The words are home!"), 58.0, palette::kGold),
                              ui::row({.along = ui::Placing::Centre},
                                      ui::keyHints({{Command::Enter, tr("Credits")},
                                                    {Command::Escape, tr("Skip")}},
                                                   kKeys)));
        }
        return ui::row(
            {.padding = {24.0, 14.0}, .gap = 16.0},
            ui::column(
                {.grow = 1.0, .gap = 8.0}, island, ui::banner(tr("The end"), 58.0, palette::kGold),
                ui::row(
                    {.along = ui::Placing::Centre},
                    ui::keyHints({{Command::Enter, tr("Map")}, {Command::Up, tr("Read")}}, kKeys))),
            ui::column({.width = {160.0, 260.0},
                        .padding = {18.0, 16.0},
                        .fill = palette::kPanel,
                        .border = palette::kEdge,
                        .radius = 20.0},
                       ui::scrolling(scroll_, {.grow = 1.0, .gap = 14.0}, credits_)));
    }

    void describe(Scene& scene) const override {
        describeSea(scene.widgets, framing_, context_.windowSize, isCalm() ? 0s : age_);
    }

private:
    bool rollsCredits() const { return age_ >= kWordRain; }
    bool isCalm() const { return context_.settings.reducedMotion; }

    void moveOnTo(Seconds age) {
        if (std::exchange(age_, age) < kWordRain && rollsCredits()) {
            context_.events.emplace_back(ScreenShown{std::string{name()}});
        }
    }

    void draw(ui::Page& page, Rect area) {
        framing_ = Framing::within(area);
        // The ink goes in the order that the player met it.
        const double washed = isCalm() ? 2.0 * kStops : kStops * (age_ / kWashing);
        std::vector<double> grey;
        for (std::size_t stop = 0; stop < kStops; stop += kStopsInZone) {
            grey.push_back(1.0 - smoothStep((washed - static_cast<double>(stop)) / kStopsInZone));
        }
        describeLand(page.widgets, framing_, grey);
        for (std::size_t stop = 0; stop < kStops; ++stop) {
            describeBlot(page.widgets, framing_, stop,
                         1.0 - smoothStep((washed - static_cast<double>(stop)) / 2.0));
        }
        if (!rollsCredits()) {
            describeRain(page.widgets);
        }
        for (std::size_t index = 0; index < namesOf(Runner{}).size(); ++index) {
            const auto place = static_cast<double>(index);
            const double hop = isCalm() ? 0.0 : std::abs(std::sin(age_ / 190ms + place));
            page.widgets.emplace_back(
                Icon{.sprite = portraitOf(static_cast<Runner>(index), "portrait-cheer"),
                     .place = framing_({286.0 + 140.0 * place, 530.0 - 14.0 * hop}),
                     .scale = 0.62 * framing_.scale,
                     .mirrored = index > 1});
        }
    }

    void describeRain(Widgets& widgets) const {
        const double scale = framing_.scale;
        for (std::size_t drop = 0; drop < 2 * kRainLandings.size(); ++drop) {
            const std::size_t lane = drop / 2;
            const auto across = static_cast<double>(lane);
            const double falls = (isCalm() ? 0.2 : age_ / kWordFall) + across * 0.19 +
                                 0.5 * static_cast<double>(drop % 2);
            const double share = falls - std::floor(falls);
            const std::size_t turn =
                static_cast<std::size_t>(falls) * 2 * kRainLandings.size() + drop;
            const double fall = std::min(1.0, share / 0.8);
            const Vec2 place =
                framing_({114.0 + kRainLane * across, mix(34.0, kRainLandings.at(lane), fall)});
            const double burst = std::max(0.0, (share - 0.8) / 0.2);
            const Colour colour = kRainColours.at(turn % kRainColours.size());
            if (burst == 0.0) {
                widgets.emplace_back(Label{tr(kRainWords.at(turn % kRainWords.size())), place,
                                           30.0 * scale, colour.faded(share * 10.0), Face::Typing,
                                           Align::Centre, (kRainLane - 8.0) * scale, true});
                continue;
            }
            for (int star = 0; star < 6; ++star) {
                widgets.emplace_back(
                    Icon{.sprite = "icon-star",
                         .place = place + direction(degrees(60.0 * star)) * (52.0 * burst * scale),
                         .scale = 0.8 * (1.0 - burst * burst) * scale});
            }
        }
    }

    Context& context_;
    ui::Nodes credits_;
    ui::Scroll scroll_;
    Framing framing_;
    Seconds age_{};
    /// The player has scrolled, and the credits no longer roll by themselves.
    bool steered_ = false;
};

}  // namespace

std::unique_ptr<Screen> openEnding(Context& context) {
    return std::make_unique<EndingScreen>(context);
}

}  // namespace qd::screens::map
