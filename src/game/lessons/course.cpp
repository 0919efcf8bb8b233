#include "game/lessons/course.hpp"

#include <algorithm>

#include "game/lessons/word_stock.hpp"
#include "run/cards/table.hpp"
#include "run/course/hazards.hpp"
#include "run/pace.hpp"
#include "world/battle/boss.hpp"

namespace qd::game {
namespace {

constexpr double kLessonBossHealth = 0.65;
/// What a gentle exercise takes for its first star. Pressing two keys at random gets half right.
constexpr Percent kGentleAccuracy{75.0};

/// A learner who is stuck is let off some slips, or a young child might never win a star.
Figures judgedFigures(Figures figures, const LessonPlan& plan) {
    if (plan.isGentle() && figures.accuracy >= kGentleAccuracy) {
        figures.accuracy = std::max(figures.accuracy, typing::kStarAccuracies.front());
    }
    return figures;
}

/// The zones take turns. A boss is one whose rule a beginner can follow with the ribbon alone.
ZoneId zoneOfLesson(const LessonPlan& plan, const std::vector<run::ZoneRules>& zones) {
    constexpr std::size_t kLessonsInAZone = 4;
    std::vector<ZoneId> fit;
    for (std::size_t index = 0; index < zones.size(); ++index) {
        const world::BossSpec* boss = run::findRow(world::kBossSpecs, zones[index].boss.text);
        if (plan.lesson.kind != typing::LessonKind::Boss ||
            (boss != nullptr && (boss->skill == world::BossSkill::Bursts ||
                                 boss->skill == world::BossSkill::Accuracy))) {
            fit.push_back(static_cast<ZoneId>(index));
        }
    }
    return fit.empty() ? ZoneId{} : fit[plan.index / kLessonsInAZone % fit.size()];
}

}  // namespace

history::Standing standingOf(const Services& services) {
    return standingOf(services.trainer.history().profile(), services.layout(),
                      services.settings.lessonTarget);
}

Seed seedFor(const LessonPlan& plan, Seed seed) {
    return Random{Seed{static_cast<std::uint64_t>(Random{seed}.split()) + plan.turn}}.split();
}

void prepareLesson(const RunDraft& draft) {
    Services& services = draft.services;
    const LessonPlan& plan =
        draft.report.lesson.emplace(planLesson(services, draft.request.lesson));
    const typing::WordStock stock = wordStockFor(services, draft.request);
    draft.vocabulary.entries = textOf(plan.exercise, services.layout(), stock, *services.blocked(),
                                      seedFor(plan, draft.setup.seed));
    draft.vocabulary.order = typing::WordOrder::Prose;
    takeLanguageOf(stock, services, draft.vocabulary);

    run::RunSetup& setup = draft.setup;
    setup.typing.letterCase = plan.lesson.letterCase();
    setup.recentSpeed = plan.speed;
    setup.firstZone = draft.request.zone.value_or(zoneOfLesson(plan, setup.zones));
    // One lesson's text is no match for another's.
    setup.ghost.clear();
    setup.bestScore.reset();
    setup.rules.ownWordsOnly = true;
    if (plan.lesson.kind == typing::LessonKind::Rush && !plan.isGentle()) {
        setup.rules.planner = run::rushLesson;
    } else if (plan.lesson.kind == typing::LessonKind::Boss && !plan.isGentle()) {
        setup.rules.planner = run::bossLesson;
        // A boss is sized for at least the slowest pace, which a beginner may be far below.
        setup.rules.bossHealth = kLessonBossHealth * std::min(1.0, plan.speed / run::kSlowestPaced);
        for (const run::CardSpec& card : run::kCardSpecs) {
            setup.lockedCards.push_back(card.name);
        }
    }
}

typing::LessonVerdict recordLesson(history::History& history, const typing::KeyboardLayout& layout,
                                   const LessonPlan& plan, const history::PlayedRun& run) {
    const history::Standing standing = standingOf(history.profile(), layout, plan.target);
    // What an older history unlocked depends on the target, which may be changed later.
    if (const auto pages = history.profile().lessons.find(layout.name);
        pages != history.profile().lessons.end() && !pages->second.released.empty()) {
        grantKeys(history, layout.name,
                  releasedKeys(layout, pages->second.released,
                               plan.target.value_or(typing::kReleasedTarget)));
    }
    const Figures& figures = run.result.summary.figures;
    typing::LessonWork before = standing.workAt(plan.index);
    // A gentle exercise comes after two whole runs on the same keys.
    before.presses += plan.isReplay || plan.isGentle() ? typing::kPressesToLearn : 0;
    const typing::LessonVerdict verdict =
        judgeLesson(plan.lesson, judgedFigures(figures, plan), run.samples, before, plan.target);
    saveLessonTry(history, layout.name,
                  {.token = run.token,
                   .startedAt = run.startedAt,
                   .lesson = plan.lesson.name,
                   .verdict = verdict,
                   .speed = figures.raw,
                   .gentle = plan.isGentle()});
    return verdict;
}

}  // namespace qd::game
