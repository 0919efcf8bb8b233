#include "typing/adaptation/weights.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

// Each spot has a goal, its share of the text's characters. An entry's weight grows exponentially
// with how far it exceeds the goals, which meets them with the least loss of variety.
namespace qd::typing {
namespace {

constexpr double kMostGain = 3.2;
// A spot this many times as costly as the median key gets all of the gain.
constexpr double kFullWeakness = 1.5;
// Three times next to nothing is no practice, so a rare key is counted as at least this common.
constexpr double kRarestKey = 0.007;
constexpr double kRarestPair = 0.002;
// Goals are cut back to this total, so that the text still reads like the language.
constexpr double kMostOfText = 0.55;
// The goals are fitted to a sample of about this many entries.
constexpr std::size_t kFittingSample = 2000;
constexpr int kFittingRounds = 12;
constexpr double kSteepestLean = 4.0;
// As multiples of the mean weight: no word takes over, and none drops out.
constexpr double kLightestEntry = 0.03;
constexpr double kHeaviestEntry = 25.0;

struct LeanGoal {
    TextView keys;
    double share{};
    double lean{};

    double surplusIn(TextView entry) const {
        int count = 0;
        for (auto at = entry.find(keys); at != TextView::npos; at = entry.find(keys, at + 1)) {
            ++count;
        }
        return count - share * static_cast<double>(entry.size());
    }
};

/// Slowness in another script, or on the digits, says nothing about these words.
Skills skillsUsedBy(std::span<const Text> sample, Skills skills) {
    std::set<char32_t> used;
    for (const Text& entry : sample) {
        used.insert(entry.begin(), entry.end());
    }
    std::erase_if(skills, [&used](const auto& each) { return !used.contains(each.first.back()); });
    return skills;
}

std::vector<LeanGoal> goalsFor(std::span<const RankedSkill> spots, std::span<const Text> sample) {
    std::vector<LeanGoal> goals;
    double total = 0.0;
    for (const RankedSkill& spot : spots) {
        LeanGoal goal{.keys = spot.keys};
        double count = 0.0;
        double characters = 0.0;
        for (const Text& entry : sample) {
            count += goal.surplusIn(entry);
            characters += static_cast<double>(entry.size());
        }
        if (count > 0.0) {
            const double need = std::clamp((spot.weakness - 1.0) / (kFullWeakness - 1.0), 0.0, 1.0);
            const double rarest = spot.keys.size() == 1 ? kRarestKey : kRarestPair;
            goal.share = std::max(count / characters, rarest) * mix(1.0, kMostGain, need * need);
            total += goal.share;
            goals.push_back(goal);
        }
    }
    for (LeanGoal& goal : goals) {
        goal.share *= std::min(1.0, kMostOfText / total);
    }
    return goals;
}

/// Newton's method, one goal at a time.
void fitLeans(std::span<LeanGoal> goals, std::span<const Text> sample) {
    std::vector<std::vector<double>> surpluses;
    for (const LeanGoal& goal : goals) {
        auto& row = surpluses.emplace_back();
        for (const Text& entry : sample) {
            row.push_back(goal.surplusIn(entry));
        }
    }
    std::vector<double> weights(sample.size(), 1.0);
    for (std::size_t turn = 0; turn < kFittingRounds * goals.size(); ++turn) {
        LeanGoal& goal = goals[turn % goals.size()];
        const std::vector<double>& surplus = surpluses[turn % goals.size()];
        double excess = 0.0;
        double slope = 0.0;
        for (std::size_t index = 0; index < sample.size(); ++index) {
            excess += weights[index] * surplus[index];
            slope += weights[index] * surplus[index] * surplus[index];
        }
        const double step = slope > 0.0 ? std::clamp(-excess / slope, -1.0, 1.0) : 0.0;
        const double lean = std::clamp(goal.lean + step, 0.0, kSteepestLean);
        for (std::size_t index = 0; index < sample.size(); ++index) {
            weights[index] *= std::exp((lean - goal.lean) * surplus[index]);
        }
        goal.lean = lean;
    }
}

}  // namespace

std::vector<double> weightsTowards(const Skills& skills, std::span<const Text> entries) {
    std::vector<Text> sample;
    const std::size_t stride = 1 + entries.size() / kFittingSample;
    for (std::size_t index = 0; index < entries.size(); index += stride) {
        sample.push_back(lowerCase(entries[index]));
    }
    const std::vector<RankedSkill> spots = weakSpots(skillsUsedBy(sample, skills));
    std::vector<LeanGoal> goals = goalsFor(spots, sample);
    if (goals.empty()) {
        return {};
    }
    fitLeans(goals, sample);

    std::vector<double> weights;
    weights.reserve(entries.size());
    for (const Text& entry : entries) {
        const Text lower = lowerCase(entry);
        double pull = 0.0;
        for (const LeanGoal& goal : goals) {
            pull += goal.lean * goal.surplusIn(lower);
        }
        weights.push_back(std::exp(std::min(pull, 2.0 * kSteepestLean)));
    }
    const double mean =
        std::reduce(weights.begin(), weights.end()) / static_cast<double>(weights.size());
    for (double& weight : weights) {
        weight = std::clamp(weight / mean, kLightestEntry, kHeaviestEntry);
    }
    return weights;
}

}  // namespace qd::typing
