#include "history/profile.hpp"

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace qd::history {
namespace {

// Low enough for a struggling beginner, and far above what a mash or a held key scores.
constexpr Percent kLeastAccuracy{60.0};
// Twelve wpm for the shortest sprint is fifteen keys.
constexpr int kFewestEarnedKeys = 10;
constexpr Seconds kShortestTyping = 3s;
// A test of this many words is whole, however soon it is over.
constexpr int kWordsOfShortestTest = 10;
// Above this share of one character, it was held down, even if the list is that one letter.
constexpr double kMostOfOneKey = 0.7;
// About two seconds of a keyboard's own repeating.
constexpr int kRepeatsOfHeldKey = 50;
// Prose has over twice as many different pairs of keys in a run's opening.
constexpr std::size_t kPairsOfVariedText = 30;
// A run with no finish line may be left at any time, but a short burst is not its speed.
constexpr Seconds kShortestLeftRun = 60s;
constexpr std::size_t kRunsOfRecentSpeed = 5;

int longestRepeat(const typing::KeyLog& log) {
    int longest = 0;
    int repeat = 0;
    char32_t last{};
    for (const typing::Keystroke& key : log) {
        repeat = std::exchange(last, key.typed) == key.typed ? repeat + 1 : 1;
        longest = std::max(longest, repeat);
    }
    return longest;
}

Text openingOf(const typing::KeyLog& log) {
    Text opening;
    for (const typing::Keystroke& key : log | std::views::take(kKeysInOpening)) {
        if (key.verdict == typing::Verdict::Earned) {
            opening += key.typed;
        }
    }
    return opening;
}

/// As `claimForLayout` does in the file.
void claimUnnamed(Profile& profile, const std::string& layout) {
    if (auto skills = profile.skillsByLayout.extract(std::string{})) {
        profile.skillsByLayout.try_emplace(layout, std::move(skills.mapped()));
    }
    if (auto pages = profile.lessons.extract(std::string{})) {
        typing::BestCosts& own = profile.lessons[layout].released;
        own = own.empty() ? pages.mapped().released : own;
    }
}

}  // namespace

bool isTyping(const run::RunResult& result) {
    const Figures& figures = result.summary.figures;
    std::map<char32_t, int> presses;
    int commonest = 0;
    for (const typing::Keystroke& key : result.keys) {
        commonest = std::max(commonest, ++presses[key.typed]);
    }
    const bool isWhole = result.ending == run::Ending::FinishLine &&
                         result.summary.words >= kWordsOfShortestTest && figures.clock >= 1s;
    return figures.accuracy >= kLeastAccuracy && (isWhole || figures.clock >= kShortestTyping) &&
           std::ranges::count(result.keys, typing::Verdict::Earned, &typing::Keystroke::verdict) >=
               kFewestEarnedKeys &&
           commonest <= kMostOfOneKey * figures.keys;
}

bool counts(const run::RunResult& result) {
    return isTyping(result) && result.pauses <= kMostPauses;
}

bool isVaried(TextView opening) {
    std::set<TextView> pairs;
    for (std::size_t second = 1; second < opening.size(); ++second) {
        pairs.insert(opening.substr(second - 1, 2));
    }
    return pairs.size() >= std::min(kPairsOfVariedText, opening.size() / 2);
}

std::optional<NoRecordReason> whyNoRecord(const PlayedRun& run) {
    const bool reachedItsEnd = run.endless
                                   ? run.result.ending != run::Ending::Unfinished ||
                                         run.result.summary.figures.clock >= kShortestLeftRun
                                   : run.result.ending == run::Ending::Bell ||
                                         run.result.ending == run::Ending::FinishLine;
    if (run.practice) {
        return NoRecordReason::Practice;
    }
    if (run.isAct) {
        return NoRecordReason::Act;
    }
    if (run.laterTry) {
        return NoRecordReason::LaterTry;
    }
    if (!isTyping(run.result)) {
        return NoRecordReason::NotTyping;
    }
    if (longestRepeat(run.result.keys) >= kRepeatsOfHeldKey) {
        return NoRecordReason::HeldKey;
    }
    if (run.result.pauses > kMostPauses) {
        return NoRecordReason::Paused;
    }
    return reachedItsEnd ? std::nullopt : std::optional{NoRecordReason::LeftEarly};
}

void Record::admit(const run::RunResult& result) {
    if (result.summary.figures.wpm > wpm) {
        wpm = result.summary.figures.wpm;
        accuracy = result.summary.figures.accuracy;
        ghost = result.ghost;
    }
    score = std::max(score, result.summary.score);
}

DayTotals& DayTotals::operator+=(const DayTotals& other) {
    runs += other.runs;
    typing += other.typing;
    wpmSum += other.wpmSum;
    accuracySum += other.accuracySum;
    return *this;
}

void Profile::add(const PlayedRun& run) {
    const Figures& figures = run.result.summary.figures;
    if (!run.layout.empty()) {
        claimUnnamed(*this, run.layout);
    }
    speeds.add(run);
    if (run.daily) {
        const DailyScore score{run.result.summary.score, figures.wpm, figures.accuracy};
        dailies.emplace(run.day, counts(run.result) ? std::optional{score} : std::nullopt);
    }
    for (const MissionStep& step : run.missions) {
        progress.admit(step, counts(run.result));
    }
    if (run.actTry) {
        progress.admit(*run.actTry);
    }
    if (!counts(run.result)) {
        return;
    }
    learn(skillsByLayout[run.layout], run.samples);
    if (!whyNoRecord(run)) {
        records[run.contest].admit(run.result);
    }
    recent.push_back(
        {run.contest.words, figures.wpm, figures.accuracy, isVaried(openingOf(run.result.keys))});
    if (recent.size() > kRecentRuns) {
        recent.erase(recent.begin());
    }
    days[run.day] += {1, figures.clock, figures.wpm, figures.accuracy};
}

std::optional<Record> Profile::recordIn(const Contest& contest) const {
    const auto found = records.find(contest);
    return found != records.end() ? std::optional{found->second} : std::nullopt;
}

const typing::Skills& Profile::skillsOn(const std::string& layout) const {
    static const typing::Skills kNone;
    auto found = skillsByLayout.find(layout);
    if (found == skillsByLayout.end()) {
        found = skillsByLayout.find({});
    }
    return found != skillsByLayout.end() ? found->second : kNone;
}

std::optional<Wpm> Profile::recentSpeed(const std::string& words) const {
    auto telling = recent | std::views::reverse | std::views::filter(&PastRun::tellsSpeed);
    const bool typedThem = std::ranges::count(telling, words, &PastRun::words) > 0;
    std::vector<Wpm> latest;
    for (const PastRun& run : telling) {
        if (latest.size() < kRunsOfRecentSpeed && (!typedThem || run.words == words)) {
            latest.push_back(run.wpm);
        }
    }
    std::ranges::sort(latest);
    if (latest.empty()) {
        return std::nullopt;
    }
    return mix(latest[(latest.size() - 1) / 2], latest[latest.size() / 2], 0.5);
}

std::optional<std::string> findProfile(const std::vector<std::string>& names,
                                       const std::string& name) {
    // A history of the first release can hold both `Ann` and `ann`.
    auto found = std::ranges::find(names, name);
    if (found == names.end()) {
        // `IRMAK` is `Irmak` or `ırmak`, and `İPEK` is `ipek`, but `Sıla` is not `Sila`.
        // A pasted `O’Neil` is a typed `O'Neil`.
        const auto isSameLetter = [](char32_t one, char32_t other) {
            return plainKey(one) == plainKey(other) ||
                   caseless(one, Casing::Turkish) == caseless(other, Casing::Turkish) ||
                   differOnlyInCase(one, other, Casing::Usual);
        };
        found = std::ranges::find_if(names, [&, wanted = toText(name)](const std::string& each) {
            return std::ranges::equal(toText(each), wanted, isSameLetter);
        });
    }
    return found == names.end() ? std::nullopt : std::optional{*found};
}

}  // namespace qd::history
