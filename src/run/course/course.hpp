#pragma once

#include <optional>

#include "core/word_number.hpp"
#include "run/course/ring_placer.hpp"
#include "run/course/stretch.hpp"
#include "run/course/terrain.hpp"
#include "run/run_setup.hpp"
#include "world/world.hpp"

namespace qd::run {

/// The hero's usual speed for a typist of this speed: a run at 12 wpm, a screen a second at 120.
Speed cruiseFor(CharRate typing);

/// Gives each word its stretch of track, and builds the world from them just out of sight.
/// Stretches that are not built yet move whenever the scale changes.
class Course {
public:
    /// `setup` must outlive it.
    Course(const RunSetup& setup, Seed seed, CharRate typing);

    /// A new world with the hero at `distance`, under the words from `first` on.
    world::World restart(Px distance, ZoneId zone, WordNumber first, Chars caret);
    void append(PlannedWord word);
    /// Lays new track for a typist of this speed, `haste` times longer than usual.
    void rescale(CharRate typing, double haste);
    /// Builds to the horizon, and every word before `atLeast`. `textEnds` allows a finish line.
    void build(world::World& world, WordNumber atLeast, bool textEnds);
    void dropPassed(Px hero);
    /// Takes a word's hazard off the course. The word stays, as a plain one.
    void callOff(WordNumber word, world::World& world, Events& events);
    /// The other word of its pair has been picked, which moves the later ones in the text.
    void respell(WordNumber word, Text text);
    /// Opens the ramp to the high road, or drops him from it.
    void takeFork(WordNumber word, world::World& world, bool taken);
    /// Takes the rings away up to this place in the text.
    void withholdRings(world::World& world, Chars until);

    Stretch& operator[](WordNumber word) { return words_[word]; }
    const Stretch& operator[](WordNumber word) const { return words_[word]; }
    ByWord<Stretch>& words() { return words_; }
    const ByWord<Stretch>& words() const { return words_; }
    bool isBuilt(WordNumber word) const { return word < unbuilt_; }
    bool needsWords() const { return words_.pastLast() < unbuilt_ + 2; }
    std::optional<WordNumber> firstWith(Cue cue) const {
        return words_.firstWhere([cue](const Stretch& stretch) { return stretch.cue == cue; });
    }

    Px distanceOf(Chars place) const;
    /// Track for each character, about `place`.
    Px scaleAt(Chars place) const {
        return distanceOf(place + Chars{0.5}) - distanceOf(place - Chars{0.5});
    }
    Speed cruise() const { return cruiseFor(typing_) * haste_; }
    /// How far beyond the hero the world always exists.
    Px sightline() const;
    /// How far ahead a hazard may be as its word is begun. The camera shows that much.
    Px reachOn(Radians slope) const;

private:
    /// The least ground between the end of one action and the next take-off.
    static constexpr Px kRunUp = 130_px;
    static constexpr Px kFarAhead{1e9};

    const ZoneRules& rulesFor(const PlannedWord& word) const {
        return setup_->zones.at(indexOf(word.zone));
    }

    // Where each word lies, in course.cpp.
    void placeStretches();
    Px longestSpan(const Stretch& stretch) const;
    world::Crossing crossingOf(const Stretch& stretch) const;
    Px roomAfter(const Stretch& stretch) const;

    // What is built there, in building.cpp.
    static bool needsLevelGround(const PlannedWord& word);
    /// How far before its take-off point a word starts to shape the track.
    static Px approachOf(const PlannedWord& word);
    void extend(world::World& world, Px until, Px gate);
    void buildWord(world::World& world, WordNumber word);
    void buildMark(world::World& world, const Stretch& stretch);
    void buildObstacle(world::World& world, WordNumber word);
    void buildTripleLoop(world::World& world, const Stretch& stretch);
    void buildEnemy(world::World& world, WordNumber word);

    const RunSetup* setup_;
    Random random_;
    Terrain terrain_;
    RingPlacer rings_;
    ByWord<Stretch> words_;
    WordNumber unbuilt_{};
    /// The end of the last word that was dropped.
    Chars originEnd_{-1.0};
    Px origin_;
    CharRate typing_;
    double haste_ = 1.0;
    double downhill_ = 1.0;
    /// The end of the built track, and of the last thing on it.
    Px frontier_;
    Px clearFrom_;
    bool inFork_ = false;
    Chars ringsFrom_;
};

}  // namespace qd::run
