#include <gmock/gmock.h>

#include <set>

#include "core/text/text_file.hpp"
#include "run/course/sentence_writer.hpp"
#include "run/test_run.hpp"
#include "support/simulated_run.hpp"

namespace qd::run {
namespace {

std::vector<Text> baronsSentences() {
    const std::string file = readTextFile(QUILLDASH_CHECKOUT "/assets/sentences/baron.txt");
    std::vector<Text> sentences;
    for (const std::string_view line : linesOf(file)) {
        if (!line.empty() && !line.starts_with('#')) {
            sentences.push_back(toText(line));
        }
    }
    return sentences;
}

RunSetup inFoundry(Wpm speed, std::uint64_t seed = 1, Difficulty difficulty = Difficulty::Relaxed) {
    RunSetup setup = endlessFor(speed, seed);
    auto vocabulary = std::make_shared<typing::Vocabulary>(*setup.vocabulary);
    vocabulary->sentences = baronsSentences();
    setup.vocabulary = vocabulary;
    setup.firstZone = static_cast<ZoneId>(
        std::ranges::find(setup.zones, "cloud-foundry", &ZoneRules::name) - setup.zones.begin());
    setup.difficulty = difficulty;
    return setup;
}

/// With the Baron just arrived, after a zone of uneven typing that took no side word.
class BaronRun : public TestRun {
public:
    explicit BaronRun(RunSetup setup, Seconds interval = 200ms) : TestRun{std::move(setup)} {
        Random random{Seed{1}};
        while (count<BossArrived>() == 0) {
            wait(interval * std::exp(0.5 * random.normal() - 0.125));
            press(nextKey());
        }
    }

    const BossResult& fight(const std::function<void()>& key) {
        while (state().boss.results().empty()) {
            key();
        }
        return state().boss.results().front();
    }

    const ProseRule& prose() const { return state().boss.prose().value(); }
    void typeKey(Seconds interval) { type(Text{nextKey()}, interval); }

