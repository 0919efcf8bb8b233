#include "history/adventure/tables.hpp"

#include "history/bound.hpp"

namespace qd::history {
namespace {

decltype(Progress::acts) readActs(SQLite::Database& database, const std::string& profile) {
    decltype(Progress::acts) acts;
    SQLite::Statement row = bound(database, R"(
        SELECT act, wpm, accuracy, failures, finish, clean, goal FROM acts WHERE profile = ?)",
                                  profile);
    while (row.executeStep()) {
        ActRecord& record = acts[row.getColumn(0).getString()];
        record = {.wpm = Wpm{row.getColumn(1).getDouble()},
                  .accuracy = Percent{row.getColumn(2).getDouble()},
                  .failures = row.getColumn(3).getInt()};
        for (const Medal medal : {Medal::Finish, Medal::Clean, Medal::Goal}) {
            if (row.getColumn(std::string{nameOf(medal)}.c_str()).getInt() != 0) {
                record.medals.insert(medal);
            }
        }
    }
    return acts;
}

}  // namespace

Progress readProgress(SQLite::Database& database, const std::string& profile) {
    Progress progress{.acts = readActs(database, profile)};
    SQLite::Statement mission = bound(database, R"(
        SELECT mission, sum(count), max(count), sum(counted), max(done)
        FROM mission_steps WHERE profile = ? GROUP BY mission)",
                                      profile);
    while (mission.executeStep()) {
        progress.missions[mission.getColumn(0).getString()] = {
            mission.getColumn(1).getInt(), mission.getColumn(2).getInt(),
            mission.getColumn(3).getInt(), mission.getColumn(4).getInt() != 0};
    }
    SQLite::Statement swap =
        bound(database, "SELECT mission FROM swaps WHERE profile = ? ORDER BY turn", profile);
    while (swap.executeStep()) {
        progress.swapped.push_back(swap.getColumn(0).getString());
    }
    SQLite::Statement outfit =
        bound(database, "SELECT runner, trail FROM outfits WHERE profile = ?", profile);
    if (outfit.executeStep()) {
        progress.outfit = {fromName<Runner>(outfit.getColumn(0).getString()).value_or(Runner{}),
                           fromName<Trail>(outfit.getColumn(1).getString()).value_or(Trail{})};
    }
    return progress;
}

void writeMissionSteps(SQLite::Database& database, const std::string& profile,
                       const PlayedRun& run) {
    for (const MissionStep& step : run.missions) {
        bound(database, "REPLACE INTO mission_steps VALUES (?, ?, ?, ?, ?, ?)", profile,
              step.mission, static_cast<std::int64_t>(run.token), step.count,
              int{counts(run.result)}, int{step.done})
            .exec();
    }
}

void writeActTry(SQLite::Database& database, const std::string& profile, const ActTry& tried) {
    ActRecord record = readActs(database, profile)[tried.act];
    record.admit(tried);
    const auto has = [&record](Medal medal) { return int{record.medals.contains(medal)}; };
    bound(database, "REPLACE INTO acts VALUES (?, ?, ?, ?, ?, ?, ?, ?)", profile, tried.act,
          has(Medal::Finish), has(Medal::Clean), has(Medal::Goal), record.wpm.value,
          record.accuracy.value, record.failures)
        .exec();
}

void writeSwap(SQLite::Database& database, const std::string& profile, const std::string& mission) {
    bound(database, "REPLACE INTO swaps SELECT ?, ?, coalesce(max(turn), 0) + 1 FROM swaps",
          profile, mission)
        .exec();
}

void writeOutfit(SQLite::Database& database, const std::string& profile, Outfit outfit) {
    bound(database, "REPLACE INTO outfits VALUES (?, ?, ?)", profile,
          std::string{nameOf(outfit.runner)}, std::string{nameOf(outfit.trail)})
        .exec();
}

}  // namespace qd::history
