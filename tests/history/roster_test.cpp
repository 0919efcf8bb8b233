#include "history/roster.hpp"

#include "core/errors.hpp"
#include "history/contents.hpp"
#include "history/copies.hpp"
#include "history/on_disk.hpp"
#include "history/tables.hpp"

namespace qd::history {
namespace {

class Roster : public HistoryOnDisk {
protected:
    Imported importFrom(const std::filesystem::path& from) const {
        const auto source = copyToImport(from);
        Imported imported;
        History{folder.path()}.rework(
            [&](auto& database) { imported = importProfiles(database, *source); }, "");
        return imported;
    }

    Profile profileOf(const std::string& name) const {
        return History{folder.path(), name}.profile();
    }

    TemporaryFolder other;
    std::filesystem::path otherFile = historyFileIn(other.path());
};

TEST(ProfileNames, APastedApostropheIsATypedOne) {
    EXPECT_EQ(findProfile({"O’Neil"}, "o'neil"), "O’Neil");
    EXPECT_EQ(findProfile({"O’Neil"}, "ONeil"), std::nullopt);
}

TEST_F(Roster, AHistoryOfEachVersionArrivesWholeAndASecondImportChangesNothing) {
    for (const auto& entry :
         std::filesystem::directory_iterator{QUILLDASH_CHECKOUT "/tests/history/fixtures"}) {
        if (entry.path().extension() != ".sqlite") {
            continue;
        }
        SCOPED_TRACE(entry.path().string());
        remove(file);
        const auto source = copyToImport(entry.path());
        EXPECT_GT(importFrom(entry.path()).newRuns, 0);
        for (const std::string& name : readProfileNames(*source)) {
            EXPECT_TRUE(profileOf(name) == readProfile(*source, name)) << name;
        }
        const auto once = contentsOf(file);
        EXPECT_EQ(importFrom(entry.path()).newRuns, 0);
        EXPECT_EQ(contentsOf(file), once);
    }
}

TEST_F(Roster, ProfilesMatchByNameAndKeepTheBetterOfEachRecordAndMedal) {
    PlayedRun here = steadySprint(50, 36_wpm);
    here.actTry = {"1-1", {Medal::Finish, Medal::Clean}, 36_wpm, {99.0}};
    PlayedRun there = steadySprint(2, 60_wpm);
    there.actTry = {"1-1", {Medal::Finish, Medal::Goal}, 60_wpm, {80.0}};
    History{folder.path(), "Zoë"}.saveEnded(here);
    History{other.path(), "ZOË"}.saveEnded(there);

    const Imported imported = importFrom(other.path());
    EXPECT_EQ(imported.newProfiles, 0);
    const Profile profile = profileOf("Zoë");
    const Record record = profile.records.at(here.contest);
    EXPECT_EQ(record.wpm, 60_wpm);
    EXPECT_EQ(record.ghost, there.result.ghost);
    EXPECT_EQ(record.score, here.result.summary.score);
    EXPECT_EQ(profile.progress.act("1-1").medals.size(), 3);
    EXPECT_EQ(profile.days.size(), 2);
}

TEST_F(Roster, ARunThatWasStillGoingIsCompletedByALaterImport) {
    History playing{other.path(), "Ada"};
    PlayedRun part = steadySprint(1, 60_wpm);
    part.result.keys.resize(20);
    part.result.summary.figures.keys = 20;
    saveSoFar(playing, part);
    playing.waitUntilSaved();
    importFrom(otherFile);
    playing.saveEnded(steadySprint(1, 60_wpm));
    playing.waitUntilSaved();
    importFrom(otherFile);
    EXPECT_EQ(ask("SELECT group_concat(keys) FROM runs"), "150");
    EXPECT_GT(std::stoi(ask("SELECT length(log) FROM keystrokes")), 700);
}

TEST_F(Roster, AnOldSourceIsNeitherMigratedNorTouched) {
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               otherFile);
    const auto written = last_write_time(otherFile);
    const auto before = contentsOf(otherFile);
    importFrom(otherFile);
    EXPECT_TRUE(last_write_time(otherFile) == written);
    EXPECT_EQ(contentsOf(otherFile), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{other.path()}, {}), 1);
}

TEST_F(Roster, AnUnusableSourceIsRefusedByItsCauseWithNothingChanged) {
    storeRuns(2);
    const std::string before = bytes();
    const auto expectRefusal = [&](const char* cause) {
        EXPECT_THAT([&] { importFrom(otherFile); },
                    testing::ThrowsMessage<BadInput>(testing::HasSubstr(cause)));
        EXPECT_TRUE(bytes() == before);
    };
    const auto spoil = [&](const char* sql) {
        other.write(otherFile, before);
        SQLite::Database{otherFile.string(), SQLite::OPEN_READWRITE}.exec(sql);
    };
    expectRefusal("no such file");
    other.write(otherFile, "");
    expectRefusal("holds no history");
    other.write(otherFile, "Dear diary, today I typed very fast.");
    expectRefusal("damaged");
    other.write(otherFile, before.substr(0, before.size() / 2));
    expectRefusal("damaged");
    spoil("PRAGMA user_version = 99");
    expectRefusal("newer version");
    spoil("UPDATE profiles SET name = char(10)");
    expectRefusal("name");
    spoil("DROP TABLE records");
    expectRefusal("records");
}

TEST_F(Roster, DeletingAProfileLeavesNoTraceOfItAndAllOfTheRest) {
    storeRuns(2);
    const auto before = contentsOf(file);
    {
        History history{folder.path(), "Zebedee"};
        history.saveEnded(steadySprint(9, 60_wpm));
        history.markSolved("first");
        history.setNote({Topic::Setting, "font"}, "dyslexic");
        history.rework([](auto& database) { deleteProfile(database, "Zebedee"); }, "Zebedee");
        EXPECT_EQ(history.profileName(), "Player");
    }
    EXPECT_EQ(contentsOf(file), before);
}

}  // namespace
}  // namespace qd::history
