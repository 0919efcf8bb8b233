#include "screens/play/screen.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "game/modes/spec.hpp"
#include "game/typing_test/prepare.hpp"
#include "run/bot/autopilot.hpp"
#include "scene/lines_view.hpp"
#include "screens/map/screen.hpp"
#include "screens/options/screen.hpp"
#include "screens/play/coach.hpp"
#include "screens/play/pause.hpp"
#include "screens/prism/screen.hpp"
#include "screens/results/screen.hpp"
#include "screens/start_mode.hpp"
#include "ui/parts.hpp"

namespace qd::screens::play {
namespace {

/// The last crash or the finish line is seen out before the results come.
constexpr Seconds kOutro{1.3};
/// Whoever takes one test after another wants the figures.
constexpr Seconds kTestOutro{0.4};
/// With no key for so long, the player has gone away.
constexpr Seconds kAbsence{20.0};
/// Deadlines get time to fall due even at a slow pace. A lost life stops the clock sooner.
constexpr Seconds kAbsenceWithDeadlines{60.0};

/// A test and a race run in real time, and have their own ways out.
bool waitsForPlayer(const game::RunRequest& request) {
    return !isTest(request) && game::specOf(request.mode).entrance != game::Entrance::Races;
}

/// Between the read-outs and the side words, and above Quill.
ui::Node wayOut(const ui::Typeface& typeface, const game::RunRequest& request) {
    // Large side words reach higher. A lesson has none, but its keyboard is in the way up there.
    const double underLargeText = game::specOf(request.mode).teaches ? 30.0 : 390.0;
    return ui::column(
        {.padding = {16.0, 0.0}, .across = ui::Placing::Start, .along = ui::Placing::Centre},
        ui::row({.padding = {12.0, 8.0}, .fill = palette::kPanel, .border = palette::kEdge},
                ui::keyHints({{Command::Escape, tr("Menu")}})),
        ui::space({.height = {typeface.isLarge() ? underLargeText : 170.0}}));
}

Seconds outroOf(const game::RunRequest& request, const run::Run& run) {
    if (!isTest(request)) {
        return kOutro;
    }
    return run.state().setup.quiet ? kTick : kTestOutro;
}

history::NoteName noteOfTips() {
    return {history::Topic::Lessons, "tips"};
}

}  // namespace

PlayScreen::PlayScreen(Context& context, const game::PreparedRun& run,
                       std::unique_ptr<Companion> companion)
    : context_{context},
      request_{run.request},
      run_{run.setup, context.events},
      recorder_{context, run, context.events},
      stage_{context, run_},
      hud_{run_, !game::specOf(request_.mode).teaches && !isTest(request_),
           context.trainer.history().note(noteOfTips())},
      companion_{std::move(companion)},
      pauseMenu_{context.events} {
    pauseMenu_.setItems({
        {.label = tr("Resume"), .choose = [this] { setPaused(false); }},
        {.label = tr("Restart"), .choose = [this] { restart(); }},
        {.label = tr("End run"), .choose = [this] { showResults(); }},
        {.label = tr("Options"),
         .choose = [this] { context_.screens.push(options::open(context_)); }},
        {.label = map::hasLevel(context, request_) ? tr("Quit to map") : tr("Quit to title"),
         .choose =
             [this] {
                 end();
                 map::leaveRun(context_, request_);
             }},
    });
}

void PlayScreen::handle(const Input& input) {
    if (run_.phase() == run::Phase::Over || std::holds_alternative<Pasted>(input.stroke) ||
        (!paused_ && companion_->takes(input, run_))) {
        return;
    }
    const bool asksToRestart = !paused_ && isKey(input.stroke, Command::Tab) && mayRestartByTab();
    if (std::exchange(asksToRestart_, asksToRestart) && isKey(input.stroke, Command::Enter)) {
        restart();
    } else if (std::holds_alternative<Interrupted>(input.stroke)) {
        // A run that is waiting for a letter already loses nothing.
        setPaused(paused_ || run_.phase() != run::Phase::Waiting);
    } else if (isKey(input.stroke, Command::Escape)) {
        setPaused(!paused_);
    } else if (!paused_ || std::holds_alternative<Typed>(input.stroke) || takesBack(input.stroke)) {
        sinceKey_ = 0s;
        run_.press(input);
        setPaused(paused_ && !run_.isTyping() && run_.phase() != run::Phase::Over);
        followRun();
    } else if (isKey(input.stroke, Command::Tab)) {
        cardScroll_.turnPage();
    } else {
        pauseMenu_.handle(input.stroke);
    }
}

void PlayScreen::update() {
    // An ended run takes no keys, so nothing could lift a pause.
    paused_ = paused_ && run_.phase() != run::Phase::Over;
    if (paused_) {
        return;
    }
    restIfLeftAlone();
    run_.step();
    stage_.update();
    hud_.update();
    companion_->update(run_);
    followRun();
    sinceEnd_ += run_.phase() == run::Phase::Over ? kTick : 0s;
    if (sinceEnd_ >= outroOf(request_, run_) && !companion_->holdsResults()) {
        showResults();
    }
}

void PlayScreen::describe(Scene& scene) const {
    stage_.describe(scene);
    HudView& hud = scene.hud.emplace(hud_.describe(paused_));
    hud.pace.ghostLead = stage_.ghostLead();
    const run::RunState& run = run_.state();
    hud.ribbon.hint = asksToRestart_ && run_.phase() != run::Phase::Over
                          ? tr("Press Enter to restart")
                          : hintFor(run_, !run.setup.recentSpeed);
    if (isTest(request_) && run.setup.recentSpeed) {
        hud.ribbon.tip.clear();
    }
    if (run.setup.quiet || context_.settings.textLook == settings::TextLook::Lines) {
        const LinesStrip strip = LinesStrip::in(context_.windowSize, context_.settings.textSize,
                                                hud.weapons.has_value());
        hud.lines = hud_.describeLines(strip.frame, paused_);
    }
}

void PlayScreen::describePlain(Scene& scene, LinesFrame frame) const {
    HudView& hud = scene.hud.emplace(hud_.describe(paused_));
    hud.plain = true;
    hud.lines = hud_.describeLines(frame, paused_);
}

Text PlayScreen::keyboardHint() const {
    return keyboardHintFor(run_);
}

void PlayScreen::abandon() {
    // False starts would fill the history.
    if (!history::isTyping(run_.result())) {
        return;
    }
    Events& events = context_.events;
    const auto before = std::ssize(events);
    end();
    events.erase(
        std::remove_if(events.begin() + before, events.end(),
                       [](const Event& event) { return std::holds_alternative<RunEnded>(event); }),
        events.end());
}

ui::Node PlayScreen::view() {
    if (paused_) {
        return pauseView(pauseMenu_.view(), pauseWarning_, run_.state().hand, cardScroll_);
    }
    const bool offersWayOut = run_.phase() == run::Phase::Waiting && waitsForPlayer(request_);
    return offersWayOut ? ui::stack({}, companion_->view(run_), wayOut(context_.typeface, request_))
                        : companion_->view(run_);
}

Activity PlayScreen::activity() const {
    if (paused_) {
        return Activity::Still;
    }
    return run_.phase() == run::Phase::Over ? Activity::Animating : Activity::Playing;
}

std::string_view PlayScreen::music() const {
    if (run_.superForm().isOn()) {
        return "super";
    }
    if (run_.state().rush.stage() != run::Rush::Stage::None) {
        return "rush";
    }
    const auto& boss = run_.state().world.battle.boss();
    if (boss && !boss->isFleeing()) {
        return "boss";
    }
    return context_.zones.at(indexOf(run_.zone())).music;
}

std::optional<Stroke> PlayScreen::suggestion() const {
    return paused_ ? std::nullopt : suggestKey(run_);
}

std::optional<Seconds> PlayScreen::bell() const {
    return run_.isTyping() ? run_.state().setup.bell : std::nullopt;
}

void PlayScreen::setPaused(bool paused) {
    if (std::exchange(paused_, paused) == paused) {
        return;
    }
    if (paused) {
        run_.pause();
        pauseWarning_ = pauseWarning(recorder_.run(), run_.pauses());
        stage_.hold();
        pauseMenu_.select(0);
    }
    context_.events.emplace_back(ScreenShown{std::string{name()}});
}

// Or the time away would pass for slow typing, and set the pace of later runs.
void PlayScreen::restIfLeftAlone() {
    sinceKey_ += kTick;
    const Seconds absence = run_.state().setup.hasDeadlines() ? kAbsenceWithDeadlines : kAbsence;
    if (sinceKey_ >= absence && run_.isTyping() && waitsForPlayer(request_)) {
        run_.pause();
    }
}

void PlayScreen::followRun() {
    if (run_.phase() == run::Phase::Over) {
        // At once, so that nothing in the outro can lose it.
        if (!ended_) {
            end();
        }
    } else {
        const bool passed =
            std::exchange(checkpointsSaved_, run_.checkpoints()) != run_.checkpoints();
        // So that not even killing the game wins a second first try.
        const bool dailyBegun =
            recorder_.run().daily && run_.isTyping() && !std::exchange(begun_, true);
        const bool missionDone = recorder_.follow(run_.feats(), run_.state().matcher.log());
        if (passed || dailyBegun || missionDone) {
            recorder_.save(run_.takeProgress());
        }
    }
    if (run_.takePrismRequest()) {
        const auto open = run_.isAtDoor() ? prism::openDoor : prism::openStage;
        context_.screens.push(open(
            context_, [this](bool won) { run_.returnFromPrism(won); },
            run_.state().setup.vocabulary->typedLanguage()));
    }
}

bool PlayScreen::mayRestartByTab() const {
    const history::PlayedRun& played = recorder_.run();
    // The day's try that counts is not to be lost by habit.
    return run_.state().setup.rules.lives && (!played.daily || played.laterTry);
}

void PlayScreen::restart() {
    // First, because if the words have gone, the run is still there to go on with.
    readWords(context_, request_);
    end();
    context_.screens.replace(startMode(context_, request_));
}

const game::RunReport& PlayScreen::end() {
    run_.giveUp();
    const game::RunReport& report = recorder_.finish(run_.result());
    if (!std::exchange(ended_, true)) {
        companion_->ended(run_, report);
        // The other modes hide the tips, or some of them.
        if (run_.state().setup.rules.lives) {
            context_.trainer.history().setNote(noteOfTips(), hud_.coach().tipsRead());
        }
    }
    return report;
}

void PlayScreen::showResults() {
    const game::RunReport& report = end();
    auto own = companion_->results(request_, report);
    context_.screens.replace(own ? std::move(own) : results::open(context_, request_, report));
}

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request,
                             std::unique_ptr<Companion> companion) {
    const auto list = readWords(context, request);
    return std::make_unique<PlayScreen>(context, prepareRun(context, request, *list),
                                        std::move(companion));
}

}  // namespace qd::screens::play
