#pragma once

#include "run/combat/arsenal.hpp"
#include "run/course/course.hpp"
#include "run/hero/super_form.hpp"
#include "run/pace.hpp"
#include "run/tally.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::run {

/// What a set piece does to a run. One lasts for the whole act, through all of its parts.
class SetPieceRule {
public:
    struct Parts {
        const RunSetup& setup;
        const typing::Matcher& matcher;
        Course& course;
        world::World& world;
        Pace& pace;
        Tally& tally;
        Events& events;
        SuperForm& super;
        Arsenal& arsenal;
    };
    struct Moment {
        Seconds clock{};
        /// The speed that challenges are measured against.
        CharRate ownSpeed;
        /// The caret is in a part that has this set piece.
        bool isOn = false;
        /// False while the marker rests, as it does for cards and the story.
        bool isTimed = true;
    };

    explicit SetPieceRule(const Parts& parts) : run_{parts} {}
    virtual ~SetPieceRule() = default;
    SetPieceRule(const SetPieceRule&) = delete;
    SetPieceRule& operator=(const SetPieceRule&) = delete;

    /// On each tick while the run is running.
    virtual void step(const Moment& /*moment*/) {}
    // These are only for its own words.
    virtual void onLetter(const typing::LetterTyped& /*letter*/) {}
    virtual void onWord(const typing::WordTyped& /*word*/) {}
    /// Once for a burst of wrong keys.
    virtual void onSlip() {}
    virtual void onCrash() {}
    /// The last word of the act has been typed.
    virtual void onFinish() {}
    /// How many words after the current one can be read, if it veils the rest.
    virtual std::optional<std::size_t> wordsInSight() const { return std::nullopt; }
    /// What a word that is still to be typed wears on the ribbon, if anything: `token-NAME`.
    virtual KindName tokenOf(WordNumber /*word*/) const { return {}; }
    /// True once, after a word that opens a Prism puzzle. The run then waits.
    virtual bool takePuzzleRequest() { return false; }
    virtual void onPuzzleLeft(bool /*solved*/) {}

protected:
    const Parts& run() const { return run_; }
    /// With no slip and no crash.
    bool isFlawless(const typing::WordTyped& word) const {
        return word.clean && !run().course[word.word].crashed;
    }

private:
    Parts run_;
};

}  // namespace qd::run
