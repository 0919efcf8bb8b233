#include <fmt/format.h>

#include "app/program/command_line.hpp"
#include "core/text/unicode.hpp"
#include "history/csv.hpp"
#include "history/history.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;

class RecordedKeys : public CommandLine {
protected:
    /// The events of a text and its keys in `fixtures/keys`.
    std::string play(const std::string& name, const Arguments& more = {}) const {
        Arguments flags{"--headless", "--text", kFolder + name + ".txt", "--events", "-"};
        flags.insert(flags.end(), {"--keys", kFolder + name + ".keys"});
        flags.insert(flags.end(), more.begin(), more.end());
        return outputOf(flags);
    }

    /// The summary. `<` is Backspace, `^` Ctrl+Backspace and `|` Enter.
    Json type(std::string_view text, TextView keys, std::string_view settings = "") const {
        const std::map<char32_t, std::string> names{
            {U'<', "backspace"}, {U'^', "ctrl+backspace"}, {U'|', "enter"}, {U' ', "space"}};
        std::string lines;
        for (int time = 0; const char32_t key : keys) {
            lines += fmt::format("{} {}\n", time += 200,
                                 names.contains(key) ? names.at(key) : toUtf8(key));
        }
        return Json::parse(outputOf({"--headless", "--text", home.write("text.txt", text), "--keys",
                                     home.write("keys.txt", lines), "--settings",
                                     home.write("settings.ini", settings)}));
    }

    static void expectTyped(const Json& summary, int words, int errors) {
        EXPECT_EQ(summary.at("words"), words) << summary;
        EXPECT_EQ(summary.at("errors"), errors) << summary;
    }

    static void expectFinished(const std::string& events, int words, int errors) {
        EXPECT_EQ(eventsCalled("screen", events).back().at("name"), "results");
        expectTyped(Json::parse(linesOf(events).back()), words, errors);
    }

    static inline const std::string kFolder = QUILLDASH_CHECKOUT "/tests/app/fixtures/keys/";
    static inline const Arguments kLenient{"--settings", kFolder + "lenient.ini"};
};

TEST_F(RecordedKeys, TheLastKeyEndsAPauseAndTheRun) {
    expectFinished(play("last-key-after-pause"), 1, 0);
}

TEST_F(RecordedKeys, ARunWithAPauseBetweenItsKeysIsStoredButTeachesNothing) {
    play("pause-between-keys", {"--data-dir", "lab"});
    EXPECT_EQ(linesOf(outputOf({"--export-history", "-", "--data-dir", "lab"})).size(), 2);
    history::Profile profile = history::History{home.path() / "lab"}.profile();
    // Missions count in any run.
    profile.progress.missions.clear();
    EXPECT_TRUE(profile == history::Profile{});
}

TEST_F(RecordedKeys, ASlipOnTheLastLetterIsForgivenBySpaceOrEnter) {
    expectFinished(play("last-word"), 2, 1);
    for (const TextView keys : {U"breaf|", U"brxad ", U"brad|", U"brea  "}) {
        expectTyped(type("bread", keys), 1, 1);
    }
}

TEST_F(RecordedKeys, NoCharacterMakesATextUnfinishable) {
    for (const char* const settings : {"", "[TYPING]\nforgive = off"}) {
        expectTyped(type("żółć is π", U"z|o|l|c|is p|", settings), 3, 5);
        expectTyped(type("π is", U"p|is", settings), 2, 1);
    }
}

TEST_F(RecordedKeys, ASignIsTypedByItsOwnKeyOrSpeltOut) {
    expectFinished(play("typed-ellipsis"), 3, 0);
    expectTyped(type("well… maybe", U"well... maybe"), 2, 0);
    expectTyped(type("add ½ cup × 2", U"add ½ cup × 2"), 5, 0);
    expectTyped(type("well maybe", U"well… maybe"), 2, 1);
}

TEST_F(RecordedKeys, LenientAccentsCoverEveryLetterBothWays) {
    expectFinished(play("lenient-gaps", kLenient), 3, 0);
    expectFinished(play("plainer-text", kLenient), 4, 0);
    constexpr std::string_view kSettings = "[TYPING]\naccents = lenient";
    expectTyped(type("groß Maßstab cœur þing ok", U"gross massstab coeur thing ok", kSettings), 5,
                0);
    expectTyped(type("Strasse coeur Maßstab", U"straße cœur maßstab", kSettings), 3, 0);
}

TEST_F(RecordedKeys, ALookAlikeIsTypedOnTheLayoutOfItsWord) {
    expectFinished(play("look-alike"), 4, 0);
    expectTyped(type("дoм SMS-ка", U"дом SMS-ка"), 2, 0);
    // The lone `c` and `i` and the `o` of `сo` are Latin. The `а` and `со` of `а соp` are Cyrillic.
    expectTyped(type("он сo мной и c ним", U"он со мной и с ним"), 6, 0);
    expectTyped(type("кіт i дім", U"кіт і дім"), 3, 0);
    expectTyped(type("а соp ran", U"a cop ran"), 3, 0);
    expectTyped(type("ухо дыня: ear melon and more", U"ухо дыня: ear melon and more"), 6, 0);
}

TEST_F(RecordedKeys, EnterAtTheEndOfALineIsItsSpace) {
    const std::string events = play("enter-for-space");
    expectFinished(events, 6, 0);
    EXPECT_EQ(eventsCalled("summary", events).at(0).at("keys"), 26);
}

TEST_F(RecordedKeys, KeysInAnotherScriptBeforeTheFirstRightOneAreNoErrors) {
    expectFinished(play("wrong-layout"), 2, 0);
    expectTyped(type("бык тут", U"f,jбык тут"), 2, 0);
    expectTyped(type("бык тут", U",srбык тут"), 2, 0);
    expectTyped(type("бык тут", U",бык тут"), 2, 1);
    expectTyped(type("quiet pond", U"qгuiet pond"), 2, 1);
}

TEST_F(RecordedKeys, ACorrectedTypoIsOneErrorAndItsWordIsPaidOnce) {
    const Json clean = type("people of note", U"people of note");
    for (const Text keys : {U"peip<<ople", U"peip<<<<people", U"peiple <<<<<ople"}) {
        const Json summary = type("people of note", keys + U" of note");
        expectTyped(summary, 3, 1);
        EXPECT_NEAR(summary.at("wpm").get<double>() * summary.at("seconds").get<double>(),
                    clean.at("wpm").get<double>() * clean.at("seconds").get<double>(), 0.1);
    }
}

TEST_F(RecordedKeys, CtrlBackspaceTakesBackTheWord) {
    expectTyped(type("the people of note", U"the peip^people of note"), 4, 1);
}

TEST_F(RecordedKeys, ASprintAsLongAsTheLimitReachesItsBell) {
    std::string late;
    for (int time = 700; time < 16'000; time += 200) {
        late += std::to_string(time) + " a\n";
    }
    home.write("a.txt", "aaaa");
    for (const Arguments& player :
         {Arguments{"--typist", "60"}, Arguments{"--keys", home.write("keys.txt", late)}}) {
        const TemporaryFolder data;
        const Json summary =
            Json::parse(outputOf({"--headless", "--mode", "sprint", "--seconds", "15", "--words",
                                  "a.txt", "--data-dir", data.path(), player[0], player[1]}));
        EXPECT_EQ(summary.at("seconds"), 15.0);
        EXPECT_THAT(history::historyAsCsv(data.path()), HasSubstr(",0,1,15.0,"));
    }
}

}  // namespace
}  // namespace qd::app
