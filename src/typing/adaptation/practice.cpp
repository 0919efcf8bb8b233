#include "typing/adaptation/practice.hpp"

#include <algorithm>

namespace qd::typing {
namespace {

constexpr std::size_t kMostMissedWords = 10;
constexpr std::size_t kKeysWhenNoneIsWeak = 3;

/// For each slow key or pair, the entries that hold it.
std::vector<std::vector<TextView>> entriesBySlowKey(const Skills& skills,
                                                    std::span<const Text> entries) {
    std::vector<RankedSkill> spots = weakSpots(skills);
    if (spots.empty()) {
        spots = weakestFirst(skills, Reach::Key);
        spots.resize(std::min(spots.size(), kKeysWhenNoneIsWeak));
    }
    std::vector<std::vector<TextView>> groups(spots.size());
    for (const Text& entry : entries) {
        const Text lower = lowerCase(entry);
        for (std::size_t index = 0; index < spots.size(); ++index) {
            if (lower.find(lowerCase(spots[index].keys)) != Text::npos) {
                groups[index].emplace_back(entry);
            }
        }
    }
    std::erase_if(groups, [](const auto& group) { return group.empty(); });
    if (groups.empty()) {
        groups.emplace_back(entries.begin(), entries.end());
    }
    return groups;
}

}  // namespace

std::vector<Text> practiceText(std::span<const Text> missedWords, const Skills& skills,
                               std::span<const Text> entries, const BlockList& blocked, Seed seed,
                               std::size_t drills) {
    Random random{seed};
    const auto groups = entriesBySlowKey(skills, entries);
    const std::size_t missed = std::min(missedWords.size(), kMostMissedWords);
    std::vector<Text> text;
    const auto add = [&](TextView word) {
        if (text.empty() || !blocked.blocksPair(text.back(), word)) {
            text.emplace_back(word);
        }
    };
    for (std::size_t turn = 0; turn < std::max(2 * missed, drills); ++turn) {
        if (turn < 2 * missed) {
            add(missedWords[turn % missed]);
        }
        if (turn < drills) {
            add(random.pick(groups[turn % groups.size()]));
        }
    }
    return text;
}

}  // namespace qd::typing
