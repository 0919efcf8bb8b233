#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "history/contents.hpp"
#include "history/copies.hpp"
#include "history/on_disk.hpp"
#include "history/roster.hpp"

namespace qd::history {
namespace {

/// Replaces one of the system calls that SQLite makes, until the process ends.
template <typename Function>
void replaceSystemCall(const char* name, Function* function) {
    sqlite3_vfs* const files = sqlite3_vfs_find(nullptr);
    ASSERT_EQ(files->xSetSystemCall(files, name, reinterpret_cast<sqlite3_syscall_ptr>(function)),
              SQLITE_OK);
}

class KilledInMidChange : public HistoryOnDisk {
protected:
    using Work = std::function<void(SQLite::Database&)>;

    KilledInMidChange() {
        History{folder.path(), "Ada"}.saveEnded(steadySprint(1, 40_wpm));
        History{folder.path(), "Ben"}.saveEnded(steadySprint(2, 50_wpm));
    }

    /// Kills a process at each few of its writes to the disk in turn, until one gets to the end.
    void expectAllOrNothing(const Work& work) const {
        const std::string original = bytes();
        const auto before = contentsOf(file);
        History{folder.path()}.rework(work, "");
        const auto after = contentsOf(file);
        ASSERT_NE(before, after);
        int kills = 0;
        for (bool killed = true; killed; ++kills) {
            remove(std::filesystem::path{file} += "-journal");
            folder.write(file, original);
            killed = isKilledAtWrite(1 + 3 * kills, work);
            const auto found = contentsOf(file);
            ASSERT_TRUE(found == after || (killed && found == before)) << "kill " << kills;
        }
        EXPECT_GT(kills, 5);
    }

private:
    bool isKilledAtWrite(int count, const Work& work) const {
        static int writesLeft = 0;
        const pid_t child = fork();
        if (child == 0) {
            writesLeft = count;
            replaceSystemCall(
                "pwrite64", +[](int to, const void* bytes, std::size_t size, off_t at) {
                    return --writesLeft == 0 ? std::raise(SIGKILL) : pwrite(to, bytes, size, at);
                });
            History{folder.path()}.rework(work, "");
            _exit(0);
        }
        int status = 0;
        waitpid(child, &status, 0);
        return WIFSIGNALED(status);
    }
};

TEST_F(KilledInMidChange, AnImportIsMadeWhollyOrNotAtAll) {
    const auto source =
        copyToImport(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v2.sqlite");
    expectAllOrNothing([&](auto& database) { importProfiles(database, *source); });
}

TEST_F(KilledInMidChange, AMergeIsMadeWhollyOrNotAtAll) {
    expectAllOrNothing([](auto& database) { mergeProfiles(database, "Ben", "Ada"); });
}

TEST_F(KilledInMidChange, ADeleteIsMadeWhollyOrNotAtAll) {
    expectAllOrNothing([](auto& database) { deleteProfile(database, "Ben"); });
}

TEST_F(HistoryOnDisk, ADriveThatRefusesLocksIsNamedWithTheCure) {
    storeRuns(1);
    const auto startOnSuchADrive = [this] {
        replaceSystemCall(
            "fcntl", +[](int /*file*/, int /*command*/, void* /*lock*/) {
                errno = EOPNOTSUPP;
                return -1;
            });
        std::cerr << History{folder.path()}.trouble().value_or("");
        _exit(0);
    };
    EXPECT_EXIT(startOnSuchADrive(), testing::ExitedWithCode(0), "network drives.*--data-dir");
}

}  // namespace
}  // namespace qd::history
