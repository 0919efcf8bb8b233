#include "screens/map/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/modes/spec.hpp"
#include "scene/world_view.hpp"
#include "screens/charts/rewards.hpp"
#include "screens/map/act_card.hpp"
#include "screens/map/footer.hpp"
#include "screens/map/island.hpp"
#include "screens/map/missions_screen.hpp"
#include "screens/map/route.hpp"
#include "screens/map/wardrobe_screen.hpp"
#include "screens/start_mode.hpp"

namespace qd::screens::map {
namespace {

/// In stops a second. A long way is covered faster.
constexpr double kWalkingSpeed = 2.6;
/// Back from a level that he has won, he cheers while its blot shrinks away.
constexpr Seconds kWiping = 900ms;

std::optional<std::size_t> stopNamed(const Context& context, const game::RunRequest& request) {
    const auto found = std::ranges::find_if(
        context.acts, [&request](const auto& act) { return act->name == request.act; });
    if (found == context.acts.end()) {
        return std::nullopt;
    }
    return static_cast<std::size_t>(found - context.acts.begin());
}

std::optional<Vec2> wayOf(const Stroke& stroke) {
    constexpr std::array kWays{
        std::pair{Command::Left, Vec2{-1.0, 0.0}}, std::pair{Command::Right, Vec2{1.0, 0.0}},
        std::pair{Command::Up, Vec2{0.0, -1.0}}, std::pair{Command::Down, Vec2{0.0, 1.0}}};
    for (const auto& [key, way] : kWays) {
        if (isKey(stroke, key)) {
            return way;
        }
    }
    return std::nullopt;
}

class MapScreen final : public Screen {
public:
    MapScreen(Context& context, game::RunRequest request)
        : context_{context}, request_{std::move(request)} {
        readProgress();
        const std::size_t next = game::nextLevelOf(levels_);
        const std::size_t start = std::min(stopNamed(context, request_).value_or(next), kStops - 1);
        selected_ = start;
        if (start + 1 == next && !levels_[next].record.isFinished()) {
            selected_ = next;
            justWon_ = start;
        }
        walked_ = static_cast<double>(start);
    }

    std::string_view name() const override { return "map"; }
    std::string_view music() const override { return "map"; }
    Activity activity() const override { return Activity::Animating; }
    std::optional<Stroke> suggestion() const override { return Command::Enter; }
    void shown() override { readProgress(); }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        const auto* typed = std::get_if<Typed>(&stroke);
        const auto* pointer = std::get_if<Pointer>(&stroke);
        if (isKey(stroke, Command::Enter)) {
            play();
        } else if (isKey(stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(stroke, Command::Tab)) {
            visit(openWardrobe);
        } else if (typed != nullptr && ui::isShortcut(typed->character, kMissionsKey)) {
            visit(openMissions);
        } else if (pointer != nullptr && pointer->gesture == Gesture::Press) {
            click(pointer->place);
        } else if (const auto way = wayOf(stroke); way && !scroll_.overflows()) {
            select(stopTowards(selected_, *way, openStops()));
        } else if (way && way->x != 0.0) {
            // Up and Down are needed for the card, so these two follow the road's bends.
            select(way->x > 0.0 ? selected_ + 1 : selected_ - 1);
        } else {
            scroll_.handle(stroke);
        }
    }

    void update() override {
        age_ += kTick;
        const double left = static_cast<double>(selected_) - walked_;
        if (left == 0.0 || wiped() < 1.0) {
            return;
        }
        const double step = std::max(kWalkingSpeed, 3.0 * std::abs(left)) * kTick.count();
        const Vec2 before = placeOnRoad(walked_);
        walked_ = isCalm() || step >= std::abs(left) ? static_cast<double>(selected_)
                                                     : walked_ + std::copysign(step, left);
        facesLeft_ = placeOnRoad(walked_).x < before.x;
    }

    ui::Node view() override {
        const auto showMissions = [this] { visit(openMissions); };
        return ui::column(
            {},
            ui::column({.grow = 1.0, .padding = {14.0, 9.0}, .gap = 8.0},
                       ui::row({.grow = 1.0, .gap = 6.0},
                               ui::picture({.grow = 1.0},
                                           [this](ui::Page& page, Rect area) { draw(page, area); }),
                               actCard(context_, levels_.at(selected_), selected_, scroll_)),
                       ui::when(!context_.typeface.isLarge(),
                                missionStrip(missions_, feathers_, showMissions))),
            keyLine(missions_, scroll_.overflows(), showMissions));
    }

    void describe(Scene& scene) const override {
        describeSea(scene.widgets, framing_, context_.windowSize, isCalm() ? 0s : age_);
        scene.coming.push_back({"thumb"});
        for (const run::ZoneRules& zone : context_.zones) {
            scene.coming.push_back({zone.boss.text});
        }
    }

private:
    bool isCalm() const { return context_.settings.reducedMotion; }
    double wiped() const { return justWon_ && !isCalm() ? smoothStep(age_ / kWiping) : 1.0; }

