#include <fmt/format.h>
#include <gmock/gmock.h>

#include <ranges>

#include "content/puzzles.hpp"
#include "game/classroom/looks.hpp"
#include "game/classroom/work.hpp"
#include "game/modes/spec.hpp"
#include "game/spelling/graded.hpp"
#include "render/renderer.hpp"
#include "screens/adventuring.hpp"
#include "screens/layout_faults.hpp"
#include "screens/map/ending_screen.hpp"
#include "screens/map/screen.hpp"
#include "screens/play/screen.hpp"
#include "screens/prism/screen.hpp"
#include "screens/test_game.hpp"
#include "support/played_runs.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

using testing::IsEmpty;

struct Look {
    Vec2 pixels;
    int textSize{};
    const char* font = "mono";
};

void PrintTo(const Look& look, std::ostream* out) {
    *out << look.pixels.x << "At" << look.textSize << look.font;
}

/// The real game, in a language whose every string is 40% longer.
class Stretched : public testing::TestWithParam<Look> {
protected:
    Stretched() {
        setLanguage(stretched);
        restart();
    }

    void TearDown() override {
        setLanguage(english);
        for (const std::string& fault : faults.all()) {
            ADD_FAILURE() << fault;
        }
        for (const std::string& letters : faults.untranslated()) {
            EXPECT_TRUE(isPlayersOwn(letters)) << "untranslated: " << letters;
        }
    }

    void restart(const std::optional<game::RunRequest>& request = {}) {
        game.restart(request);
        game.game().setWindowSize(sizeOnPage(GetParam().pixels));
    }

    /// Names of profiles, lists, languages, layouts and files, what is wrong with a file, and
    /// the words of Prism and of spelling lists.
    bool isPlayersOwn(const std::string& letters) {
        std::vector<Text> names{U"Player", U"WWWW", U"qwerty", U"words", U"pets",
                                U"UTF",    U"gold", U"key",    U"fire"};
        for (const std::string& code : game::menuLanguages(game.context().folders.assets)) {
            names.push_back(game.context().languages.nameOf(code));
        }
        words::WordLibrary& library = game.context().words;
        for (const words::WordListFile& list : library.files()) {
            const Text title = list.builtIn ? library.load(list.name)->title : U"pets";
            names.push_back(title.substr(0, title.find_first_of(U" +,:")));
            names.push_back(toText(list.name.substr(0, list.name.find('-'))));
        }
        for (const game::GradedList& list : gradedLists(game.context())) {
            const auto words = loadSpellingList(game.context(), list.name)->entries;
            names.push_back(words.at(0) + words.at(1));
            std::erase_if(names.back(), std::not_fn(isLetter));
        }
        return std::ranges::any_of(names, [text = lowerCase(toText(letters))](const Text& name) {
            return name.size() > 2 && text.find(lowerCase(name)) != Text::npos;
        });
    }

    void look() { faults.inspect(game.scene()); }

    /// At every item of a menu, or all the way down a page.
    void lookDown(int steps = 24) {
        for (int step = 0; step <= steps; ++step) {
            look();
            game.press(Command::Down);
        }
    }

    void lookUpAndDown() {
        look();
        game.press(Command::Up, 9);
        lookDown(9);
    }

    /// From a new start. Returns whether the last choice has opened a screen.
    bool chooseInTurn(std::initializer_list<int> items) {
        restart();
        if (game.screenName() == "profiles") {
            look();
            game.press(Command::Enter);
        }
        for (const int item : items) {
            game.press(Command::Down, item);
            look();
            game.press(Command::Enter);
        }
        return !game.game().isOver() && game.screenName() != "title";
    }

    /// Opens each item of the title and of its groups. The last of each leads back, or quits.
    void tourTheTitle(const std::function<void()>& visit) {
        for (int item = 0; !game.game().isOver(); ++item) {
            if (chooseInTurn({item})) {
                visit();
            } else {
                for (int inner = 0; !game.game().isOver() && chooseInTurn({item, inner}); ++inner) {
                    visit();
                }
            }
        }
        restart();
    }

