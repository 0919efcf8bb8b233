#include <algorithm>

#include "run/course/section_planner.hpp"
#include "run/pace.hpp"

namespace qd::run {
namespace {

/// Shares of a lesson's time.
constexpr double kBeforeRush = 0.3;
constexpr double kInRush = 0.4;
constexpr double kBeforeBoss = 0.1;
constexpr int kFewestLessonRushHazards = 3;
constexpr double kLessonHazardChance = 0.55;

/// Goes once through a lesson's text, with one rush or boss on the way.
class LessonPlanner final : public SectionPlanner {
public:
    LessonPlanner(const RunSetup& run, Seed seed, std::deque<ScriptLine> lines)
        : SectionPlanner{run, seed, std::move(lines), 1} {}

    bool exhausted() const override { return source().exhausted(); }
    std::size_t total() const override { return source().total(); }

    PlannedWord next(const Outlook& outlook) override {
        // The outlook has a floor, above a beginner's speed.
        Outlook own = outlook;
        own.speed = toCharRate(setup().recentSpeed.value_or(toWpm(outlook.speed)));
        return SectionPlanner::next(own);
    }

private:
    void onScriptEnd(PlannedWord& /*word*/) override {}
    bool wantsHazard(CharRate /*speed*/) override { return random().chance(kLessonHazardChance); }
    bool owesWords(CharRate /*speed*/) override { return false; }
    int fewestRushHazards(CharRate /*speed*/) const override { return kFewestLessonRushHazards; }
    bool welcomesSuper() const override { return false; }
};

Seconds timeOfText(const RunSetup& setup) {
    Chars length;
    for (const Text& entry : setup.vocabulary->entries) {
        length += Chars{static_cast<double>(entry.size() + 1)};
    }
    return length / toCharRate(setup.recentSpeed.value_or(kSlowestPaced));
}

}  // namespace

std::unique_ptr<Planner> rushLesson(const RunSetup& setup, Seed seed) {
    const Seconds whole = timeOfText(setup);
    return std::make_unique<LessonPlanner>(
        setup, seed,
        std::deque<ScriptLine>{{Section::Open, whole * kBeforeRush},
                               {Section::Rush, std::min<Seconds>(whole * kInRush, 20s)},
                               {Section::Calm, 2s},
                               {Section::Open, whole}});
}

std::unique_ptr<Planner> bossLesson(const RunSetup& setup, Seed seed) {
    const Seconds whole = timeOfText(setup);
    return std::make_unique<LessonPlanner>(
        setup, seed,
        std::deque<ScriptLine>{{Section::Calm, whole * kBeforeBoss},
                               bossLine(),
                               {Section::Calm, 2s},
                               {Section::Open, whole}});
}

}  // namespace qd::run
