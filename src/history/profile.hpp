#pragma once

#include <chrono>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "history/adventure/progress.hpp"
#include "history/lessons/book.hpp"
#include "history/notes.hpp"
#include "history/speeds/book.hpp"
#include "history/spelling/book.hpp"
#include "run/run_result.hpp"
#include "typing/adaptation/skills.hpp"

// What a history holds, as plain values, and the rules for what counts.
namespace qd::history {

/// Runs are compared, for records and ghosts, only within one contest.
struct Contest {
    Mode mode{};
    Difficulty difficulty = Difficulty::Normal;
    /// The name of the list or text.
    std::string words;
    /// Zero unless the run is timed.
    std::chrono::seconds length{};

    auto operator<=>(const Contest&) const = default;
};

/// Tells one run from all others, so that each save of it goes to the same row.
enum class RunToken : std::int64_t {};

struct PlayedRun {
    RunToken token{};
    Contest contest;
    Seed seed{};
    std::chrono::sys_seconds startedAt;
    /// The date on the player's calendar.
    std::chrono::sys_days day;
    /// A drill of missed words and slow keys, which sets no record.
    bool practice = false;
    /// It has no bell or finish line, so leaving is a fair way to end it.
    bool endless = false;
    /// Of the mode that has one run a day, and no practice.
    bool daily = false;
    /// That day's run had been begun before, so this one sets no record.
    bool laterTry = false;
    /// It follows an act, whose text and course compare with no other run's.
    bool isAct = false;
    run::RunResult result;
    typing::Skills samples;
    /// The keyboard that the samples belong to.
    std::string layout;
    std::vector<MissionStep> missions;
    /// Once it has ended, if it was a level of the adventure.
    std::optional<ActTry> actTry;
};

/// Whether a run is real typing, and enough of it to learn from. A held key or a mash is not.
bool isTyping(const run::RunResult& result);

/// With more, a player can rest and read ahead between keys.
inline constexpr int kMostPauses = 2;
/// Whether it goes towards the recent speed, the weak keys and the progress.
bool counts(const run::RunResult& result);

inline constexpr std::size_t kKeysInOpening = 150;
/// Whether a text is varied enough to tell a player's speed, by the keys that earned wpm among a
/// run's first `kKeysInOpening`.
bool isVaried(TextView opening);

/// Why a run can set no record.
enum class NoRecordReason : std::uint8_t {
    Practice,
    NotTyping,
    HeldKey,
    Paused,
    LeftEarly,
    LaterTry,
    Act
};
std::optional<NoRecordReason> whyNoRecord(const PlayedRun& run);

/// The speed and the score may come from different runs. The ghost is the fastest one's.
struct Record {
    Wpm wpm;
    Percent accuracy;
    Points score;
    run::Ghost ghost;
    /// The best under the first scoring, or zero. It is only shown, and never compared.
    Points oldScore;

    void admit(const run::RunResult& result);
    /// None until a run has been scored by today's rules.
    std::optional<Points> scoreToBeat() const {
        return score > Points{} ? std::optional{score} : std::nullopt;
    }
    bool operator==(const Record&) const = default;
};

struct PastRun {
    std::string words;
    Wpm wpm;
    Percent accuracy;
    bool tellsSpeed = true;

    bool operator==(const PastRun&) const = default;
};

struct DayTotals {
    int runs{};
    Seconds typing{};
    Wpm wpmSum;
    Percent accuracySum;

    DayTotals& operator+=(const DayTotals& other);
    bool operator==(const DayTotals&) const = default;
};

/// How a day's first try at the daily run went.
struct DailyScore {
    Points score;
    Wpm wpm;
    Percent accuracy;

    bool operator==(const DailyScore&) const = default;
};

inline constexpr std::size_t kRecentRuns = 100;

/// All that the game needs to know about one player. Only runs that count add to its figures.
struct Profile {
    /// Under the empty name are those of an older history, until the next run claims them.
    std::map<std::string, typing::Skills> skillsByLayout;
    std::map<Contest, Record> records;
    /// The last `kRecentRuns`, oldest first.
    std::vector<PastRun> recent;
    std::map<std::chrono::sys_days, DayTotals> days;
    std::set<std::string> solvedLevels;
    /// Each day whose daily run was begun. Empty if that try did not count, or had the old scoring.
    std::map<std::chrono::sys_days, std::optional<DailyScore>> dailies;
    /// A run adds to it even if it does not count.
    Progress progress;
    Notes notes;
    LessonBook lessons;
    SpellingBook spelling;
    SpeedBook speeds;

    void add(const PlayedRun& run);
    std::optional<Record> recordIn(const Contest& contest) const;
    const typing::Skills& skillsOn(const std::string& layout) const;
    /// The median of the last few varied runs on these words, or failing that on any.
    std::optional<Wpm> recentSpeed(const std::string& words) const;

    bool operator==(const Profile&) const = default;
};

inline constexpr std::size_t kLongestProfileName = 24;
inline constexpr const char* kFirstProfile = "Player";

/// The one of `names` that is spelt the same, or failing that the same but for letter case.
std::optional<std::string> findProfile(const std::vector<std::string>& names,
                                       const std::string& name);

}  // namespace qd::history