    void lookThroughTheLists() {
        for (std::size_t list = game.context().words.files().size(); list > 0; --list) {
            for (int page = 0; page < 8; ++page) {
                look();
                game.press(Command::Tab);
            }
            game.press(Command::Right);
            game.press(Command::Down);
        }
    }

    void tourEveryPage() {
        tourTheTitle([this] {
            if (game.screenName() == "play") {
                look();
                game.press(Command::Escape);
            }
            if (game.screenName() == "map") {
                lookUpAndDown();
                game.press(Command::Tab);
            }
            if (game.screenName() == "words") {
                lookThroughTheLists();
                return;
            }
            lookDown(game.screenName() == "spelling_lists" ? 60 : 24);
            for (int tab = game.screenName() == "options" ? 4 : 1; tab > 0; --tab) {
                game.press(Command::Tab);
                game.press(Command::Up, game.screenName() == "progress" ? 25 : 0);
                lookDown();
            }
        });
    }

    void lookAtTheResults() {
        game.wait(3s);
        ASSERT_EQ(game.screenName(), "results");
        lookDown(32);
        game.press(Command::Right);
        game.press(Command::Up, 32);
        lookDown();
    }

    TestGame game{{},
                  fmt::format("[SCREEN]\ntextsize = {}\nfont = {}\nreducedmotion = on\n",
                              GetParam().textSize, GetParam().font)};
    LayoutFaults faults;
};

TEST_P(Stretched, EveryPageFitsForANewPlayer) {
    tourEveryPage();
}

TEST_P(Stretched, EveryPageFitsWithALongHistoryAndListsOfOnesOwn) {
    game.folder().write("words/pets.txt", "My pets:\n#pets\n#pets\n#pets\n#pets\nhamster\n学校\n");
    game.folder().write("words/petsold.txt", "caf\xE9\n");
    history::History& history = game.context().trainer.history();
    history.chooseProfile(std::string(history::kLongestProfileName, 'W'));
    for (int number = 0; number < 24; ++number) {
        history::PlayedRun run = steadySprint(number, Wpm{100.0 + number});
        run.contest.difficulty = static_cast<Difficulty>(number % 3);
        run.contest.mode = static_cast<Mode>(number % 4);
        history.saveEnded(run);
    }
    tourEveryPage();
}

TEST_P(Stretched, TheLanguagesFitAndSoDoesTheOfferOfWords) {
    game.press(Command::Left);
    ASSERT_EQ(game.screenName(), "languages");
    lookDown(static_cast<int>(game::menuLanguages(game.context().folders.assets).size()));
    game.context().settingsFile.change("words", "greek");
    game.click("English");
    lookDown(2);
}

TEST_P(Stretched, ANewNameAndADamagedHistoryFit) {
    game.stop();
    game.folder().write("history.sqlite", "This is no database, and never has been one.");
    restart();
    ASSERT_TRUE(game.context().trainer.history().trouble());
    lookDown(10);
    chooseInTurn({6});
    lookDown(6);
    chooseInTurn({6, 2});
    ASSERT_EQ(game.screenName(), "profiles");
    game.type(std::string(history::kLongestProfileName, 'W'), 0s);
    look();
}

TEST_P(Stretched, AClassAndItsGrownUpsFit) {
    history::History& history = game.context().trainer.history();
    std::vector<std::string> names{std::string(12, 'W') + ' ' + std::string(11, 'W')};
    for (int number = 0; number < 9; ++number) {
        names.push_back("Player " + std::to_string(number));
        history.saveEnded(steadySprint(number, Wpm{100.0 + 10 * number}));
    }
    game::addMembers(history, names);
    game.folder().write("words/pets.txt", "cat\n");
    setWork(game.context(), game::Work{"pets", U"pets", game.context().today()});
    restart();
    game.type("q", 0s);
    look();
    game.press(Command::Escape);
    game.press(Command::Up, 6);
    lookDown(6);
    game.press(Command::Tab);
    lookDown(11);

    game.press(Command::Enter);
    lookDown(4);
    // Its last two items, and the question that each leads to.
    for (const int presses : {2, 1}) {
        game.press(Command::Down, presses == 2 ? 3 : 1);
        for (int press = 0; press < presses; ++press) {
            game.press(Command::Enter);
            lookDown(9);
        }
        game.press(Command::Escape);
    }
    game.press(Command::Escape);
    game.press(Command::Right, 2);
    game.press(Command::Enter);
    ASSERT_EQ(game.screenName(), "class_list");
    game.send(Pasted{U"Player:\nPlayer 1\nPlayer 20"});
    look();
    game.press(Command::Escape);
    lookDown(0);
    game.press(Command::Enter);
    game.press(Command::Left);
    game.press(Command::Enter);
    lookDown(5);
    game.press(Command::Escape, 3);
    ASSERT_EQ(game.screenName(), "title");
    lookDown(9);
}

