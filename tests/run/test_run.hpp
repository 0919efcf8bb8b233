#pragma once

#include <algorithm>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "run/run.hpp"

namespace qd::run {

/// A shipped mode's, without the Prism stages that only a screen can play.
ModeRules rulesFor(Mode mode);
/// The shipped zones and a small vocabulary, at a fixed pace.
RunSetup setupAt(Wpm pace, std::uint64_t seed = 1);
/// The same on one level zone that has only these hazards, in a mode with no forks or bosses.
RunSetup setupWith(std::initializer_list<std::string_view> hazards, Wpm pace = 40_wpm);

/// One of the adventure's levels, such as "2-3", for a typist whose usual speed this is.
RunSetup setupForAct(std::string_view name, Wpm speed, std::uint64_t seed = 1);

/// A run that is played through its keys, with no window and no sleeping.
class TestRun {
public:
    explicit TestRun(RunSetup setup) : run_{std::move(setup), events_} {}

    void wait(Seconds time);
    /// Returns false if `limit` passes first.
    bool waitUntil(const std::function<bool()>& done, Seconds limit = 60s);
    void press(char32_t key) { run_.press({Typed{key}, sinceTick_}); }
    /// Lets `interval` pass before each key.
    void type(TextView keys, Seconds interval = 200ms);
    /// The ribbon's next key: its space, or its letter.
    char32_t nextKey() const;
    /// The rest of the ribbon's current word.
    void typeWord(Seconds interval = 200ms);
    /// Types the ribbon, and no side word, until `done` holds between two words. Throws if it
    /// never does.
    void typeUntil(const std::function<bool()>& done, Seconds interval = 200ms);
    /// The same as the simulated typist would, with side words and choices.
    void playUntil(const std::function<bool()>& done, Seconds interval = 200ms);
    /// Until the current word is the one for this obstacle or enemy, and the hero is running.
    void typeUpTo(std::string_view hazard, Seconds interval = 200ms);

    Run& run() { return run_; }
    RunState state() const { return run_.state(); }
    // A run lets nobody change its parts, but a test has to set its scene.
    Tally& tally() { return const_cast<Tally&>(run_.state().tally); }
    Arsenal& arsenal() { return const_cast<Arsenal&>(run_.state().arsenal); }
    world::World& world() { return const_cast<world::World&>(run_.state().world); }
    const world::Player& hero() { return world().player; }
    WordNumber current() const { return state().matcher.current(); }
    const Stretch& word() const { return state().course[current()]; }
    /// The current word and the next seven.
    std::vector<Text> ribbon() const;
    Seconds now() const { return now_; }
    /// Called after every tick.
    void watch(std::function<void()> watcher) { watcher_ = std::move(watcher); }

    Events& events() { return events_; }
    template <typename Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        for (const Event& event : events_) {
            if (const auto* wanted = std::get_if<Kind>(&event)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }
    template <typename Kind>
    int count() const {
        return static_cast<int>(all<Kind>().size());
    }
    int count(ActionKind action) const {
        return static_cast<int>(std::ranges::count(all<ActionBegan>(), action, &ActionBegan::kind));
    }

private:
    Events events_;
    Run run_;
    Seconds now_{};
    Seconds sinceTick_{};
    std::function<void()> watcher_;
};

}  // namespace qd::run
