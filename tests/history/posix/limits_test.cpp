#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "core/text/text_file.hpp"
#include "history/csv.hpp"
#include "history/on_disk.hpp"

namespace qd::history {
namespace {

using testing::HasSubstr;
using testing::Optional;

/// No file can grow while it lives.
class FullDisk {
public:
    FullDisk() {
        getrlimit(RLIMIT_FSIZE, &usual_);
        const rlimit full{.rlim_cur = 0, .rlim_max = usual_.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
    }
    FullDisk(const FullDisk&) = delete;
    FullDisk& operator=(const FullDisk&) = delete;
    ~FullDisk() {
        setrlimit(RLIMIT_FSIZE, &usual_);
        std::signal(SIGXFSZ, usualHandler_);
    }

private:
    rlimit usual_{};
    sighandler_t usualHandler_ = std::signal(SIGXFSZ, SIG_IGN);
};

TEST_F(HistoryOnDisk, ADiskThatIsFullAtTheStartLosesNoRunOnceThereIsRoom) {
    std::optional<FullDisk> disk{std::in_place};
    History history{folder.path()};
    history.saveEnded(steadySprint(1, 60_wpm));
    history.waitUntilSaved();
    disk.reset();
    EXPECT_THAT(history.trouble(), Optional(HasSubstr("the disk is full")));

    // With no further save to prompt it.
    for (int look = 0; look < 600 && history.trouble(); ++look) {
        std::this_thread::sleep_for(100ms);
    }
    EXPECT_EQ(history.trouble(), std::nullopt);
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "1");
}

TEST_F(HistoryOnDisk, AFullDiskIsReportedAndTheRunIsSavedOnceThereIsRoom) {
    storeRuns(1);
    History history{folder.path()};
    {
        const FullDisk disk;
        history.saveEnded(steadySprint(1, 60_wpm));
        history.waitUntilSaved();
    }
    EXPECT_THAT(history.trouble(), Optional(HasSubstr("Cannot save your runs: the disk is full")));
    EXPECT_THAT(log.str(), HasSubstr("the disk is full"));
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "1");

    history.saveEnded(steadySprint(2, 60_wpm));
    history.waitUntilSaved();
    EXPECT_EQ(history.trouble(), std::nullopt);
    EXPECT_EQ(ask("SELECT count(*) FROM runs"), "3");
}

TEST_F(HistoryOnDisk, AReadOnlyHistoryIsStillRead) {
    using enum std::filesystem::perms;
    storeRuns(3);
    permissions(folder.path(), all & ~(group_write | others_write));
    permissions(file, owner_read | group_read | others_read);
    // Root may write anything.
    constexpr uid_t kNobody = 65534;
    const uid_t usual = geteuid();
    ASSERT_EQ(seteuid(usual == 0 ? kNobody : usual), 0);

    EXPECT_EQ(History{folder.path()}.profile().recent.size(), 3);
    EXPECT_EQ(linesOf(historyAsCsv(folder.path())).size(), 4);
    expectLeftIntact("read-only");
    EXPECT_EQ(seteuid(usual), 0);
}

TEST_F(HistoryOnDisk, AnOlderHistoryThatCannotBeMigratedIsStillRead) {
    using enum std::filesystem::perms;
    std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v1.sqlite",
                               file);
    permissions(folder.path(), all & ~(group_write | others_write));
    permissions(file, owner_read | group_read | others_read);
    constexpr uid_t kNobody = 65534;
    const uid_t usual = geteuid();
    ASSERT_EQ(seteuid(usual == 0 ? kNobody : usual), 0);

    EXPECT_EQ(History{folder.path()}.profileNames().size(), 2);
    EXPECT_EQ(History{folder.path()}.profile().recent.size(), 2);
    EXPECT_EQ(linesOf(historyAsCsv(folder.path())).size(), 4);
    expectLeftIntact("read-only");
    EXPECT_EQ(seteuid(usual), 0);
}

TEST_F(HistoryOnDisk, AFolderThatIsMadeForItIsPrivate) {
    const History history{folder.path() / "data"};
    EXPECT_EQ(status(folder.path() / "data").permissions(), std::filesystem::perms::owner_all);
}

}  // namespace
}  // namespace qd::history
