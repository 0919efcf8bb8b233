

#include "core/errors.hpp"
#include "history/csv.hpp"
#include "history/on_disk.hpp"
#include "history/schema.hpp"

namespace qd::history {
namespace {

using testing::HasSubstr;
using testing::Optional;

TEST_F(HistoryOnDisk, AFileThatIsLockedAtTheStartLosesNoRunOnceItIsFree) {
    History{folder.path()}.chooseProfile("Ann");
    storeRuns(1);
    {
        SQLite::Database otherProgram = database();
        otherProgram.exec("BEGIN EXCLUSIVE");
        History history{folder.path()};
        EXPECT_THAT(history.trouble(), Optional(HasSubstr("locked")));
        history.saveEnded(steadySprint(1, 70_wpm));
        otherProgram.exec("COMMIT");
    }
    EXPECT_EQ(History(folder.path(), "Ann").profile().recent.size(), 2);
}

TEST_F(HistoryOnDisk, AnIndexThatDisagreesWithItsTableIsDamageToo) {
    History{folder.path(), "Zebedee"}.markSolved("first");
    std::string damaged = bytes();
    damaged[damaged.find("Zebedee")] = 'X';
    folder.write(file, damaged);
    ASSERT_EQ(ask("PRAGMA quick_check"), "ok");
    expectLeftIntact("damaged");
}

TEST_F(HistoryOnDisk, ACommitIsSyncedToOutlastAPowerCut) {
    constexpr int kExtra = 3;
    storeRuns(1);
    EXPECT_EQ(openDatabase(file, SQLite::OPEN_READWRITE)->execAndGet("PRAGMA synchronous").getInt(),
              kExtra);
}

TEST_F(HistoryOnDisk, ADataFolderThatCannotBeMadeIsReported) {
    const History history{folder.write("a-file", "") / "data"};
    EXPECT_THAT(history.trouble(), Optional(HasSubstr("cannot be written to")));
}

TEST_F(HistoryOnDisk, AFileThatIsNoDatabaseIsLeftIntact) {
    folder.write(file, "Dear diary, today I typed very fast.");
    expectLeftIntact("damaged");
    EXPECT_THROW(historyAsCsv(folder.path()), BadInput);
}

TEST_F(HistoryOnDisk, AFileCutShortIsLeftIntact) {
    storeRuns(3);
    resize_file(file, file_size(file) / 2);
    expectLeftIntact("damaged");
}

TEST_F(HistoryOnDisk, DamageThatNoSaveWouldTouchIsLeftIntactToo) {
    storeRuns(20);
    std::string damaged = bytes();
    constexpr std::size_t kPageSize = 4096;
    const std::size_t firstLog = damaged.find("0et\n200eh\n");
    damaged.replace(firstLog - firstLog % kPageSize, 8, 8, '\xFF');
    folder.write(file, damaged);
    expectLeftIntact("damaged");
}

TEST_F(HistoryOnDisk, AFileFromANewerVersionIsLeftIntact) {
    storeRuns(1);
    database().exec("PRAGMA journal_mode = WAL; PRAGMA user_version = 99");
    expectLeftIntact("newer version");
    EXPECT_THROW(historyAsCsv(folder.path()), BadInput);
}

TEST_F(HistoryOnDisk, AFileThatANewerCopyMigratesMeanwhileIsLeftIntact) {
    History history{folder.path()};
    history.waitUntilSaved();
    database().exec("PRAGMA user_version = 99");
    history.saveEnded(steadySprint(1, 60_wpm));
    history.waitUntilSaved();
    EXPECT_THAT(history.trouble(), Optional(HasSubstr("newer version")));
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "0");
}

TEST_F(HistoryOnDisk, AnotherProgramsDatabaseIsLeftIntact) {
    folder.write(file, "");
    database().exec("CREATE TABLE recipes (name TEXT)");
    expectLeftIntact("another program");
}

}  // namespace
}  // namespace qd::history
