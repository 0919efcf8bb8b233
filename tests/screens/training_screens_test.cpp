#include <gmock/gmock.h>

#include <algorithm>

#include "core/text_file.hpp"
#include "game/rank.hpp"
#include "game/trainer.hpp"
#include "screens/profiles/screen.hpp"
#include "screens/progress/screen.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"

namespace qd::screens {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using testing::UnorderedElementsAre;

game::RunRequest shortSprint() {
    return {.mode = Mode::Sprint, .sprintLength = 15s};
}

history::History& historyOf(TestGame& game) {
    return game.context().trainer.history();
}

std::vector<std::string> storedRunsOf(TestGame& game) {
    historyOf(game).waitUntilSaved();
    const std::string csv = history::historyAsCsv(game.folder().path());
    const std::vector<std::string_view> lines = linesOf(csv);
    return {lines.begin() + 1, lines.end()};
}

/// Plays to the results, and waits until they take keys.
void playToResults(TestGame& game, Wpm speed = 60_wpm) {
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, speed));
    game.wait(1s);
}

char32_t nextKeyOf(TestGame& game) {
    return std::get<Typed>(game.game().screen().suggestion().value_or(Typed{U' '})).character;
}

void typeRibbonFor(TestGame& game, Seconds time) {
    game.playUntil([] { return false; }, 60_wpm, time);
}

/// The labels that follow a card's heading.
std::vector<std::string> labelsAfter(TestGame& game, std::string_view heading) {
    const std::vector<std::string> labels = game.labels();
    return {std::ranges::find(labels, heading), labels.end()};
}

std::vector<std::string> wordsTypedIn(const TestGame& game) {
    std::vector<std::string> words;
    std::ranges::transform(game.all<WordDone>(), std::back_inserter(words), &WordDone::text);
    return words;
}

double shareOfLetters(const TestGame& game, std::string_view letters) {
    std::string text;
    for (const std::string& word : wordsTypedIn(game)) {
        text += word;
    }
    const auto found = std::ranges::count_if(
        text, [letters](char each) { return letters.find(each) != std::string_view::npos; });
    return static_cast<double>(found) / static_cast<double>(text.size());
}

TEST(Trust, ASteady200MsAKeyReads60WpmInEveryModeAndZone) {
    using enum Mode;
    for (const Mode mode : {Endless, Classic, Sprint, Daily, Lessons, List}) {
        for (std::uint8_t zone = 0; zone < 4; ++zone) {
            SCOPED_TRACE(std::string{nameOf(mode)} + " " + std::to_string(zone));
            TestGame game{game::RunRequest{.mode = mode, .zone = ZoneId{zone}}};
            game.playUntil([&] { return game.screenName() == "results"; }, 60_wpm, 60s);
            game.game().close();

            const Figures figures = game.all<RunEnded>().at(0).summary.figures;
            EXPECT_NEAR(figures.wpm.value, 60.0, 1.0);
            EXPECT_EQ(figures.errors, 0);
        }
    }
}

enum class Flaw : std::uint8_t { Slow, Wrong };

class TwoWeakLetters : public testing::TestWithParam<std::tuple<Flaw, const char*>> {};
INSTANTIATE_TEST_SUITE_P(CommonAndRare, TwoWeakLetters,
                         testing::Combine(testing::Values(Flaw::Slow, Flaw::Wrong),
                                          testing::Values("et", "bk")));