    void readProgress() {
        levels_ = game::levelsOf(context_);
        levels_.resize(std::min(levels_.size(), kStops));
        missions_ = game::openMissions(context_);
        feathers_ = game::feathersOf(context_.progress());
        stops_.clear();
        for (const game::Level& level : levels_) {
            Stop& stop = stops_.emplace_back(Stop{toText(level.act->name), level.open});
            for (const Medal medal : level.record.medals) {
                stop.medals.at(static_cast<std::size_t>(medal)) = true;
            }
            if (level.act->hasBoss()) {
                stop.boss = context_.zones.at(indexOf(level.act->zone)).boss.text;
            }
        }
    }

    std::vector<bool> openStops() const {
        std::vector<bool> isOpen;
        std::ranges::transform(stops_, std::back_inserter(isOpen), &Stop::isOpen);
        return isOpen;
    }

    void select(std::optional<std::size_t> stop) {
        if (!stop || *stop >= stops_.size() || !stops_[*stop].isOpen) {
            context_.events.emplace_back(Chime::Refuse);
            return;
        }
        selected_ = *stop;
        justWon_.reset();
        scroll_.reveal(0);
        context_.events.emplace_back(Chime::MenuMove);
    }

    void click(Vec2 place) {
        if (const auto stop = stopAt(framing_.undo(place)); stop == selected_) {
            play();
        } else if (stop) {
            select(stop);
        }
    }

    void play() {
        game::RunRequest request = request_;
        request.act = levels_.at(selected_).act->name;
        request.gentler = false;
        request.practiceWords.clear();
        context_.screens.replace(startMode(context_, request));
        context_.events.emplace_back(Chime::MenuChoose);
    }

    void visit(std::unique_ptr<Screen> (*openPage)(Context&)) {
        context_.screens.push(openPage(context_));
        context_.events.emplace_back(Chime::MenuChoose);
    }

    void draw(ui::Page& page, Rect area) {
        framing_ = Framing::within(area);
        std::vector<double> grey;
        for (std::size_t first = 0; first < stops_.size(); first += kStopsInZone) {
            const auto zone = std::span{stops_}.subspan(first).first(
                std::min(kStopsInZone, stops_.size() - first));
            const double fading = justWon_ && *justWon_ + 1 == first ? 1.0 - wiped() : 0.0;
            grey.push_back(std::ranges::any_of(zone, &Stop::isOpen) ? fading : 1.0);
        }
        describeLand(page.widgets, framing_, grey);
        for (std::size_t stop = 0; stop < stops_.size(); ++stop) {
            const double left = stop == justWon_ ? 1.0 - wiped() : 0.0;
            describeBlot(page.widgets, framing_, stop, stops_[stop].isFinished() ? left : 1.0);
        }
        describeStops(page.widgets, framing_, stops_, selected_);
        for (std::size_t zone = 0; zone < grey.size(); ++zone) {
            const ZoneId id = levels_.at(zone * kStopsInZone).act->zone;
            drawPlate(page, framing_, zone, tr(Message{context_.zones.at(indexOf(id)).title}),
                      grey[zone] < 1.0);
        }
        drawHeading(page, framing_, game::medalCountOf(context_.progress()),
                    static_cast<int>(stops_.size() * charts::kMedals.size()));
        page.widgets.emplace_back(runner());
    }

    Icon runner() const {
        std::string_view pose = walked_ == static_cast<double>(selected_) ? "idle" : "run";
        if (wiped() < 1.0) {
            pose = "cheer";
        }
        return {.sprite = fmt::format("{}-{}", artOf(context_.progress().outfit.runner), pose),
                .place = framing_(placeOnRoad(walked_) + Vec2{0.0, 4.0}),
                .scale = 0.92 * framing_.scale,
                .mirrored = facesLeft_};
    }

    Context& context_;
    game::RunRequest request_;
    std::vector<game::Level> levels_;
    std::vector<Stop> stops_;
    std::vector<game::Mission> missions_;
    game::Feathers feathers_;
    std::size_t selected_{};
    /// Where on the road the runner is, on his way to `selected_`.
    double walked_{};
    bool facesLeft_ = false;
    std::optional<std::size_t> justWon_;
    /// As of the last layout.
    Framing framing_;
    ui::Scroll scroll_;
    Seconds age_{};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, game::RunRequest request) {
    return std::make_unique<MapScreen>(context, std::move(request));
}

bool hasLevel(const Context& context, const game::RunRequest& request) {
    return game::specOf(request.mode).entrance == game::Entrance::Map &&
           stopNamed(context, request);
}

void leaveRun(Context& context, const game::RunRequest& request) {
    context.screens.backToTitle();
    if (hasLevel(context, request)) {
        context.screens.push(open(context, request));
    }
}

}  // namespace qd::screens::map
