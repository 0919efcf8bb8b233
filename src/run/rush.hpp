#pragma once

#include "run/course/course.hpp"
#include "run/pace.hpp"
#include "run/tally.hpp"

namespace qd::run {

/// Follows the caret through each rush: its warning, its pace and its prize.
class Rush {
public:
    enum class Stage : std::uint8_t { None, Warning, On };

    struct Parts {
        const RunSetup& setup;
        Course& course;
        Pace& pace;
        Tally& tally;
        Events& events;
    };
    /// Where the player is, and how they are doing.
    struct Place {
        WordNumber word{};
        Chars caret;
        CharRate ownSpeed;
        Seconds time{};
    };

    explicit Rush(const Parts& parts) : run_{parts} {}

    /// Returns whether one has just been cleared.
    bool follow(const Place& place);
    void onCrash() { crashed_ = crashed_ || stage_ == Stage::On; }
    /// A lost life ends it. Its words stay, as plain ones.
    void callOff(WordNumber current);

    Stage stage() const { return stage_; }
    /// Of the one that is on or coming: the hazards passed, and all of them.
    RushPart progress() const { return progress_; }
    /// The run's first cannot cost a life.
    bool sparesLives() const { return stage_ == Stage::On && begun_ == 1; }

private:
    void begin(const Place& place);
    void end();

    Parts run_;
    Stage stage_ = Stage::None;
    RushPart progress_;
    bool crashed_ = false;
    int begun_{};
};

}  // namespace qd::run
