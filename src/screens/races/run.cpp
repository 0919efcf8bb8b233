#include <algorithm>
#include <utility>

#include "game/races/cups.hpp"
#include "game/races/entry.hpp"
#include "screens/play/screen.hpp"
#include "screens/races/commentary.hpp"
#include "screens/races/lanes.hpp"
#include "screens/races/meeting.hpp"

namespace qd::screens::races {
namespace {

/// The player's own run, in a race.
class RaceScreen final : public Screen {
public:
    RaceScreen(Context& context, const game::RunRequest& request, const race::Entrant& entrant,
               Racing racing, std::shared_ptr<Meeting> meeting, std::optional<std::size_t> cup)
        : context_{context},
          racing_{std::move(racing)},
          outcome_{.request = request, .meeting = std::move(meeting), .cup = cup},
          lane_{racing_.start().leg, entrant.racer},
          play_{context, prepareRace(context, request, racing_.start().leg, entrant),
                std::make_unique<Steward>(*this)} {
        // A script that saw the first word now would type it too soon.
        firstPrompts_ = std::move(context.events.back());
        context.events.pop_back();
        lanes_.update(play_.playing());
    }

    std::string_view name() const override {
        return racing_.hasBegun() || play_.isPaused() ? play_.name() : "countdown";
    }
    Activity activity() const override {
        return racing_.hasBegun() || play_.isPaused() ? play_.activity() : Activity::Animating;
    }
    bool isWaiting() const override { return !racing_.hasBegun() && !play_.isPaused(); }
    bool isShared() const override { return racing_.isShared(); }
    std::string_view music() const override { return racing_.hasBegun() ? play_.music() : ""; }
    std::optional<Stroke> suggestion() const override { return play_.suggestion(); }
    void close() override { play_.close(); }

    void handle(const Input& input) override {
        makeUpTime();
        if (racing_.isShared() && takesLeaving(input.stroke)) {
            return;
        }
        const auto key = race::Key::of(input, racing_.ticks());
        const bool isForMenu = play_.isPaused() && isKey(input.stroke, Command::Enter);
        if (!key || isForMenu) {
            play_.handle(input);
        } else if (racing_.hasBegun() && lane_.place().isTyping()) {
            play_.handle(key->input());
            lane_.follow(play_.playing(), key->time);
            racing_.field().press(*key);
        }
    }

    void update() override {
        if (play_.isPaused()) {
            play_.update();
        } else if (racing_.hasBegun()) {
            makeUpTime();
            step();
        } else if (play_.update(); racing_.countDown()) {
            context_.events.emplace_back(ScreenShown{std::string{name()}});
            context_.events.push_back(firstPrompts_);
        }
    }

    ui::Node view() override {
        if (!asksToLeave_) {
            return play_.view();
        }
        const auto leave = isTyping() ? tr("Leave the race") : tr("Watch the others");
        return ui::column(
            {.padding = {24.0, 190.0}, .across = ui::Placing::Centre},
            ui::column({.padding = {24.0, 16.0},
                        .gap = 12.0,
                        .fill = palette::kPanel,
                        .border = palette::kEdge},
                       ui::text(tr("This race cannot be paused."), {.size = 22.0}),
                       ui::keyHints({{Command::Enter, leave}, {Command::Escape, tr("Carry on")}})));
    }

    void describe(Scene& scene) const override {
        play_.describe(scene);
        lanes_.describe(play_.playing(), context_.settings, scene);
        scene.coming.insert(scene.coming.end(), {{"portrait", "quill"}, {"race"}, {"cup"}});
        HudView& hud = *scene.hud;
        hud.banner.reset();
        hud.progress.reset();
        hud.ribbon.tip.clear();
        hud.race = commentary_.describe();
        if (play_.isPaused() || asksToLeave_) {
            hud.race->call.clear();
        }
        if (!racing_.hasBegun()) {
            hud.ribbon.hint = tr("Read your first words, and type them at GO");
        }
    }

private:
    /// Keeps the run on screen until the race is over, and then shows the podium.
    class Steward final : public Companion {
    public:
        explicit Steward(RaceScreen& screen) : screen_{screen} {}

