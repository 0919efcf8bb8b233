#include "history/lessons/standing.hpp"

#include "history/on_disk.hpp"
#include "typing/typists.hpp"

namespace qd::history {
namespace {

class LessonsOnDisk : public HistoryOnDisk {
protected:
    /// The version 2 fixture, with 17 letters up to speed and no run of a lesson.
    void useOldHistory() const {
        std::filesystem::copy_file(QUILLDASH_CHECKOUT "/tests/history/fixtures/history-v2.sqlite",
                                   file);
        SQLite::Database old = database();
        old.exec("DELETE FROM skills; UPDATE runs SET mode = 'endless' WHERE mode = 'lessons'");
        for (const char letter : std::string{"asdletrinohfkgucm"}) {
            old.exec(std::string{"INSERT INTO skills VALUES ('Player', '"} + letter +
                     "', 0.2, 0, 50, 0.2)");
        }
    }

    static PlayedRun sprintOnQwerty(int number) {
        PlayedRun run = steadySprint(number, 60_wpm);
        run.layout = "qwerty";
        return run;
    }

    const typing::KeyboardLayout qwerty = typing::readLayout(typing::layoutFile("qwerty"));
    const typing::KeyboardLayout colemak = typing::readLayout(typing::layoutFile("colemak"));
};

TEST_F(LessonsOnDisk, ProgressAndWeakKeysBelongToALayoutAndOutliveTheProgram) {
    const std::string layout = "qwerty";
    Profile before;
    {
        History history{folder.path()};
        history.saveEnded(sprintOnQwerty(0));
        saveLessonTry(history, layout,
                      {.lesson = "keys fj", .verdict = {.stars = 2, .key = U'j'}, .speed = 9_wpm});
        grantKeys(history, layout, U"ze");
        before = history.profile();
    }
    History history{folder.path()};
    EXPECT_TRUE(history.profile().lessons == before.lessons);
    EXPECT_EQ(standingOf(history.profile(), qwerty).unlocked, U"fjdkez");
    EXPECT_EQ(standingOf(history.profile(), qwerty).starsAt(0), 2);
    EXPECT_TRUE(history.profile().skillsOn(layout).contains(U"e"));

    EXPECT_TRUE(history.profile().skillsOn("colemak").empty());
    EXPECT_EQ(standingOf(history.profile(), colemak).unlocked, U"tn");
    EXPECT_EQ(ask("PRAGMA integrity_check"), "ok");
}

TEST_F(LessonsOnDisk, AnOlderHistoryKeepsItsKeysOnTheLayoutThatItIsNextPlayedOn) {
    useOldHistory();
    const auto expectOnQwertyAlone = [this](const Profile& profile) {
        EXPECT_TRUE(typing::holdsAll(standingOf(profile, qwerty).unlocked, U"asdletrinohfkgucmp"));
        EXPECT_GT(profile.skillsOn("qwerty").at(U"e").tries, 50);
        EXPECT_EQ(standingOf(profile, colemak).unlocked, U"tn");
        EXPECT_TRUE(profile.skillsOn("colemak").empty());
    };
    {
        History history{folder.path(), "Player"};
        EXPECT_EQ(history.profile().skillsOn("qwerty").at(U"e").tries, 50);
        EXPECT_TRUE(typing::holds(standingOf(history.profile(), qwerty).unlocked, U'p'));
        history.saveEnded(sprintOnQwerty(900));
        expectOnQwertyAlone(history.profile());
    }
    expectOnQwertyAlone(History{folder.path(), "Player"}.profile());
    EXPECT_EQ(ask("PRAGMA integrity_check"), "ok");
}

TEST_F(LessonsOnDisk, AnOlderHistoryWithLessonsKeepsItsKeysOnTheirLayout) {
    useOldHistory();
    database().exec("UPDATE runs SET mode = 'lessons', list = 'QWERTY' WHERE profile = 'Player'");
    const History history{folder.path(), "Player"};
    EXPECT_TRUE(typing::holds(standingOf(history.profile(), qwerty).unlocked, U'p'));
    EXPECT_EQ(standingOf(history.profile(), colemak).unlocked, U"tn");
}

}  // namespace
}  // namespace qd::history
