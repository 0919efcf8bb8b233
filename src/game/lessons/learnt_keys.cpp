#include "game/lessons/learnt_keys.hpp"

#include <algorithm>
#include <set>

#include "game/lessons/course.hpp"
#include "game/lessons/word_stock.hpp"
#include "run/course/hazards.hpp"
#include "typing/adaptation/weights.hpp"
#include "typing/lessons/drills.hpp"
#include "world/battle/boss.hpp"

namespace qd::game {
namespace {

/// A list that has fewer to offer is joined by the language's words, and then by drills.
constexpr std::size_t kFewestLearntWords = 40;
constexpr std::size_t kFewestLearntEntries = 16;
constexpr std::size_t kSideWordLength = 5;
constexpr int kDrawsOfDrills = 80;

/// A lesson's new keys count once it has been run.
Text learntKeysOf(const history::Standing& standing) {
    Text keys = standing.unlocked;
    if (standing.reached > 0 && standing.triesAt(standing.reached).empty()) {
        const Text& fresh = standing.lessons[standing.reached].fresh;
        const Text& before = standing.lessons[standing.reached - 1].keys;
        std::erase_if(keys, [&](char32_t key) {
            return typing::holds(fresh, key) && !typing::holds(before, key);
        });
    }
    return keys;
}

std::vector<Text> learntEntries(const RunDraft& draft, const typing::WordStock& stock,
                                const Text& keys) {
    const typing::BlockList blocked = draft.services.blocked()->in(stock.language);
    const bool hasCapitals = lowerCase(keys) != keys;
    const Text allowed = keys + U' ';
    std::set<Text> entries;
    for (const Text& entry : draft.vocabulary.entries) {
        if (Text plain = hasCapitals ? entry : lowerCase(entry, draft.vocabulary.casing);
            typing::holdsAll(allowed, plain)) {
            entries.insert(std::move(plain));
        }
    }
    if (entries.size() < kFewestLearntWords) {
        const std::vector<Text> more = stock.wordsOf(keys);
        std::ranges::copy_if(more, std::inserter(entries, entries.end()),
                             [&blocked](const Text& word) { return !blocked.blocks(word); });
    }
    Random random{draft.setup.seed};
    for (int draw = 0; draw < kDrawsOfDrills && entries.size() < kFewestLearntEntries; ++draw) {
        const char32_t key = random.pick(keys);
        if (Text drill = drillOf(key, keys, draft.services.layout(), random);
            !blocked.blocks(drill) && !draft.vocabulary.blocked->blocks(drill)) {
            entries.insert(std::move(drill));
        }
    }
    if (entries.empty()) {
        entries.insert(keys.substr(0, 1));
    }
    return {entries.begin(), entries.end()};
}

/// Each that needs another key gives way to one of the run's words, which the ribbon gives up.
void respellSideWords(typing::Vocabulary& vocabulary, TextView keys, Seed seed) {
    constexpr std::size_t kFewestKept = 5;
    Random random{seed};
    std::vector<Text>& entries = vocabulary.entries;
    const auto respell = [&](Text& word) {
        if (typing::holdsAll(keys, word)) {
            return;
        }
        const auto misfit = [](const Text& entry) {
            const std::size_t size = typing::holds(entry, U' ') ? 99 : entry.size();
            return std::max(size, kSideWordLength) - std::min(size, kSideWordLength);
        };
        std::ranges::rotate(
            entries, entries.begin() + static_cast<std::ptrdiff_t>(random.below(entries.size())));
        const auto best = std::ranges::min_element(entries, {}, misfit);
        word = best->substr(0, best->find(U' '));
        if (entries.size() > kFewestKept) {
            entries.erase(best);
        }
    };
    typing::SideWords& side = vocabulary.sideWords;
    side.forks.resize(std::min<std::size_t>(side.forks.size(), 3));
    for (Text* word : {&side.super, &side.boost, &side.bomb, &side.bank, &side.carry}) {
        respell(*word);
    }
    std::ranges::for_each(side.forks, respell);
    // The first letter picks one of a pair.
    if (side.bank.front() == side.carry.front()) {
        const auto other = std::ranges::find_if(entries, [&side](const Text& entry) {
            return entry.front() != side.bank.front() && !typing::holds(entry, U' ');
        });
        side.carry = other != entries.end() ? *other : side.carry;
    }
}

/// A boss that is fought with sentences cannot be without the full stop.
void replaceProseBosses(std::vector<run::ZoneRules>& zones) {
    const auto* const standIn = std::to_address(
        std::ranges::find(world::kBossSpecs, world::BossSkill::Accuracy, &world::BossSpec::skill));
    for (run::ZoneRules& zone : zones) {
        const world::BossSpec* boss = run::findRow(world::kBossSpecs, zone.boss.text);
        if (boss != nullptr && boss->skill == world::BossSkill::Prose) {
            zone.boss = standIn->kind;
        }
    }
}

}  // namespace

bool keepsToLearntKeys(const Services& services, const RunRequest& request) {
    if (services.settings.keys != settings::KeysInPlay::Learnt ||
        !specOf(request.mode).fitsLearntKeys || !request.practiceWords.empty()) {
        return false;
    }
    const history::Standing standing = standingOf(services);
    return standing.number() != standing.lessons.size();
}

void keepToLearntKeys(const RunDraft& draft) {
    if (!keepsToLearntKeys(draft.services, draft.request)) {
        return;
    }
    const Text keys = learntKeysOf(standingOf(draft.services));
    const history::Profile& profile = draft.services.trainer.history().profile();
    typing::Vocabulary& vocabulary = draft.vocabulary;
    const typing::WordStock stock = wordStockFor(draft.services, draft.request);
    vocabulary.entries = learntEntries(draft, stock, keys);
    takeLanguageOf(stock, draft.services, vocabulary);
    respellSideWords(vocabulary, keys, draft.setup.seed);
    if (!vocabulary.weights.empty()) {
        vocabulary.weights = weightsTowards(draft.services.skills(), vocabulary.entries);
    }
    std::erase_if(vocabulary.sentences, [allowed = keys + U' '](const Text& sentence) {
        return !typing::holdsAll(allowed, sentence);
    });

    run::RunSetup& setup = draft.setup;
    setup.rules.ownWordsOnly = true;
    setup.rules.prism = false;
    if (!typing::holds(keys, U'.')) {
        replaceProseBosses(setup.zones);
    }

    RunReport& report = draft.report;
    report.run.contest.words = kLearntKeysList;
    report.recordBefore = profile.recordIn(report.run.contest);
    setup.ghost = report.recordBefore ? report.recordBefore->ghost : run::Ghost{};
    setup.bestScore = report.scoreToBeat();
}

}  // namespace qd::game
