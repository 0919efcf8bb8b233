#include "game/lessons/plan.hpp"

#include <algorithm>
#include <span>

#include "game/lessons/course.hpp"

namespace qd::game {
namespace {

/// Half way between 45 and 90 s by ratio, since a run is as likely to be a third shorter as longer.
constexpr Seconds kLessonTime{64.0};
constexpr Seconds kGentleTime{40.0};
constexpr std::size_t kTriesOfUsualSpeed = 6;
/// For someone of whom nothing is known.
constexpr Wpm kBeginnersSpeed = 10_wpm;
constexpr Wpm kSlowestLearner = 3_wpm;
constexpr Wpm kFastestLearner = 200_wpm;
constexpr std::size_t kSetbacksWhenStuck = 2;

Wpm learnersSpeed(const history::Standing& standing, std::optional<Wpm> measured) {
    const auto latest =
        std::span{standing.tries}.last(std::min(standing.tries.size(), kTriesOfUsualSpeed));
    Wpm sum;
    for (const history::LessonTry& tried : latest) {
        sum += tried.speed;
    }
    // A warm-up is as long as a slow learner's lesson, and as telling until there are a few.
    const bool heeds = measured && latest.size() < kTriesOfUsualSpeed / 2;
    const std::size_t count = latest.size() + (heeds ? 1 : 0);
    const Wpm usual = count == 0 ? kBeginnersSpeed
                                 : (sum + (heeds ? *measured : Wpm{})) / static_cast<double>(count);
    return std::clamp(usual, kSlowestLearner, kFastestLearner);
}

/// The gentler exercise takes turns with the lesson itself.
bool isStuck(std::span<const history::LessonTry> tries) {
    return tries.size() >= kSetbacksWhenStuck && !tries.back().gentle &&
           std::ranges::all_of(tries.last(kSetbacksWhenStuck), [](const history::LessonTry& tried) {
               return isSetback(tried.verdict.outcome);
           });
}

}  // namespace

LessonPlan planLesson(Services& services, const LessonChoice& choice) {
    const history::Standing standing = standingOf(services);
    const std::size_t index = std::min(choice.index.value_or(standing.reached), standing.reached);
    const typing::Lesson& lesson = standing.lessons[index];
    const std::vector<history::LessonTry> tries = standing.triesAt(index);

    LessonPlan plan{.index = index,
                    .lesson = lesson,
                    .unlocked = standing.unlocked,
                    .isReplay = index < standing.reached,
                    .turn = standing.tries.size(),
                    .speed = learnersSpeed(standing, choice.speed),
                    .target = services.settings.lessonTarget};
    plan.introduces = lesson.kind == typing::LessonKind::Keys && (tries.empty() || plan.isReplay);
    typing::Exercise& exercise = plan.exercise;
    exercise = {.keys = plan.isReplay ? lesson.keys : standing.unlocked,
                .focus = lesson.fresh,
                .length = toCharRate(plan.speed) * kLessonTime,
                .blend = plan.introduces ? typing::Blend::FromDrills : typing::Blend::ToPhrases};
    exercise.hard = hardKeysOf(services.skills(), exercise.keys);
    if (plan.isReplay || tries.empty()) {
        return plan;
    }
    const auto key = tries.back().verdict.key;
    const bool hasKey = key && typing::holds(exercise.keys, *key);
    if (hasKey) {
        exercise.hard = typing::joined({*key}, exercise.hard).substr(0, 2);
    }
    if (isStuck(tries)) {
        exercise.blend = typing::Blend::Gentle;
        exercise.length = toCharRate(plan.speed) * kGentleTime;
    }
    return plan;
}

}  // namespace qd::game