TEST_P(TwoWeakLetters, AreShownAndComeTwiceAsOftenInTheNextRun) {
    const Flaw flaw = std::get<0>(GetParam());
    const std::string letters = std::get<1>(GetParam());
    TestGame game{game::RunRequest{.mode = Mode::Sprint, .sprintLength = 120s}};
    for (int tries = 0; game.screenName() != "results";) {
        const char32_t key = nextKeyOf(game);
        const bool isWeak = toText(letters).find(key) != Text::npos;
        if (isWeak && flaw == Flaw::Slow) {
            game.wait(200ms);
        } else if (isWeak && ++tries % 3 == 0) {
            game.type("#");
        }
        game.send(Typed{key});
        game.wait(200ms);
    }
    // Each row is a key, its time and its slips.
    const std::vector<std::string> rows = labelsAfter(game, "SLIPS");
    EXPECT_THAT(rows.at(1) + rows.at(4), UnorderedElementsAre(letters[0], letters[1]));

    const game::RunRequest next{.pace = 30_wpm, .difficulty = Difficulty::Relaxed};
    TestGame stranger{next};
    game.restart(next);
    typeRibbonFor(stranger, 300s);
    typeRibbonFor(game, 300s);
    EXPECT_GE(shareOfLetters(game, letters), 2.0 * shareOfLetters(stranger, letters));
}

TEST(Results, LateTypingDoesNotDismissThem) {
    TestGame game{game::RunRequest{.pace = 120_wpm}};
    ASSERT_TRUE(game.playUntil([&] { return game.count<RunEnded>() > 0; }, 12_wpm));
    while (game.screenName() != "results") {
        game.type("x", kTick);
    }

    game.type("mp ");
    for (const Command key : {Command::Enter, Command::Tab, Command::Escape}) {
        game.press(key);
    }
    game.type("and r p q then some more ");

    EXPECT_EQ(game.screenName(), "results");
    EXPECT_TRUE(game.shows("GAME OVER"));
}

TEST(Results, EnterRetriesAgainstTheGhostAndEscapeLeaves) {
    TestGame game{shortSprint()};
    typeRibbonFor(game, 2s);
    EXPECT_FALSE(game.scene().stage->ghost);
    playToResults(game);
    EXPECT_TRUE(game.shows("TIME UP!"));

    game.press(Command::Enter);
    typeRibbonFor(game, 2s);
    EXPECT_TRUE(game.scene().stage->ghost);
    playToResults(game, 100_wpm);
    EXPECT_TRUE(game.shows("NEW BEST +"));

    game.click("Retry");
    playToResults(game, 50_wpm);
    EXPECT_FALSE(game.shows("NEW BEST"));
    EXPECT_EQ(storedRunsOf(game).size(), 3);

    game.press(Command::Escape);
    EXPECT_EQ(game.screenName(), "title");
}

TEST(Results, TabPractisesTheMissedWordAndEnterGoesBackToTheMode) {
    TestGame game{shortSprint()};
    const std::string missed = toUtf8(game.scene().hud->ribbon.words.at(0).text);
    game.type(missed.substr(0, 1) + "#");
    playToResults(game);
    EXPECT_THAT(labelsAfter(game, "MISSED WORDS"), testing::Contains(missed));

    game.game().events().clear();
    game.press(Command::Tab);
    playToResults(game, 120_wpm);
    EXPECT_GE(std::ranges::count(wordsTypedIn(game), missed), 2);
    EXPECT_TRUE(game.shows("PRACTICE"));
    EXPECT_EQ(historyOf(game).profile().records.size(), 1);

    game.press(Command::Enter);
    playToResults(game);
    EXPECT_TRUE(game.shows("15 SECOND SPRINT"));
}

TEST(Results, AHeldKeySetsNoRecord) {
    for (const char held : {' ', 'e', 'a'}) {
        TestGame game;
        game::RunRequest request = shortSprint();
        if (held == 'a') {
            request.words = game.folder().write("one.txt", "a\n").string();
        }
        game.restart(request);
        game.send(*game.game().screen().suggestion());
        game.type(std::string(900, held), 32ms);

        EXPECT_EQ(game.screenName(), "results") << held;
        EXPECT_FALSE(game.shows("NEW BEST")) << held;
        EXPECT_THAT(historyOf(game).profile().records, IsEmpty()) << held;
        EXPECT_EQ(historyOf(game).profile().recentSpeed("english"), std::nullopt) << held;
    }
}

