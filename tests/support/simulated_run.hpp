#pragma once

#include <algorithm>
#include <functional>
#include <vector>

#include "game/modes/spec.hpp"
#include "run/bot/autopilot.hpp"
#include "run/bot/typist.hpp"
#include "support/shipped_zones.hpp"
#include "words/library.hpp"

namespace qd {

/// What a simulated player met in one whole run. Times are of play.
struct Simulated {
    Summary summary;
    Seconds length{};
    std::optional<Seconds> firstRush;
    /// A close call or a crash.
    std::optional<Seconds> firstScare;
    std::optional<Seconds> firstLifeLost;
    std::vector<Seconds> fights;
    int bossesFled{};
    int closeCalls{};
    int choices{};
    int cards{};
    int enemies{};
    int movesAndShots{};
    bool wentSuper = false;
    bool endedInRush = false;
    /// At the end of each second.
    std::vector<Points> scores;
};

/// `endless` as it ships, in English, for a player of this speed.
inline run::RunSetup endlessFor(Wpm speed, std::uint64_t seed) {
    static const auto kWords = std::make_shared<typing::Vocabulary>(
        typing::Vocabulary{.entries = words::WordLibrary{QUILLDASH_CHECKOUT "/assets/words",
                                                         {},
                                                         [](char32_t) { return true; }}
                                          .load("english")
                                          ->entries});
    run::RunSetup setup{.rules = game::specOf(Mode::Endless).rules,
                        .seed = Seed{seed},
                        .recentSpeed = speed,
                        .vocabulary = kWords,
                        .zones = shippedZoneRules()};
    setup.rules.prism = false;
    return setup;
}

inline void noteEvent(Simulated& seen, const Event& event) {
    const auto is = [&event]<typename Kind>(const Kind&) {
        return std::holds_alternative<Kind>(event);
    };
    const auto first = [&seen](std::optional<Seconds>& time, bool happens) {
        time = !time && happens ? seen.length : time;
    };
    const auto* word = std::get_if<WordDone>(&event);
    first(seen.firstRush, is(RushBegan{}));
    first(seen.firstScare, is(Crashed{}) || (word != nullptr && word->grade == Grade::Close));
    first(seen.firstLifeLost, is(LifeLost{}));
    seen.closeCalls += word != nullptr && word->grade == Grade::Close ? 1 : 0;
    seen.choices += is(PairTaken{}) || is(CardsOffered{}) ? 1 : 0;
    seen.enemies += is(EnemyDestroyed{}) ? 1 : 0;
    seen.movesAndShots += is(ActionBegan{}) || is(ShotFired{}) ? 1 : 0;
    seen.wentSuper = seen.wentSuper || is(SuperBegan{});
}

/// What the player means to press.
using Intent = std::function<std::optional<Stroke>(const run::Run&)>;

inline std::optional<Stroke> ribbonOnly(const run::Run& run) {
    return Typed{run.state().matcher.upcoming().front()};
}

/// Until the last life is lost, or for a quarter of an hour.
inline Simulated simulate(run::RunSetup setup, run::Typist typist,
                          const Intent& intent = run::suggestKey) {
    Events events;
    run::Run run{std::move(setup), events};
    Simulated seen;
    bool forkWasOpen = false;
    for (; run.phase() != run::Phase::Over && seen.length < 15min; seen.length += kTick) {
        while (const auto sinceTick = typist.nextKeyInTick()) {
            if (const auto key = intent(run)) {
                run.press({typist.press(*key), *sinceTick});
            }
        }
        run.step();
        for (const Event& event : events) {
            noteEvent(seen, event);
        }
        events.clear();
        const bool forkIsOpen = run.state().matcher.offers().isOpen(typing::Offer::Fork);
        seen.choices += !std::exchange(forkWasOpen, forkIsOpen) && forkIsOpen ? 1 : 0;
        seen.scores.resize(static_cast<std::size_t>(seen.length.count()) + 1);
        seen.scores.back() = run.state().tally.score;
    }
    for (const run::BossResult& fight : run.state().boss.results()) {
        seen.fights.push_back(fight.took);
        seen.bossesFled += fight.won ? 0 : 1;
    }
    seen.summary = run.summary();
    seen.cards = static_cast<int>(run.state().hand.cards().size());
    seen.endedInRush = run.state().rush.stage() == run::Rush::Stage::On;
    return seen;
}

template <typename T>
T medianOf(std::vector<T> values) {
    std::ranges::sort(values);
    return values.at(values.size() / 2);
}

}  // namespace qd
