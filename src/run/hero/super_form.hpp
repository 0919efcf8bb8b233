#pragma once

#include <optional>

#include "run/course/course.hpp"
#include "run/pace.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

/// The slow leap, the transformation, and how long it lasts.
class SuperForm {
public:
    static constexpr Seconds kLongest{30.0};

    struct Parts {
        const ModeRules& rules;
        const typing::Matcher& matcher;
        Course& course;
        world::World& world;
        Pace& pace;
        Tally& tally;
        Events& events;
    };

    explicit SuperForm(const Parts& parts) : run_{parts} {}

    /// A finished word has armed a move, which may become a slow leap.
    void onMoveArmed(WordNumber word, const Text& phrase, CharRate typing);
    /// The player has carried on with the ribbon.
    void forgoLeap();
    /// Typed as a side word.
    void onPhrase();
    /// The phrase has been written into the ribbon. What can be afforded now is good until then.
    void onPhraseWritten() {
        reserved_ = isEarned();
        written_ = true;
    }
    /// A clean word makes it last, and the written phrase begins it.
    void onWord(const typing::WordTyped& word, CharRate typing);
    void step();
    // For a set piece that has its own rule of when he is super.
    /// The written phrase needs no rings.
    void reserve() { reserved_ = true; }
    /// He transforms now, unless he has already.
    void bestow();
    /// Until the next step this share is left, whatever the rings and the time. Zero ends it.
    void feed(double share);

    bool isOn() const { return left_ > 0s; }
    /// Until the time or the rings run out.
    double shareLeft() const;
    bool isEarned() const;
    /// Whether the next jump would be a slow leap.
    bool wouldLeap() const { return isEarned() && untilLeap_ <= 0s && !run_.rules.writesSuper; }
    bool wantsPhraseWritten() const { return isEarned() && !written_ && run_.rules.writesSuper; }
    /// From the end of the jump's word to the top of the leap. The marker rests meanwhile.
    bool isLeaping() const { return leap_.has_value(); }
    bool takesPhrase() const;
    /// The share of a slow leap's rise that is left.
    std::optional<double> riseLeft() const;

private:
    struct Leap {
        WordNumber word{};
        world::Move move;
        /// The phrase came in the moment before take-off, and counts once he is rising.
        bool phraseTyped = false;
    };

    void transform();

    Parts run_;
    std::optional<Leap> leap_;
    bool written_ = false;
    bool reserved_ = false;
    Seconds age_{};
    Seconds untilLeap_{};
    Seconds left_{};
    Seconds untilDrain_{};
};

}  // namespace qd::run