TEST(Results, AThirdPauseCostsTheRecordAndSaysSo) {
    TestGame game{shortSprint()};
    for (int pause = 0; pause < 3; ++pause) {
        typeRibbonFor(game, 2s);
        game.press(Command::Escape, 2);
    }
    playToResults(game);
    EXPECT_TRUE(game.shows("After three pauses, a run does not count"));
    EXPECT_THAT(historyOf(game).profile().recent, IsEmpty());
    EXPECT_THAT(historyOf(game).profile().records, IsEmpty());
}

TEST(Results, SayWhenTheRunCannotBeSaved) {
    TestGame game;
    historyOf(game).waitUntilSaved();
    game.folder().write("history.sqlite", "This is no database.");
    game.restart(shortSprint());
    playToResults(game);
    historyOf(game).waitUntilSaved();
    game.wait(kTick);
    EXPECT_TRUE(game.shows("Cannot save your runs: the history file is damaged"));
    game.wait(60s);
    EXPECT_TRUE(game.shows("This run is not saved"));
}

TEST(Rank, ACarefulChildOutranksASloppyExpert) {
    const auto rank = [](Wpm speed, double accuracy, std::optional<Wpm> usual) {
        return game::rankOf({.wpm = speed, .accuracy = {accuracy}}, usual);
    };
    EXPECT_EQ(rank(12_wpm, 99.0, std::nullopt), game::Rank::S);
    EXPECT_EQ(rank(12_wpm, 92.0, 10_wpm), game::Rank::A);
    EXPECT_EQ(rank(12_wpm, 92.0, 12_wpm), game::Rank::B);
    EXPECT_EQ(rank(60_wpm, 100.0, 120_wpm), game::Rank::A);
    EXPECT_EQ(rank(120_wpm, 82.0, 100_wpm), game::Rank::C);
}

TEST(Saving, ARunIsKeptAtACheckpointAndWhenLeftButNotWithoutAKey) {
    TestGame game{game::RunRequest{}};
    game.wait(2s);
    game.restart(game::RunRequest{});
    EXPECT_THAT(storedRunsOf(game), IsEmpty());

    ASSERT_TRUE(game.playUntil([&] { return game.count<CheckpointPassed>() > 0; }));
    const std::vector<std::string> atCheckpoint = storedRunsOf(game);
    EXPECT_EQ(atCheckpoint.size(), 1);

    typeRibbonFor(game, 2s);
    game.restart();
    EXPECT_THAT(storedRunsOf(game), ElementsAre(testing::Ne(atCheckpoint.at(0))));
}

TEST(RunSetUp, TheStartingPaceFollowsTheProfilesRecentSpeed) {
    TestGame game{shortSprint()};
    playToResults(game, 100_wpm);
    game.restart(game::RunRequest{});
    EXPECT_NEAR(game.scene().hud->pace.pace.value().value, 65.0, 2.0);
}

TEST(RunSetUp, TheDailyRunHasTheSameWordsForEveryoneUntilTomorrow) {
    TestGame plain{game::RunRequest{.mode = Mode::Daily}};
    TestGame other{{}, "[GAME]\nwords = german\ndifficulty = hard\n[TYPING]\ncase = strict\n"};
    other.folder().write("words/english.txt", "mine\nalone\n");
    history::PlayedRun weak = steadySprint(1, 30_wpm);
    weak.samples.at(U"o").time *= 3.0;
    historyOf(other).saveEnded(weak);
    other.restart(game::RunRequest{.mode = Mode::Daily, .seed = Seed{9}});

    const auto firstWords = [](TestGame& game) {
        std::vector<Text> words;
        std::ranges::transform(game.scene().hud->ribbon.words, std::back_inserter(words),
                               &RibbonWord::text);
        return words;
    };
    EXPECT_EQ(firstWords(plain), firstWords(other));
    const run::RunSetup today = other.setupFor({.mode = Mode::Daily});
    EXPECT_EQ(today.difficulty, Difficulty::Normal);
    EXPECT_EQ(today.typing.letterCase, typing::CaseRule::Ignore);
    other.context().today = [] { return std::chrono::March / 16 / 2025; };
    EXPECT_NE(other.setupFor({.mode = Mode::Daily}).seed, today.seed);
}

