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
    static constexpr Rings kRingsNeeded{50};
    static constexpr Seconds kLongest{30.0};

    struct Parts {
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
    void onPhrase();
    void step();

    bool isOn() const { return left_ > 0s; }
    /// Until the time or the rings run out.
    double shareLeft() const;
    bool isEarned() const;
    /// Whether the next jump would be a slow leap.
    bool wouldLeap() const { return isEarned() && untilLeap_ <= 0s; }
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
    Seconds untilLeap_{};
    Seconds left_{};
    Seconds untilDrain_{};
};

}  // namespace qd::run
