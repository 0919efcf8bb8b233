#include <cmath>

#include "run/course/section_planner.hpp"

namespace qd::run {
namespace {

/// Words with no hazard at the start, and on a first run, where they set the pace.
constexpr int kOpeningWords = 2;
constexpr int kFirstRunOpeningWords = 5;
/// One calm spell and one busy one.
constexpr Seconds kSpells{15.0};
constexpr double kCalmShare = 0.3;
constexpr double kCalmChance = 0.4;
constexpr double kBusyChance = 0.85;
constexpr Seconds kLongestLull{3.0};
constexpr int kMostPlainWords = 3;

/// Goes round the zones for as long as there are words, each to its own script.
class ImprovisedPlanner final : public SectionPlanner {
public:
    ImprovisedPlanner(const RunSetup& run, Seed seed)
        : SectionPlanner{run, seed, scriptFor(run.rules, run.zones.at(indexOf(run.firstZone)), 0s),
                         run.knowsPace() && !run.rules.sameForEveryone ? kOpeningWords
                                                                       : kFirstRunOpeningWords} {}

    bool exhausted() const override { return source().exhausted(); }
    std::size_t total() const override { return source().total(); }

private:
    void onScriptEnd(PlannedWord& word) override {
        if (!setup().rules.classic) {
            enterNextZone();
        }
        script() = scriptFor(setup().rules, zone(), progress().now);
        hazards().enterZone();
        word.mark = Mark::Checkpoint;
    }

    bool wantsHazard(CharRate speed) override {
        const Progress& at = progress();
        const bool calm = std::fmod(at.now / kSpells, 1.0) < kCalmShare;
        const bool overdue = at.plainWords >= kMostPlainWords || !hazards().hasPicked() ||
                             at.now + kUsualWord / speed - at.lastHazardAt > kLongestLull;
        return random().chance(calm ? kCalmChance : kBusyChance) || overdue;
    }

    bool owesWords(CharRate /*speed*/) override {
        if (script().front().section == Section::Open) {
            return !hazards().hasPicked();
        }
        // A zone ends on a calm word, however slow the typist.
        return progress().wordsInSection == 0 && script().size() == 1;
    }
};

}  // namespace

std::unique_ptr<Planner> improvise(const RunSetup& setup, Seed seed) {
    return std::make_unique<ImprovisedPlanner>(setup, seed);
}

}  // namespace qd::run
