#include "typing/lessons/verdict.hpp"

#include <algorithm>
#include <cmath>

#include "typing/lessons/lesson.hpp"

namespace qd::typing {
namespace {

/// Fewer tries of a key, or of all the older keys, say nothing of their speed.
constexpr int kTriesOfNewKey = 4;
constexpr int kTriesOfOlderKeys = 8;
/// A new key holds a lesson back at this multiple of the older keys' time, or with this many slips.
constexpr double kFarSlowerKey = 2.0;
constexpr double kFarTooOftenMissed = 0.35;
constexpr int kMissesThatTell = 3;
/// After so many runs with a star, one key holds nobody back. It comes up more often instead.
constexpr int kRunsForAHardKey = 3;

/// A few tries of any key can look weak, so the bar starts higher and falls with their root.
constexpr double kHardKeyWeakness = 1.3;
constexpr double kHardKeyDoubt = 1.6;
constexpr int kTriesOfHardKey = 6;
constexpr std::size_t kMostHardKeys = 2;

constexpr int kTriesOfKnownKey = 40;
constexpr double kMissRateOfKnownKey = 0.15;

int missesOf(const Skill& sample) {
    return static_cast<int>(std::lround(sample.tries * sample.missRate));
}

/// The mean time of the keys that are not new.
std::optional<Seconds> olderKeysTime(const Skills& samples, TextView fresh) {
    Seconds total{};
    int tries = 0;
    for (const auto& [keys, sample] : samples) {
        if (keys.size() == 1 && !holds(fresh, keys.front()) && sample.time > 0s) {
            total += sample.time * sample.tries;
            tries += sample.tries;
        }
    }
    return tries >= kTriesOfOlderKeys ? std::optional{total / tries} : std::nullopt;
}

std::optional<char32_t> laggingKey(const Skills& samples, TextView fresh) {
    const std::optional<Seconds> usual = olderKeysTime(samples, fresh);
    for (const char32_t key : fresh) {
        const auto found = samples.find({key});
        if (found == samples.end() || found->second.tries < kTriesOfNewKey) {
            continue;
        }
        const Skill& sample = found->second;
        if ((usual && sample.time > *usual * kFarSlowerKey) ||
            (sample.missRate > kFarTooOftenMissed && missesOf(sample) >= kMissesThatTell)) {
            return key;
        }
    }
    return std::nullopt;
}

std::optional<char32_t> mostMissedKey(const Skills& samples) {
    std::optional<char32_t> worst;
    int most = 1;
    for (const auto& [keys, sample] : samples) {
        if (keys.size() == 1 && missesOf(sample) > most) {
            most = missesOf(sample);
            worst = keys.front();
        }
    }
    return worst;
}

}  // namespace

LessonVerdict judgeLesson(const Lesson& lesson, const Figures& figures, const Skills& samples,
                          LessonWork before, std::optional<Wpm> target) {
    LessonVerdict verdict;
    for (const Percent accuracy : kStarAccuracies) {
        verdict.stars += figures.accuracy >= accuracy ? 1 : 0;
    }
    if (verdict.stars == 0) {
        return {.outcome = LessonOutcome::Slips, .key = mostMissedKey(samples)};
    }
    for (const char32_t key : lesson.fresh) {
        if (const auto found = samples.find({key}); found != samples.end()) {
            verdict.presses += found->second.tries - missesOf(found->second);
        }
    }
    if (!target && before.runs < kRunsForAHardKey) {
        verdict.key = laggingKey(samples, lesson.fresh);
    }
    if (target && figures.wpm < *target) {
        verdict.outcome = LessonOutcome::BelowTarget;
    } else if (verdict.key) {
        verdict.outcome = LessonOutcome::HardKey;
    } else if (!lesson.fresh.empty() && before.runs < kRunsForAHardKey &&
               before.presses + verdict.presses < kPressesToLearn) {
        verdict.outcome = LessonOutcome::Practising;
    }
    return verdict;
}

Text hardKeysOf(const Skills& skills, TextView keys) {
    Skills own = skills;
    std::erase_if(own, [keys](const auto& each) { return !holdsAll(keys, each.first); });
    Text hard;
    for (const RankedSkill& ranked : weakestFirst(own, Reach::Key)) {
        if (hard.size() < kMostHardKeys && ranked.skill.tries >= kTriesOfHardKey &&
            ranked.weakness >= kHardKeyWeakness + kHardKeyDoubt / std::sqrt(ranked.skill.tries)) {
            hard += ranked.keys;
        }
    }
    return hard;
}

bool isKnown(const Skills& skills, char32_t key) {
    const auto found = skills.find({key});
    return found != skills.end() && found->second.tries >= kTriesOfKnownKey &&
           found->second.missRate <= kMissRateOfKnownKey;
}

}  // namespace qd::typing
