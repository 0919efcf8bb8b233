#include "screens/play/hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "core/translation.hpp"
#include "screens/stage/things.hpp"
#include "typing/figures.hpp"

namespace qd::screens::play {
namespace {

constexpr std::size_t kRibbonWords = 10;
constexpr Seconds kBannerTime{2.6};
constexpr Seconds kFiguresEvery{0.5};
/// The read-outs follow at most this many of the latest keys, so they cost the same in any run.
constexpr std::size_t kLiveKeys = 1500;
/// The first second's wpm is noise.
constexpr Seconds kFiguresSettle{1.0};
/// The bar is full at this many banks of time.
constexpr double kBanksInBar = 1.6;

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

Text rewardOf(const run::RunState& run, typing::Offer offer) {
    switch (offer) {
        case typing::Offer::Super:
            return tr("go super");
        case typing::Offer::Prism:
            return run.tally.emeralds < kAllEmeralds ? tr("puzzle for an emerald")
                                                     : tr("puzzle for a life");
        default:
            return {};
    }
}

Badge badgeOfOffer(typing::Offer offer) {
    constexpr std::array kBadges{Badge::Super, Badge::Fork, Badge::Prism, Badge::Boost,
                                 Badge::Bomb};
    return offer > typing::Offer::Bomb ? Badge::Boss : kBadges.at(static_cast<std::size_t>(offer));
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
        return {.title = tr("{boss} got away", {{"boss", boss}}),
                .detail = tr("Type faster to bring it down")};
    }
    const std::string seconds = fmt::format("{:.1f}", fight.took.count());
    return {.title = tr("{boss} down!", {{"boss", boss}}),
            .detail = tr("{seconds} s   +{points} points",
                         {{"seconds", seconds}, {"points", fight.bonus.value}})};
}

}  // namespace

void Hud::update() {
    if (banner_) {
        banner_->progress += kTick / kBannerTime;
    }
    if (banner_ && banner_->progress >= 1.0) {
        banner_.reset();
    }
    const auto& fights = run_.state().boss.results();
    if (std::exchange(bossFights_, fights.size()) != fights.size()) {
        banner_ = bannerFor(fights.back());
    } else if (!banner_ && std::exchange(zone_, run_.zone()) != run_.zone() && namesZones_) {
        banner_ = {.title = tr(Message{run_.state().setup.zones.at(indexOf(run_.zone())).title}),
                   .detail = tr("Zone {number}", {{"number", ++zonesEntered_}})};
    }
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
        .ribbon = describeRibbon(paused),
        .pace = describePace(),
        .rings = tally.rings,
        .score = tally.score,
        .comboTier = tally.tier,
        .comboProgress = tally.tier == run::Tally::kTopTier
                             ? 1.0
                             : static_cast<double>(tally.towardsTier) / run::Tally::kWordsToATier,
        .wpm = figures_.wpm,
        .accuracy = figures_.accuracy};
    if (!paused) {
        hud.banner = banner_;
    }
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
    if (const std::size_t total = run.planner.total(); total > 0) {
        hud.progress = static_cast<double>(run.matcher.current()) / static_cast<double>(total);
    }
    if (run.setup.rules.enemies) {
        hud.weapons = describeWeapons(run.arsenal, run.setup.rules);
    }
    if (const auto& boss = run.world.battle.boss(); run.world.battle.isFightingBoss()) {
        hud.boss = {tr(boss->spec().title), boss->healthShare(),
                    1.0 - boss->age() / world::Boss::kPatience};
    }
    return hud;
}

RibbonView Hud::describeRibbon(bool paused) const {
    const run::RunState& run = run_.state();
    const typing::Matcher& matcher = run.matcher;
    RibbonView ribbon{.finished = matcher.finished(),
                      .wordNumber = static_cast<std::size_t>(matcher.current()),
                      .typed = matcher.typed(),
                      .takenBack = matcher.takenBack().size(),
                      .slipped = matcher.showsSlip()};
    // The ribbon shows the caret beyond a gap that has yet to be typed.
    if (ribbon.takenBack > 0 && !matcher.atEnd() && matcher.upcoming().starts_with(U' ')) {
        ++ribbon.takenBack;
    }
    const WordNumber end =
        std::min(matcher.words().pastLast(), matcher.current() + (paused ? 1 : kRibbonWords));
    for (WordNumber word = matcher.current(); word < end; ++word) {
        ribbon.words.push_back(
            {matcher.words()[word], stage::badgeOf(run_, word), run.emeralds.word() == word});
    }
    if (run.setup.hideWords && matcher.typed() > 0) {
        // A slip shows the letter that was wanted, so that nobody is stuck on a spelling.
        Text& text = ribbon.words.front().text;
        std::fill(text.begin() +
                      static_cast<std::ptrdiff_t>(matcher.typed() + (matcher.showsSlip() ? 1 : 0)),
                  text.end(), U'·');
    }
    if (!paused) {
        ribbon.offers = describeOffers();
    }
    return ribbon;
}

std::vector<OfferView> Hud::describeOffers() const {
    const run::RunState& run = run_.state();
    const std::vector<typing::LiveOffer> live = run.matcher.liveOffers();
    std::vector<OfferView> views;
    for (const typing::Offer offer : typing::kOffers) {
        const auto typing = std::ranges::find(live, offer, &typing::LiveOffer::offer);
        OfferView view{.kind = badgeOfOffer(offer), .reward = rewardOf(run, offer)};
        if (typing != live.end()) {
            view.text = typing->text;
            view.typed = typing->typed;
        } else if (const typing::SideOffers& offers = run.matcher.offers(); offers.isOpen(offer)) {
            // In the middle of a word it stays lit, or it would flicker with every key.
            view.text = offers.textOf(offer);
            view.live = !run.matcher.atEnd() &&
                        !offers.clashes(view.text, run.matcher.words()[run.matcher.current()]);
        } else if (offer == typing::Offer::Super && run_.superForm().wouldLeap()) {
            view = {.kind = Badge::Super,
                    .text = run.setup.vocabulary->sideWords.super,
                    .reward = tr("type it in the next jump"),
                    .live = false};
        } else {
            continue;
        }
        if (offer == typing::Offer::Super) {
            view.timeLeft = run_.superForm().riseLeft();
        } else if (offer == typing::Offer::Prism) {
            view.timeLeft = run.sideWords.prismTimeLeft();
        }
        views.push_back(std::move(view));
    }
    return views;
}

PaceView Hud::describePace() const {
    const run::RunState& run = run_.state();
    if (!run.pace.isSet()) {
        return {};
    }
    PaceView view{.pace = toWpm(run.pace.now())};
    if (const auto word = run.course.firstWith(run::Cue::Waiting);
        word && run.setup.hasDeadlines()) {
        view.timeLeft = std::max<Seconds>(0s, run.pace.until(run.course[*word].end));
        view.barShare =
            std::min(1.0, *view.timeLeft / (run.pace.bank() / run.pace.now() * kBanksInBar));
    }
    return view;
}

}  // namespace qd::screens::play
