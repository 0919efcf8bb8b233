#include "typing/adaptation/skills.hpp"

#include <algorithm>
#include <functional>

namespace qd::typing {
namespace {

constexpr double kSampleShare = 0.1;
// Anything quicker is a bounce or a resumed clock, and anything slower is a break.
constexpr Millis kQuickestPress = 40ms;
constexpr Millis kSlowestPress = 12s;
// A slip costs the wrong key, the noticing and the right key.
constexpr double kPressesLostBySlip = 3.0;
constexpr int kTriesToJudge = 8;
// Each key is ranked as if it also had this many tries at the median cost.
constexpr double kDoubt = 2.0;

constexpr std::size_t kMostWeakSpots = 3;
constexpr int kTriesOfWeakKey = 2;
constexpr int kTriesOfWeakPair = 4;

struct TryTally {
    Seconds total{};
    int timed{};
    int tries{};
    int misses{};

    void add(bool missed, std::optional<Seconds> time) {
        ++tries;
        misses += missed ? 1 : 0;
        if (time) {
            total += *time;
            ++timed;
        }
    }
};

Seconds medianOf(std::vector<Seconds> times) {
    std::erase(times, 0s);
    std::ranges::sort(times);
    return times.empty() ? 0s : times[(times.size() - 1) / 2];
}

/// Between words the text wants the next letter, but a slip that Space puts right was Space's.
char32_t keyMeantAt(std::span<const Keystroke> rest) {
    const auto amends = std::ranges::find_if(rest, [](const Keystroke& stroke) {
        return stroke.verdict != Verdict::Wrong &&
               (!stroke.amends || stroke.verdict != Verdict::Spare);
    });
    return amends != rest.end() && amends->wanted == U' ' ? U' ' : rest.front().wanted;
}

bool isWeakerThanItsKey(const RankedSkill& pair, std::span<const RankedSkill> keys) {
    const auto key = std::ranges::find(keys, pair.keys.substr(1), &RankedSkill::keys);
    return key != keys.end() && pair.weakness >= kClearlyWeak * std::max(1.0, key->weakness);
}

}  // namespace

Seconds Skill::cost() const {
    return time * (1.0 + kPressesLostBySlip * missRate);
}

Skills samplesOf(std::span<const Keystroke> log, const KeyboardLayout& layout, CaseRule letterCase,
                 Casing casing) {
    const auto keyOf = [letterCase, casing](char32_t character) {
        return plainKey(letterCase == CaseRule::Strict ? character : lowerCase(character, casing));
    };
    std::map<Text, TryTally> tallies;
    for (std::size_t index = 1; index < log.size(); ++index) {
        const Keystroke& before = log[index - 1];
        const Keystroke& stroke = log[index];
        // What follows a slip belongs to the same try.
        if (isSlip(before.verdict) || stroke.amends) {
            continue;
        }
        const char32_t key = keyOf(keyMeantAt(log.subspan(index)));
        if (key <= U' ') {
            continue;
        }
        const bool missed = isSlip(stroke.verdict);
        const Millis gap = stroke.time - before.time;
        std::optional<Seconds> time;
        if (!missed && gap >= kQuickestPress && gap <= kSlowestPress) {
            time = Seconds{gap} / layout.effortOf(keyOf(stroke.typed));
        }
        tallies[{key}].add(missed, time);
        if (isLetter(key) && isLetter(before.wanted)) {
            tallies[{lowerCase(before.wanted, casing), lowerCase(key, casing)}].add(missed, time);
        }
    }
    Skills samples;
    for (const auto& [keys, tally] : tallies) {
        samples[keys] = {.time = tally.total / std::max(1, tally.timed),
                         .missRate = static_cast<double>(tally.misses) / tally.tries,
                         .tries = tally.tries};
    }
    return samples;
}

void learn(Skills& skills, const Skills& samples) {
    for (const auto& [keys, sample] : samples) {
        Skill& skill = skills[keys];
        if (sample.time > 0s) {
            skill.time = skill.time > 0s ? mix(skill.time, sample.time, kSampleShare) : sample.time;
        }
        // One slip in a key's first two tries is no reason to expect half of them to slip.
        const double share = static_cast<double>(sample.tries) / (skill.tries + sample.tries);
        skill.missRate = mix(skill.missRate, sample.missRate, std::max(kSampleShare, share));
        skill.tries += sample.tries;
        if (skill.tries >= kTriesToJudge && skill.time > 0s) {
            skill.best = std::min(skill.best.value_or(skill.cost()), skill.cost());
        }
    }
}

std::vector<RankedSkill> weakestFirst(const Skills& skills, Reach reach) {
    std::vector<Seconds> times;
    std::vector<Seconds> costs;
    for (const auto& [keys, skill] : skills) {
        if (keys.size() == 1) {
            times.push_back(skill.time);
            costs.push_back(skill.cost());
        }
    }
    const Seconds usualTime = medianOf(times);
    const Seconds usualCost = medianOf(costs);

    std::vector<RankedSkill> ranked;
    for (const auto& [keys, skill] : skills) {
        if (keys.size() == static_cast<std::size_t>(reach) && usualCost > 0s) {
            // A key that was missed every time has no time of its own.
            Skill timed = skill;
            timed.time = skill.time > 0s ? skill.time : usualTime;
            const double trust = skill.tries / (skill.tries + kDoubt);
            ranked.push_back({keys, skill, mix(1.0, timed.cost() / usualCost, trust)});
        }
    }
    std::ranges::stable_sort(ranked, std::greater{}, &RankedSkill::weakness);
    return ranked;
}

std::vector<RankedSkill> weakSpots(const Skills& skills) {
    const std::vector<RankedSkill> keys = weakestFirst(skills, Reach::Key);
    std::vector<RankedSkill> spots;
    for (const RankedSkill& key : keys) {
        if (spots.size() < kMostWeakSpots && key.weakness >= kClearlyWeak &&
            key.skill.tries >= kTriesOfWeakKey) {
            spots.push_back(key);
        }
    }
    const std::size_t most = spots.size() + kMostWeakSpots;
    for (const RankedSkill& pair : weakestFirst(skills, Reach::Pair)) {
        if (spots.size() < most && pair.skill.tries >= kTriesOfWeakPair &&
            isWeakerThanItsKey(pair, keys)) {
            spots.push_back(pair);
        }
    }
    return spots;
}

}  // namespace qd::typing
