#include "game/classroom/overview.hpp"

#include <algorithm>
#include <span>

#include "history/lessons/standing.hpp"
#include "history/roster.hpp"
#include "history/tables.hpp"

namespace qd::game {
namespace {

template <typename Figure>
std::optional<Trend<Figure>> trendOf(std::span<const history::PastRun> runs,
                                     Figure history::PastRun::* figure) {
    const auto meanOf = [figure](std::span<const history::PastRun> some) {
        Figure sum;
        for (const history::PastRun& run : some) {
            sum += run.*figure;
        }
        return sum / static_cast<double>(some.size());
    };
    if (runs.empty()) {
        return std::nullopt;
    }
    const std::size_t count = std::min(kRunsInTrend, (runs.size() + 1) / 2);
    const auto earlier = runs.first(runs.size() - count);
    const Figure now = meanOf(runs.last(count));
    if (earlier.empty()) {
        return Trend<Figure>{now};
    }
    return Trend<Figure>{now, now - meanOf(earlier.last(std::min(count, earlier.size())))};
}

Text weakKeysOf(const typing::Skills& skills) {
    constexpr std::size_t kMostKeys = 4;
    Text keys;
    for (const typing::RankedSkill& key : weakestFirst(skills, typing::Reach::Key)) {
        if (key.weakness >= typing::kClearlyWeak && key.keys != U" " &&
            keys.size() < 2 * kMostKeys - 1) {
            keys += (keys.empty() ? U"" : U" ") + key.keys;
        }
    }
    return keys;
}

void sortByMisses(std::vector<MissedWord>& words) {
    std::ranges::stable_sort(words, std::greater{}, [](const MissedWord& missed) {
        return std::pair{missed.pupils, missed.times};
    });
}

/// With `auto`, the keyboard at which the report is made says nothing of the pupil's.
std::string layoutOfPupil(const history::Profile& profile, const std::string& usual) {
    const auto own = profile.notes.find({history::Topic::Setting, "layout"});
    std::string name = own != profile.notes.end() ? own->second : usual;
    if (name != kAutoLayout) {
        return name;
    }
    std::optional<std::chrono::sys_seconds> latest;
    for (const auto& [layout, pages] : profile.lessons) {
        const auto time =
            pages.tries.empty() ? std::chrono::sys_seconds{} : pages.tries.back().startedAt;
        if (!layout.empty() && time > latest) {
            latest = time;
            name = layout;
        }
    }
    return name;
}

Pupil pupilFrom(const Member& member, const history::Profile& profile,
                const typing::KeyboardLayout& layout) {
    const history::Standing standing = history::standingOf(profile, layout);
    Pupil pupil{member};
    pupil.speed = trendOf(profile.recent, &history::PastRun::wpm);
    pupil.accuracy = trendOf(profile.recent, &history::PastRun::accuracy);
    pupil.lesson = standing.hasBegun() ? static_cast<int>(standing.number()) : 0;
    pupil.lessonCount = static_cast<int>(standing.lessons.size());
    pupil.weakKeys = weakKeysOf(profile.skillsOn(layout.name));
    pupil.days = profile.days;
    for (const auto& test : profile.spelling.tests) {
        if (test.finished() && test.kind == history::SpellingKind::Test) {
            pupil.marks.push_back(
                {test.day, toText(asOneLine(test.list)), test.mark().right, test.mark().outOf,
                 std::ranges::any_of(test.answers, &history::SpellingAnswer::shown)});
        }
    }
    for (const auto& [word, times] : profile.spelling.misses()) {
        pupil.missed.push_back({word, 1, times});
    }
    sortByMisses(pupil.missed);
    return pupil;
}

}  // namespace

Overview readOverview(SQLite::Database& database, const std::vector<std::string>& names,
                      std::chrono::sys_days today, Trainer& layouts,
                      const std::string& usualLayout) {
    const std::chrono::sys_days monday =
        today - (std::chrono::weekday{today} - std::chrono::Monday);
    auto typingTimes = history::typingTimesBetween(database, monday, today);
    Overview overview{.today = today};
    std::map<Text, MissedWord> missedInClass;
    for (const Member& member : readMembers(database, names)) {
        const history::Profile profile = history::readProfile(database, member.name);
        Pupil& pupil = overview.pupils.emplace_back(
            pupilFrom(member, profile, layouts.layout(layoutOfPupil(profile, usualLayout))));
        pupil.thisWeek = typingTimes[member.name];
        for (const MissedWord& missed : pupil.missed) {
            MissedWord& all = missedInClass[missed.word];
            all = {missed.word, all.pupils + 1, all.times + missed.times};
        }
    }
    for (const auto& [word, missed] : missedInClass) {
        overview.missed.push_back(missed);
    }
    sortByMisses(overview.missed);
    return overview;
}

Overview overviewOf(Services& services) {
    Overview overview;
    history::History& history = services.trainer.history();
    const std::chrono::sys_days today = services.today();
    // The update thread waits meanwhile, so what it owns is safe to use.
    history.consult([&](auto& database) {
        overview = readOverview(database, history.profileNames(), today, services.trainer,
                                services.settingsFile.everyones().layout);
    });
    return overview;
}

}  // namespace qd::game