        bool holdsResults() const override { return !screen_.racing_.standings().isFinal; }
        std::unique_ptr<Screen> results(const game::RunRequest& /*request*/,
                                        const game::RunReport& /*report*/) override {
            return screen_.podium();
        }

    private:
        RaceScreen& screen_;
    };

    bool isTyping() const { return lane_.place().isTyping(); }

    /// Escape asks first, since it cannot be undone. Any letter carries on.
    bool takesLeaving(const Stroke& stroke) {
        if (isKey(stroke, Command::Escape)) {
            asksToLeave_ = !asksToLeave_;
        } else if (isKey(stroke, Command::Enter) && asksToLeave_) {
            leave();
        } else {
            asksToLeave_ = asksToLeave_ && !std::holds_alternative<Typed>(stroke);
            return std::holds_alternative<Interrupted>(stroke);
        }
        return true;
    }

    void leave() {
        giveUp();
        play_.close();
        auto watch = racing_.standings().isFinal ? nullptr : outcome_.meeting->watchRace();
        context_.screens.replace(watch ? std::move(watch) : podium());
    }

    void giveUp() {
        lane_.leave();
        racing_.follow(&lane_.place());
    }

    /// In silence.
    void makeUpTime() {
        const auto heard = std::ssize(context_.events);
        std::int64_t missed = racing_.ticksMissed();
        if (missed == 0) {
            return;
        }
        for (; missed > 0 && !racing_.standings().isFinal; --missed) {
            step();
        }
        const auto isNoise = [](const Event& event) {
            return std::holds_alternative<Chime>(event) || std::holds_alternative<RingTaken>(event);
        };
        Events& events = context_.events;
        events.erase(std::remove_if(events.begin() + heard, events.end(), isNoise), events.end());
    }

    void step() {
        racing_.tick();
        const race::Place& own = lane_.place();
        play_.runIn(own.finish.value_or(0s) - racing_.now());
        play_.update();
        lane_.follow(play_.playing(), racing_.now());
        const bool wasFinal = racing_.standings().isFinal;
        racing_.follow(&own);
        lanes_.update(play_.playing());
        commentary_.update();
        if (outcome_.meeting && !toldOfParting_) {
            followRoom();
        }
        if (racing_.standings().isFinal && !wasFinal) {
            awardCup();
            play_.close();
        }
    }

    void followRoom() {
        if (const auto why = outcome_.meeting->room().view().parting) {
            toldOfParting_ = true;
            if (isTyping() && !racing_.standings().isFinal) {
                context_.notice.show(tr("{reason} Finish the race: your run is kept.",
                                        {{"reason", tr(explain(*why))}}));
            }
        }
    }

    /// At once, so that nothing after the finish can lose it.
    void awardCup() {
        history::History& history = context_.trainer.history();
        const auto& places = racing_.standings().places;
        if (outcome_.cup && places.front().finish && orderOf(places).front() == 0) {
            outcome_.isNewCup = *outcome_.cup == game::cupsWon(history);
            history.setNote(noteOf(game::kCupSpecs.at(*outcome_.cup)), "won");
        }
    }

    std::unique_ptr<Screen> podium() {
        giveUp();
        outcome_.start = racing_.start();
        outcome_.standings = racing_.standings();
        return openPodium(context_, outcome_);
    }

    Context& context_;
    Racing racing_;
    Outcome outcome_;
    race::Lane lane_;
    play::PlayScreen play_;
    Lanes lanes_{racing_};
    Commentary commentary_{racing_, context_.events};
    Event firstPrompts_;
    bool asksToLeave_ = false;
    bool toldOfParting_ = false;
};

}  // namespace

std::unique_ptr<Screen> openRun(Context& context, const game::RunRequest& request,
                                const race::Entrant& entrant, Racing racing,
                                std::shared_ptr<Meeting> meeting, std::optional<std::size_t> cup) {
    return std::make_unique<RaceScreen>(context, request, entrant, std::move(racing),
                                        std::move(meeting), cup);
}

}  // namespace qd::screens::races