TEST_P(Stretched, TheResultsOfEveryModeFit) {
    for (const game::ModeSpec& mode : game::modeSpecs()) {
        if (mode.entrance == game::Entrance::Puzzles || mode.entrance == game::Entrance::Spelling ||
            mode.entrance == game::Entrance::Races) {
            continue;
        }
        for (const int keys : {0, 70}) {
            restart(mode.entrance == game::Entrance::Map
                        ? levelCalled("1-1")
                        : game::RunRequest{.mode = mode.mode, .lesson = {.warmedUp = true}});
            for (int key = 0; key < keys && game.screenName() == "play"; ++key) {
                game.type(key % 9 == 8 ? "#" : "", 60ms);
                game.playUntil([] { return false; }, 60_wpm, 200ms);
                game.press(Command::Escape, game.screenName() == "prism" ? 1 : 0);
                look();
            }
            if (game.game().screen().activity() == Activity::Playing) {
                game.press(Command::Escape);
                game.press(Command::Down, 2);
                game.press(Command::Enter);
            }
            lookAtTheResults();
        }
    }
}

TEST_P(Stretched, EveryLevelsCardFitsAndSoDoTheWardrobeAndTheEnding) {
    recordLevels(game, 22);
    letAMissionGoStale(game);
    for (const auto& act : game.context().acts) {
        game.open(map::open(game.context(), levelCalled(act->name)));
        lookDown(8);
    }
    game.press(Command::Tab);
    for (int rail = 0; rail < 3; ++rail) {
        for (int item = 0; item < 20; ++item) {
            game.press(Command::Right);
            look();
        }
        game.press(Command::Down);
    }
    game.press(Command::Tab);
    lookDown(4);
    game.open(map::openEnding(game.context()));
    look();
    game.press(Command::Enter);
    lookDown(50);
}

TEST_P(Stretched, AnActsResultsFitAfterAFinishAndAfterFailures) {
    restart(levelCalled("1-1"));
    playToResults(game, 150_wpm);
    lookAtTheResults();
    restart(levelCalled("2-1"));
    failTheAct(game);
    game.press(Command::Enter);
    failTheAct(game);
    lookAtTheResults();
}

TEST_P(Stretched, AFullHandAndAFullCalendarFit) {
    for (int day = 0; day < 14; ++day) {
        history::PlayedRun run = steadySprint(590 + 10 * day, 60_wpm);
        run.contest = {.mode = Mode::Daily, .words = "english"};
        run.daily = true;
        run.result.summary.score = Points{std::int64_t{999} << day};
        game.context().trainer.history().saveEnded(run);
    }
    const game::RunRequest request{.mode = Mode::Daily, .pace = 120_wpm};
    game::PreparedRun run =
        prepareRun(game.context(), request, *readWords(game.context(), request));
    run.setup.cards.clear();
    for (const run::CardSpec& card : run::kCardSpecs | std::views::take(12)) {
        run.setup.cards.push_back(card.name);
    }
    game.open(std::make_unique<play::PlayScreen>(game.context(), run));
    for (int pause = 0; pause <= history::kMostPauses; ++pause) {
        game.playUntil([] { return false; }, 120_wpm, 2s);
        game.press(Command::Escape);
        for (int page = 0; page < 30; ++page) {
            lookDown(0);
            game.press(Command::Tab);
        }
        game.press(Command::Escape);
    }
    ASSERT_TRUE(game.playUntil([&] { return game.screenName() == "results"; }, 20_wpm));
    lookAtTheResults();
}

