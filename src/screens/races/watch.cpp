#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "game/classroom/names.hpp"
#include "screens/races/meeting.hpp"
#include "screens/races/parts.hpp"

namespace qd::screens::races {
namespace {

constexpr std::size_t kMostLanesInColumn = 11;
constexpr Seconds kFinishShown{1.0};

/// Every racer has a lane, in the order of their names, so that a child can find theirs from the
/// back of the room.
class WatchScreen final : public Screen {
public:
    WatchScreen(Context& context, Racing racing, std::shared_ptr<Meeting> meeting)
        : context_{context}, racing_{std::move(racing)}, meeting_{std::move(meeting)} {
        std::iota(lanes_.begin(), lanes_.end(), 0);
        std::ranges::sort(lanes_, {}, [this](std::size_t racer) {
            return game::plainName(racing_.start().racers[racer].name);
        });
    }

    std::string_view name() const override { return "watch"; }
    Activity activity() const override { return Activity::Animating; }
    bool isShared() const override { return true; }
    bool isWaiting() const override { return true; }
    std::string_view music() const override { return racing_.hasBegun() ? "rush" : ""; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(input.stroke, Command::Delete) && meeting_->isHost()) {
            meeting_->room().order(&race::Host::callOffRace);
        }
    }

    void update() override {
        racing_.countDown();
        for (auto ticks = racing_.hasBegun() ? racing_.ticksMissed() + 1 : 0; ticks > 0; --ticks) {
            racing_.tick();
            racing_.follow(nullptr);
        }
        const race::RunningOrder& order = racing_.order();
        if (order.isHome(order.order().front()) && !std::exchange(cheered_, true)) {
            context_.events.emplace_back(Chime::Cheer);
        }
        overFor_ += racing_.standings().isFinal ? kTick : 0s;
        if (overFor_ >= kFinishShown) {
            context_.screens.replace(openPodium(
                context_, {meeting_->request, racing_.start(), racing_.standings(), meeting_}));
        }
    }

    ui::Node view() override {
        std::vector<ui::KeyHint> hints{{Command::Escape, tr("Back")}};
        if (meeting_->isHost()) {
            hints.push_back({Command::Delete, tr("End the race now")});
        }
        ui::Node lanes = ui::picture({}, [this](ui::Page& page, Rect area) { draw(page, area); });
        if (const Text call = racing_.call().first; !racing_.hasBegun() && call.size() == 1) {
            // Large enough for a whole class to count along.
            lanes = ui::picture({}, [call](ui::Page& page, Rect area) {
                page.widgets.emplace_back(Label{call, area.centre(), 360.0, palette::kGold,
                                                Face::Display, Align::Centre});
            });
        }
        return ui::titledPage(headline(), meeting_->invitation(), std::move(lanes), hints);
    }

private:
    Text headline() const {
        const race::Standings& standings = racing_.standings();
        const std::size_t first = racing_.order().order().front();
        const Argument leader{"name", racing_.start().racers[first].name};
        if (!racing_.hasBegun()) {
            return tr("GET READY");
        }
        if (!racing_.order().isHome(first)) {
            return racing_.now() > 3s ? tr("{name} leads", {leader}) : tr("GO!");
        }
        const Seconds left = standings.end.value_or(0s) - racing_.now();
        return left > 0s && left < 15s && !standings.isFinal
                   ? tr("The race ends in {seconds} s",
                        {{"seconds", std::llround(std::ceil(left.count()))}})
                   : tr("{name} wins!", {leader});
    }

    void draw(ui::Page& page, Rect area) const {
        constexpr double kBetweenColumns = 18.0;
        const std::size_t racers = racing_.start().racers.size();
        const std::size_t columns = racers > kMostLanesInColumn ? 2 : 1;
        const std::size_t rows = (racers + columns - 1) / columns;
        const double width = (area.width + kBetweenColumns) / static_cast<double>(columns);
        const double height = std::min(area.height / static_cast<double>(rows), 120.0);
        const auto laneOf = [&](std::size_t racer) {
            const std::size_t column = racer / rows;
            return Rect{area.left + width * static_cast<double>(column),
                        area.top + height * static_cast<double>(racer % rows),
                        width - kBetweenColumns, height - 2.0};
        };
        for (std::size_t racer = 0; racer < racers; ++racer) {
            drawLane(page, lanes_[racer], laneOf(racer));
        }
    }

    void drawLane(ui::Page& page, std::size_t index, Rect lane) const {
        const race::Racer& racer = racing_.start().racers[index];
        const race::RunningOrder& order = racing_.order();
        const bool left = racing_.standings().places[index].left;
        const Colour colour = left ? palette::kEdge : colourOf(index);
        const double size = std::min(lane.height * 0.78, 40.0);
        const double y = lane.centre().y;
        const double nameRoom = size * 5.6;
        const double placeRoom = size * 2.5;
        const double side = std::min(lane.height * 1.12, 100.0);
        const double from = lane.left + nameRoom + side / 2.0;
        const double to = lane.right() - placeRoom - side / 2.0;
        const double x = mix(from, to, order.shareOf(index));
        const double bar = lane.height * 0.3;

        Widgets& widgets = page.widgets;
        widgets.emplace_back(Panel{.area = lane, .fill = palette::kCard, .radius = 6.0});
        widgets.emplace_back(Panel{
            {from - bar, y - bar / 2.0, to - from + bar, bar}, palette::kPanel, {}, bar / 2.0});
        widgets.emplace_back(
            Panel{{from - bar, y - bar / 2.0, x - from + bar, bar}, colour, {}, bar / 2.0});
        widgets.emplace_back(
            Line{{{to, lane.top + 2.0}, {to, lane.bottom() - 2.0}}, palette::kWhite, 3.0, true});
        widgets.emplace_back(Label{racer.name,
                                   {lane.left + 10.0, y},
                                   size,
                                   left ? palette::kMuted : palette::kWhite,
                                   Face::Label,
                                   Align::Left,
                                   nameRoom - 16.0});
        if (left || racing_.now() > 3s) {
            const Colour ink = order.isHome(index) ? palette::kGold : palette::kMuted;
            // TRANSLATORS: in place of "2nd", for a racer who has left. Keep it short.
            widgets.emplace_back(Label{left ? tr("out") : ordinal(order.positionOf(index)),
                                       {lane.right() - 10.0, y},
                                       size,
                                       ink,
                                       Face::Display,
                                       Align::Right,
                                       placeRoom - 12.0});
        }
        const bool runs =
            racing_.hasBegun() && !left && !order.isHome(index) && !context_.settings.reducedMotion;
        const double bob =
            runs ? std::sin(racing_.now().count() * 12.0 + static_cast<double>(index)) : 0.0;
        charts::drawFace(page, racer.runner, colour, {x, y + bob * lane.height * 0.04}, side);
    }

    Context& context_;
    Racing racing_;
    std::shared_ptr<Meeting> meeting_;
    std::vector<std::size_t> lanes_ = std::vector<std::size_t>(racing_.start().racers.size());
    Seconds overFor_{};
    bool cheered_ = false;
};

}  // namespace

std::unique_ptr<Screen> openWatch(Context& context, Racing racing,
                                  std::shared_ptr<Meeting> meeting) {
    return std::make_unique<WatchScreen>(context, std::move(racing), std::move(meeting));
}

}  // namespace qd::screens::races
