#include "game/classroom/need.hpp"

#include <algorithm>
#include <limits>
#include <tuple>

#include "game/classroom/names.hpp"

namespace qd::game {
namespace {

/// Higher is better.
double attainmentIn(PupilColumn column, const Pupil& pupil) {
    constexpr double kNoFigure = std::numeric_limits<double>::max();
    switch (column) {
        case PupilColumn::Minutes:
            return pupil.thisWeek.count();
        case PupilColumn::Speed:
            return pupil.speed ? pupil.speed->now.value : kNoFigure;
        case PupilColumn::Accuracy:
            return pupil.accuracy ? pupil.accuracy->now.value : kNoFigure;
        case PupilColumn::Lesson:
            return pupil.lesson > 0 ? pupil.lesson : kNoFigure;
        case PupilColumn::WeakKeys:
            return -static_cast<double>(pupil.weakKeys.size());
        case PupilColumn::Spelling:
            return pupil.marks.empty() ? kNoFigure
                                       : static_cast<double>(pupil.marks.back().right) /
                                             std::max(pupil.marks.back().outOf, 1);
        case PupilColumn::Name:
            break;
    }
    return kNoFigure;
}

}  // namespace

void sortByNeed(std::vector<Pupil>& pupils, PupilColumn column) {
    std::ranges::sort(pupils, {}, [column](const Pupil& pupil) {
        return std::tuple{attainmentIn(column, pupil), plainName(toText(pupil.name)), pupil.name};
    });
}

}  // namespace qd::game