    /// The rest of the sentence, as the ribbon has it.
    Text typeSentence(Seconds interval = 200ms) {
        Text sentence;
        while (!endsSentence(sentence)) {
            sentence += (sentence.empty() ? U"" : U" ") + word().plan.text;
            typeWord(interval);
        }
        return sentence;
    }
};

/// Plays the zone as a simulated player would.
BossResult simulateBaron(RunSetup setup, Typist typist) {
    Events events;
    Run run{std::move(setup), events};
    while (run.state().boss.results().empty() && run.phase() != Phase::Over) {
        while (const auto sinceTick = typist.nextKeyInTick()) {
            if (const auto key = suggestKey(run)) {
                run.press({typist.press(*key), *sinceTick});
            }
        }
        run.step();
        events.clear();
    }
    return run.state().boss.results().at(0);
}

TEST(Baron, FallsInAboutHalfTheTimeToCleanSentencesThatKeepToEachTrick) {
    BaronRun keeping{inFoundry(60_wpm)};
    const BossResult kept = keeping.fight([&] {
        const auto* hatch = std::get_if<Hatch>(&keeping.state().boss.guard()->state());
        const Seconds byHatch = hatch != nullptr && hatch->isOpen() ? 135ms : 380ms;
        keeping.playUntil([pressed = false]() mutable { return std::exchange(pressed, true); },
                          hatch != nullptr ? byHatch : 200ms);
    });
    BaronRun ignoring{inFoundry(60_wpm)};
    int keys = 0;
    const BossResult ignored = ignoring.fight([&] {
        ignoring.type(ignoring.state().matcher.typed() == 1 ? U"#" : U"", 0s);
        ignoring.typeKey(++keys % 2 == 0 ? 70ms : 330ms);
    });
    EXPECT_TRUE(kept.won);
    EXPECT_NEAR(kept.took.count(), 27.5, 7.5);
    EXPECT_NEAR(kept.took / ignored.took, 0.55, 0.1) << ignored.took.count();
}

TEST(Baron, BorrowsTheGuardOfEachEarlierBossInTurnASentenceAtATime) {
    BaronRun run{inFoundry(60_wpm)};
    std::vector<std::string_view> tricks;
    std::set<std::size_t> guards;
    for (int sentence = 0; sentence < 6; ++sentence) {
        ASSERT_TRUE(run.state().boss.isOn());
        tricks.push_back(run.prose().trick().kind.text);
        guards.insert(run.state().boss.guard()->state().index());
        const bool isSplit = tricks.back() == "splitter";
        EXPECT_EQ(run.world().battle.boss()->bodies().size(), isSplit ? 2U : 1U);
        EXPECT_EQ(run.state().boss.targets().size(), isSplit ? 2U : 0U);
        run.typeSentence(40ms);
    }
    EXPECT_THAT(tricks, testing::ElementsAre("driller", "crusher", "smudge", "frostwing",
                                             "splitter", "driller"));
    EXPECT_EQ(guards.size(), std::variant_size_v<BossGuard::State>);
}

TEST(Baron, ASlipWeakensTheFullStopOfItsOwnSentenceAndNoOther) {
    const auto blowAfter = [](TextView slip) {
        BaronRun run{inFoundry(60_wpm)};
        run.type(slip, 0s);
        Hits blow;
        run.typeSentence();
        for (const world::Shot& shot : run.world().battle.shots()) {
            blow += shot.spec->kind == world::kFullStop.kind ? shot.damage : Hits{};
        }
        EXPECT_TRUE(run.prose().isClean());
        return blow;
    };
    const Hits clean = blowAfter(U"");
    const Hits slipped = blowAfter(U"#");
    EXPECT_GT(slipped, Hits{});
    EXPECT_LE(slipped.value, clean.value / 2 + 1);
}

TEST(Baron, HisWordsAreWholeSentencesOfHisOwnThatAreLongerForAFasterTypist) {
    const std::vector<Text> own = baronsSentences();
    BaronRun slow{inFoundry(20_wpm), 600ms};
    BaronRun fast{inFoundry(120_wpm), 100ms};
    std::set<Text> seen;
    // To the last, which he is no longer there for.
    while (fast.word().plan.boss != nullptr) {
        const Text sentence = fast.typeSentence(100ms);
        EXPECT_THAT(own, testing::Contains(sentence));
        EXPECT_GT(sentence.size(), 25U);
        EXPECT_TRUE(seen.insert(sentence).second);
    }
    EXPECT_GE(seen.size(), 4U);
    const Text sentence = slow.typeSentence(600ms);
    EXPECT_THAT(own, testing::Contains(sentence));
    EXPECT_LT(sentence.size(), 15U);
}

TEST(Baron, AListWithNoSentencesLendsItsWordsToThemInItsOwnAlphabet) {
    const std::vector<Text> words{U"кот", U"дом", U"река", U"небо", U"лиса", U"мост"};
    RunSetup setup = inFoundry(60_wpm);
    setup.vocabulary = std::make_shared<typing::Vocabulary>(
        typing::Vocabulary{.entries = words,
                           .sideWords = typing::sideWordsIn(Script::Cyrillic),
                           .script = Script::Cyrillic});
    BaronRun run{setup};
    for (int count = 0; count < 3; ++count) {
        Text sentence = run.typeSentence();
        EXPECT_NE(sentence.front(), lowerCase(sentence.front()));
        EXPECT_EQ(sentence.back(), U'.');
        sentence.pop_back();
        EXPECT_THAT(typing::wordsIn(lowerCase(sentence)),
                    testing::AllOf(testing::SizeIs(testing::Gt(2U)),
                                   testing::Each(testing::AnyOfArray(words))));
    }
}

TEST(Baron, ABeginnerBeatsHimAndOnRelaxedSoUsuallyDoesOneOfHalfTheSpeedWithManySlips) {
    int slowestWins = 0;
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const Typist beginner{12_wpm, Percent{3.0}, Seed{seed}};
        EXPECT_TRUE(simulateBaron(inFoundry(12_wpm, seed, Difficulty::Normal), beginner).won);
        const Typist slowest{6_wpm, Percent{15.0}, Seed{seed}};
        slowestWins += simulateBaron(inFoundry(6_wpm, seed), slowest).won ? 1 : 0;
    }
    EXPECT_GE(slowestWins, 2);
}

TEST(Baron, InTheDailyRunEveryoneGetsTheSameSentencesAndCanBeatHim) {
    const auto sentencesAt = [](Wpm speed) {
        RunSetup setup = inFoundry(speed);
        setup.rules = rulesFor(Mode::Daily);
        const Seconds interval = Chars{1.0} / toCharRate(speed);
        BaronRun run{setup, interval};
        std::vector<Text> sentences;
        while (run.word().plan.boss != nullptr) {
            sentences.push_back(run.typeSentence(interval));
        }
        EXPECT_EQ(run.count<BossDefeated>(), 1);
        return sentences;
    };
    EXPECT_EQ(sentencesAt(30_wpm), sentencesAt(120_wpm));
}

TEST(Baron, WaitsHalfAsLongAgainAsTheOthersBeforeHeFlees) {
    BaronRun run{inFoundry(60_wpm)};
    ASSERT_TRUE(run.waitUntil([&] { return run.count<BossFled>() == 1; }));
    EXPECT_NEAR(run.state().boss.results().at(0).took.count(), 54.0, 0.02);
}

}  // namespace
}  // namespace qd::run
