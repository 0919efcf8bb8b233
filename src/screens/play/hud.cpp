#include "screens/play/hud.hpp"

#include <algorithm>
#include <utility>

#include "core/language/translation.hpp"
#include "screens/play/offers.hpp"
#include "typing/figures.hpp"
#include "ui/parts.hpp"

namespace qd::screens::play {
namespace {

constexpr Seconds kBannerTime{2.6};
constexpr Seconds kFiguresEvery{0.5};
/// The read-outs follow at most this many of the latest keys, so they cost the same in any run.
constexpr std::size_t kLiveKeys = 1500;
/// The first second's wpm is noise.
constexpr Seconds kFiguresSettle{1.0};
/// The bar is full at this many banks of time.
constexpr double kBanksInBar = 1.6;
/// A deadline is near within this share of the bank, and always before it would be a close call.
constexpr double kUrgentBankShare = 0.45;
constexpr Seconds kAlwaysUrgent = run::Grader::kCloseCall * 1.2;

/// Of the latest keys, up to now: the wpm sinks while the player stalls.
Figures liveFigures(const typing::KeyLog& log, Seconds now) {
    typing::KeyLog latest(log.end() - static_cast<std::ptrdiff_t>(std::min(log.size(), kLiveKeys)),
                          log.end());
    const Millis start = latest.front().time;
    for (typing::Keystroke& key : latest) {
        key.time -= start;
    }
    return figuresOf(latest, std::max<Seconds>(now - start, latest.back().time));
}

WeaponsView describeWeapons(const run::Arsenal& arsenal, const run::ModeRules& mode) {
    WeaponsView view{.fuel = mode.extras ? std::optional{arsenal.gauge()} : std::nullopt,
                     .boosting = arsenal.isBoosting(),
                     .quills = arsenal.quills(),
                     .quiver = run::Arsenal::kQuiver};
    for (const run::PowerUpSpec& spec : run::kPowerUpSpecs) {
        if (arsenal.has(spec.kind)) {
            view.powerUps.push_back({spec.kind, arsenal.shareLeft(spec.kind)});
        }
    }
    return view;
}

Banner bannerFor(const run::BossResult& fight) {
    const Text boss = tr(fight.boss->title);
    if (!fight.won) {
        return {.title = tr("{boss} got away", {{"boss", boss}}), .detail = tr(fight.boss->rule)};
    }
    const Text seconds = ui::number(fight.took.count(), 1);
    return {.title = tr("{boss} down!", {{"boss", boss}}),
            .detail = tr("{seconds} s   +{points} points",
                         {{"seconds", seconds}, {"points", fight.bonus.value}})};
}

}  // namespace

void Hud::update() {
    followBanners();
    ribbon_.update();
    coach_.update(run_);
    storyteller_.update(run_);
    untilFigures_ -= kTick;
    if (untilFigures_ <= 0s && run_.clock() >= kFiguresSettle) {
        untilFigures_ = kFiguresEvery;
        figures_ = liveFigures(run_.state().matcher.log(), run_.clock());
    }
}

HudView Hud::describe(bool paused) const {
    const run::RunState& run = run_.state();
    const run::Tally& tally = run.tally;
    HudView hud{
        .ribbon = ribbon_.describe(paused),
        .pace = describePace(),
        .rings = tally.rings,
        .score = tally.score,
        .comboTier = tally.tier,
        .comboProgress = tally.tier == run::Tally::kTopTier
                             ? 1.0
                             : static_cast<double>(tally.towardsTier) / run::Tally::kWordsToATier,
        .wpm = figures_.wpm,
        .accuracy = figures_.accuracy,
        .bestScore = run.setup.bestScore,
        .carry = tally.carryFactor()};
    if (!paused && run_.phase() != run::Phase::Over) {
        describeMoment(hud);
    }
    for (const run::CardSpec* card : run.hand.cards()) {
        hud.heldCards.push_back({card->name, card->family});
    }
    hud.runner = run.setup.runner;
    if (run.setup.hasLives()) {
        hud.lives = tally.lives;
    }
    if (run.setup.rules.emeralds) {
        hud.emeralds = tally.emeralds;
    }
    if (run_.superForm().isOn()) {
        hud.superLeft = run_.superForm().shareLeft();
    }
    if (run.setup.bell) {
        hud.bell = std::max<Seconds>(0s, *run.setup.bell - run_.clock());
    }
    if (const std::size_t total = run.planner.total(); total > 0 && !run.setup.bell) {
        hud.progress = static_cast<double>(run.matcher.current()) / static_cast<double>(total);
    }
    if (run.setup.rules.enemies) {
        hud.weapons = describeWeapons(run.arsenal, run.setup.rules);
    }
    if (const auto& boss = run.world.battle.boss(); run.world.battle.isFightingBoss()) {
        const auto& prose = run.boss.prose();
        hud.boss = {tr(boss->spec().title), boss->healthShare(),
                    1.0 - boss->age() / boss->patience(),
                    tr((prose ? prose->trick() : boss->spec()).rule)};
    }
    if (run.setup.act && !paused) {
        storyteller_.describe(run_, hud);
    }
    return hud;
}

LinesView Hud::describeLines(LinesFrame frame, bool paused) const {
    return lines_.describe(run_, ribbon_, frame, paused);
}

void Hud::describeMoment(HudView& hud) const {
    const run::RunState& run = run_.state();
    hud.ribbon.offers = describeSideWords(run_);
    hud.ribbon.tip = coach_.tip();
    hud.dare = describeDare(run_);
    hud.cardOffer = describeCardOffer(run_);
    if (!hud.cardOffer) {
        hud.banner = banner_;
    } else if (dropped_) {
        hud.cardOffer->title = dropped_->title;
        hud.cardOffer->detail = dropped_->detail;
    }
    if (run.rush.stage() != run::Rush::Stage::None) {
        hud.rush = {.begun = run.rush.stage() == run::Rush::Stage::On,
                    .passed = run.rush.progress().index,
                    .hazards = run.rush.progress().count};
    }
}

void Hud::followBanners() {
    const run::RunState& run = run_.state();
    if (banner_) {
        banner_->progress += kTick / kBannerTime;
    }
    if (banner_ && banner_->progress >= 1.0) {
        banner_.reset();
    }
    const bool offering = describeCardOffer(run_).has_value();
    if (!offering) {
        dropped_.reset();
    }
    const auto& fights = run.boss.results();
    const bool wasFighting = std::exchange(fighting_, run.boss.isOn());
    if (std::exchange(bossFights_, fights.size()) != fights.size()) {
        (offering ? dropped_ : banner_) = bannerFor(fights.back());
    } else if (fighting_ && !wasFighting) {
        const world::BossSpec& boss = run.world.battle.boss()->spec();
        banner_ = {.title = tr(boss.title), .detail = tr(boss.rule)};
    } else if (!banner_ && !offering && std::exchange(zone_, run_.zone()) != run_.zone() &&
               namesZones_) {
        banner_ = run.setup.act
                      ? actBanner(run_)
                      : Banner{.title = tr(Message{run.setup.zones.at(indexOf(run_.zone())).title}),
                               .detail = tr("Zone {number}", {{"number", ++zonesEntered_}})};
    }
}

PaceView Hud::describePace() const {
    const run::RunState& run = run_.state();
    if (!run.pace.isSet()) {
        return {};
    }
    PaceView view{.pace = toWpm(run.pace.now())};
    if (!ribbon_.isLit()) {
        view.barShare = 0.0;
        return view;
    }
    if (const auto word = run.course.firstWith(run::Cue::Waiting);
        word && run.setup.hasDeadlines()) {
        view.timeLeft = std::max<Seconds>(0s, run.pace.until(run.course[*word].end));
        const Seconds bank = run.pace.bank() / run.pace.now();
        view.barShare = std::min(1.0, *view.timeLeft / (bank * kBanksInBar));
        view.urgent = *view.timeLeft < std::max(kAlwaysUrgent, bank * kUrgentBankShare) &&
                      !run_.superForm().isOn() && !run.dealer.isOffering();
    }
    return view;
}

}  // namespace qd::screens::play
