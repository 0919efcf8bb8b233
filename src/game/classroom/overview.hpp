#pragma once

#include <chrono>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "game/classroom/looks.hpp"
#include "game/services.hpp"

// What the grown-ups' screen and the reports show.
namespace qd::game {

/// The mean of this many runs is a pupil's present figure, and its trend is against as many before.
inline constexpr std::size_t kRunsInTrend = 10;

template <typename Figure>
struct Trend {
    Figure now;
    /// None until there are two runs to compare.
    std::optional<Figure> change;
};

struct TestMark {
    std::chrono::sys_days day;
    Text list;
    int right{};
    int outOf{};
    /// Some words were shown and covered, which is an easier test.
    bool shown = false;
};

struct MissedWord {
    Text word;
    /// How many pupils have missed it at a first try, and how often in all.
    int pupils{};
    int times{};
};

struct Pupil : Member {
    /// Since Monday.
    Seconds thisWeek{};
    std::optional<Trend<Wpm>> speed;
    std::optional<Trend<Percent>> accuracy;
    /// From 1, or zero before the first.
    int lesson{};
    int lessonCount{};
    /// With a space between them, the weakest first.
    Text weakKeys;
    /// Oldest first.
    std::vector<TestMark> marks;
    /// The most missed first.
    std::vector<MissedWord> missed;
    std::map<std::chrono::sys_days, history::DayTotals> days;

    /// Rounded up, so that any practice shows.
    int minutes() const { return static_cast<int>(ceil<std::chrono::minutes>(thisWeek).count()); }
};

struct Overview {
    std::chrono::sys_days today;
    std::vector<Pupil> pupils;
    /// The most missed first.
    std::vector<MissedWord> missed;
};

/// `usualLayout` is for the profiles that have chosen none.
Overview readOverview(SQLite::Database& database, const std::vector<std::string>& names,
                      std::chrono::sys_days today, Trainer& layouts,
                      const std::string& usualLayout);
/// Throws `BadInput` if the history cannot be read.
Overview overviewOf(Services& services);

}  // namespace qd::game
