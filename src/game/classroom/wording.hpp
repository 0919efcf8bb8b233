#pragma once

#include <cmath>

#include "core/language/translation.hpp"
#include "game/classroom/overview.hpp"

// A pupil's figures as the screen and the printed report both put them.
namespace qd::game {

inline constexpr TextView kNothingYet = U"–";

inline Text figureText(Wpm speed) {
    return tr("{speed} wpm", {{"speed", std::lround(speed.value)}});
}
inline Text figureText(Percent accuracy) {
    return tr("{share}%", {{"share", std::lround(accuracy.value)}});
}
template <typename Figure>
Text figureText(const std::optional<Trend<Figure>>& trend) {
    return trend ? figureText(trend->now) : Text{kNothingYet};
}

/// In whole units, so zero where it is too small to show.
template <typename Figure>
long changeIn(const std::optional<Trend<Figure>>& trend) {
    return trend && trend->change ? std::lround(trend->change->value) : 0;
}
inline Text changeText(long change) {
    return change == 0 ? Text{}
                       : (change > 0 ? U"↑" : U"↓") + toText(std::to_string(std::abs(change)));
}

inline Text outOfText(int count, int most) {
    return tr("{count} of {most}", {{"count", count}, {"most", most}});
}
inline Text lessonReachedText(const Pupil& pupil) {
    return pupil.lesson > 0 ? outOfText(pupil.lesson, pupil.lessonCount) : Text{kNothingYet};
}
inline Text lastMarkText(const Pupil& pupil) {
    return pupil.marks.empty() ? Text{kNothingYet}
                               : outOfText(pupil.marks.back().right, pupil.marks.back().outOf);
}
inline Text weakKeysText(const Pupil& pupil) {
    return pupil.weakKeys.empty() ? Text{kNothingYet} : pupil.weakKeys;
}

/// Of the figures, after the name.
inline constexpr std::array<Message, 6> kPupilHeadings{message("Minutes"),   message("Speed"),
                                                       message("Accuracy"),  message("Lesson"),
                                                       message("Weak keys"), message("Spelling")};

struct PupilFigure {
    Text text;
    long change{};
};

inline std::array<PupilFigure, kPupilHeadings.size()> figuresOf(const Pupil& pupil) {
    return {{{toText(std::to_string(pupil.minutes()))},
             {figureText(pupil.speed), changeIn(pupil.speed)},
             {figureText(pupil.accuracy), changeIn(pupil.accuracy)},
             {lessonReachedText(pupil)},
             {weakKeysText(pupil)},
             {lastMarkText(pupil)}}};
}

}  // namespace qd::game