TEST(LessonRuns, TakeAQuickTypistFromSixLettersToPunctuation) {
    TestGame game{game::RunRequest{.mode = Mode::Lessons}};
    playToResults(game);
    EXPECT_EQ(shareOfLetters(game, "asdlet"), 1.0);

    int unlocks = 0;
    for (int lesson = 0; lesson < 70 && !game.shows("Every key is up to speed"); ++lesson) {
        unlocks += game.shows("UNLOCKED") ? 1 : 0;
        game.press(Command::Enter);
        playToResults(game, 150_wpm);
    }
    EXPECT_TRUE(game.shows("Every key is up to speed"));
    EXPECT_GT(unlocks, 20);
    EXPECT_EQ(game.setupFor({.mode = Mode::Lessons}).typing.letterCase, typing::CaseRule::Strict);
}

TEST(LessonRuns, FollowTheLayoutsScriptAndNameTheFinger) {
    TestGame game{game::RunRequest{.mode = Mode::Lessons}, "[TYPING]\nlayout = jcuken\n"};
    ASSERT_TRUE(game.playUntil([&] { return nextKeyOf(game) == U'о'; }));
    EXPECT_TRUE(game.shows("right index finger"));
    ASSERT_TRUE(game.playUntil([&] { return nextKeyOf(game) == U'в'; }));
    EXPECT_TRUE(game.shows("left middle finger"));
    EXPECT_FALSE(game.shows("right index finger"));
}

TEST(LessonRuns, AMisspeltLayoutFallsBackToQwerty) {
    TestGame game{game::RunRequest{.mode = Mode::Lessons}, "[TYPING]\nlayout = dvorack\n"};
    playToResults(game);
    EXPECT_EQ(shareOfLetters(game, "asdlet"), 1.0);
}

TEST(ProgressScreen, GrowsFromNoRunsToMoreThanAreRecent) {
    TestGame game;
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("no runs yet"));
    game.press(Command::Escape);

    historyOf(game).saveEnded(steadySprint(0, 24_wpm));
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("24 WPM"));
    game.press(Command::Escape);

    for (int number = 1; number < 240; ++number) {
        historyOf(game).saveEnded(steadySprint(number, number < 120 ? 24_wpm : 48_wpm));
    }
    game.open(progress::open(game.context()));
    EXPECT_TRUE(game.shows("240 runs · 2 h 0 min"));
    EXPECT_TRUE(game.shows("FROM 24 TO 48 WPM"));
    EXPECT_TRUE(game.shows("24 Jan 2025"));
    EXPECT_TRUE(game.shows("Sprint 30 s"));
    game.press(Command::Tab);
    EXPECT_TRUE(game.shows("FROM 48 TO 48 WPM"));
}

TEST(ProfileScreen, TypingANameMakesAProfileThatIsRemembered) {
    TestGame game;
    historyOf(game).saveEnded(steadySprint(1, 60_wpm));
    game.open(profiles::open(game.context()));
    game.type(" Zoëx");
    game.press(Command::Backspace);
    game.press(Command::Enter);
    EXPECT_EQ(game.screenName(), "title");

    game.restart();
    EXPECT_EQ(historyOf(game).profileName(), "Zoë");
    EXPECT_THAT(historyOf(game).profile().records, IsEmpty());

    game.open(profiles::open(game.context()));
    game.click("Player");
    EXPECT_EQ(historyOf(game).profile().records.size(), 1);
}

}  // namespace
}  // namespace qd::screens