TEST_P(Stretched, EveryPrismLevelFitsToItsEnd) {
    for (const auto& [id, puzzle] :
         content::loadPuzzles(game.context().folders.assets / "puzzles")) {
        game.open(prism::openLevel(game.context(), {.puzzle = puzzle, .caption = tr("Prism stage")},
                                   Script::Latin));
        lookUpAndDown();
        for (int attempt = 0; attempt < puzzle::kPrismTries; ++attempt) {
            game.type("fire", 0s);
            game.wait(3s);
        }
        lookUpAndDown();
        game.press(Command::Enter);
        const auto solved = game.count<PrismSolved>();
        ASSERT_TRUE(game.playUntil([&] { return game.count<PrismSolved>() > solved; }, 300_wpm))
            << id;
        lookUpAndDown();
        game.press(Command::Escape);
    }
}

TEST_P(Stretched, TheHudFitsThroughAZoneAndItsBoss) {
    const Vec2 pixels = GetParam().pixels;
    render::Renderer renderer{game.context().folders.assets, game.context().fonts, {}};
    std::vector<WrittenLine> lines;
    std::set<std::string> plain;
    // A sentence that is wrapped has its marks on its first and last lines.
    bool wrapping = false;
    renderer.watchText([&](TextView text, Rect box) {
        lines.push_back({Text{text}, box});
        const bool translated = wrapping || text.find(U'«') != Text::npos;
        wrapping = translated && text.find(U'»') == Text::npos;
        if (!translated &&
            std::ranges::count_if(text, [](char32_t one) { return lowerCase(one) != one; }) > 1) {
            plain.insert(toUtf8(text));
        }
    });
    for (const Mode mode : {Mode::Daily, Mode::Sprint, Mode::List}) {
        restart(game::RunRequest{.mode = mode});
        for (int second = 0; second < 90 && game.scene().hud; ++second) {
            lines.clear();
            renderer.paint(pixels,
                           {.hud = game.scene().hud, .presentation = game.scene().presentation}, {},
                           {});
            ASSERT_THAT(lines, testing::Not(IsEmpty()));
            faults.inspect(lines, {0.0, 0.0, pixels.x, pixels.y});
            game.playUntil([] { return false; }, 120_wpm, 1s);
        }
        EXPECT_TRUE(mode != Mode::Daily || game.count<BossArrived>() > 0);
    }
    EXPECT_THAT(plain, IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Layout, Stretched,
                         testing::Values(Look{{1024, 600}, 100}, Look{{1280, 720}, 100},
                                         Look{{1280, 720}, 120, "dyslexic"}, Look{{1024, 600}, 200},
                                         Look{{1280, 720}, 200, "dyslexic"}),
                         testing::PrintToStringParamName());

TEST(LayoutFaults, EachKindIsFound) {
    const auto faultsOf = [](Widgets widgets) {
        LayoutFaults faults;
        faults.inspect({.widgets = std::move(widgets)});
        return faults.all();
    };
    const Label word{.text = U"«word»", .place = {100.0, 100.0}};
    const Panel narrow{.area = {90.0, 80.0, 50.0, 40.0}, .fill = palette::kCard};
    const auto only = [](const char* fault) {
        return testing::ElementsAre(testing::StartsWith(fault));
    };
    EXPECT_THAT(faultsOf({word}), IsEmpty());
    EXPECT_THAT(faultsOf({word, word}), only("overlapping"));
    EXPECT_THAT(faultsOf({narrow, word}), only("over its panel"));
    EXPECT_THAT(faultsOf({word, narrow}), only("half covered"));
    EXPECT_THAT(faultsOf({Clip{0.0, 100.0}, word}), only("never whole"));
    EXPECT_THAT(faultsOf({Label{word.text, {1270.0, 100.0}}}), only("off the page"));
    EXPECT_THAT(faultsOf({Label{word.text, word.place, 12.0}}), only("shrunk"));
    EXPECT_THAT(faultsOf({Label{U"«wo-\nrd»", word.place}}), only("cut"));
}

}  // namespace
}  // namespace qd::screens
