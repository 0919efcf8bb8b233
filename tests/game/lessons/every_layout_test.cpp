#include <gmock/gmock.h>

#include "game/lessons/learner.hpp"
#include "game/lessons/word_stock.hpp"
#include "typing/figures.hpp"
#include "typing/keyboard/keymaps.hpp"
#include "typing/languages.hpp"
#include "typing/matching/matcher.hpp"

namespace qd::game {
namespace {

/// What comes of the keys that the guide shows for a character.
char32_t typedOn(const typing::KeyboardLayout& layout, char32_t wanted) {
    const std::vector<typing::KeyPress> presses = layout.pressesFor(wanted);
    if (presses.size() < 2) {
        return presses.empty() ? U'\uFFFD' : presses.front().character();
    }
    const char32_t accent = presses.front().character();
    const char32_t second = presses.back().character();
    return second == U' ' ? layout.legendOf(accent).front()
                          : toText(toUtf8(Text{second, accent})).back();
}

/// Types a lesson's text at a steady speed. The world is left out, as it would take minutes.
history::PlayedRun typeOn(const typing::KeyboardLayout& layout, const LessonPlan& plan,
                          const std::vector<Text>& text, Casing casing) {
    typing::Matcher matcher{{.letterCase = plan.lesson.letterCase(), .casing = casing}};
    Text line;
    for (const Text& word : text) {
        matcher.append(word);
        line += (line.empty() ? U"" : U" ") + word;
    }
    Millis time{};
    for (const char32_t wanted : line) {
        matcher.press(typedOn(layout, wanted), time += 500ms);
    }
    history::PlayedRun run;
    run.result.summary.figures = figuresOf(matcher.log());
    run.samples = samplesOf(matcher.log(), layout, plan.lesson.letterCase(), casing);
    EXPECT_TRUE(matcher.atEnd() && run.result.summary.figures.errors == 0) << toUtf8(line);
    return run;
}

/// Returns each key that came up in its own lesson.
Text takeWholeCourse(Services& services) {
    constexpr std::size_t kMostRuns = 120;
    const typing::KeyboardLayout& layout = services.layout();
    const typing::WordStock stock = wordStockFor(services, {.words = layout.words});
    Text practised;
    for (std::size_t turn = 0; turn < kMostRuns; ++turn) {
        const LessonPlan plan = planLesson(services, {});
        const std::vector<Text> text =
            textOf(plan.exercise, layout, stock, *services.blocked(), static_cast<Seed>(turn));
        const history::PlayedRun run = typeOn(layout, plan, text, stock.casing);
        std::ranges::copy_if(
            plan.lesson.fresh, std::back_inserter(practised), [&text](char32_t key) {
                return std::ranges::any_of(
                    text, [key](const Text& word) { return typing::holds(word, key); });
            });
        recordLesson(services.trainer.history(), layout, plan, run);
        if (plan.lesson.kind == typing::LessonKind::Review) {
            return practised;
        }
    }
    ADD_FAILURE() << "stuck at " << planLesson(services, {}).lesson.name;
    return practised;
}

constexpr std::size_t kSharesOfLayouts = 4;

class WholeCourse : public testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(Shares, WholeCourse, testing::Range<std::size_t>(0, kSharesOfLayouts));

TEST_P(WholeCourse, IsFinishedOnEveryLayoutAndTeachesEveryLetterOfItsLanguage) {
    Learner learner{24_wpm, {}};
    Services& services = learner.services();
    const std::vector<typing::KnownKeymap>& all = typing::shippedKeymaps();
    for (std::size_t index = GetParam(); index < all.size(); index += kSharesOfLayouts) {
        SCOPED_TRACE(all[index].id);
        services.trainer.history().chooseProfile(all[index].id);
        services.settingsFile.unsaved().layout = all[index].id;
        const typing::KeyboardLayout& layout = services.layout();
        ASSERT_EQ(layout.id, all[index].id);

        const Text practised = takeWholeCourse(services);
        EXPECT_TRUE(typing::holdsAll(practised, layout.everyLetter() + layout.punctuation))
            << toUtf8(practised);
        // The Swiss write no ß, and a French keyboard has œ on X alone.
        if (const auto* language = typing::languageNamed(toText(layout.words));
            language != nullptr) {
            EXPECT_TRUE(typing::holdsAll(practised + U"ßœ", language->letters))
                << toUtf8(practised) << " against " << toUtf8(language->letters);
        }
    }
}

TEST(CourseOnAnyLayout, ItsAccentsAreRunWithDeadKeys) {
    Learner learner{40_wpm, {2.0}, 1, "[GAME]\nwords = greek\n[TYPING]\nlayout = gr\n"};
    learner.grant(learner.services().layout().letters);
    const history::Standing before = learner.standing();
    ASSERT_EQ(before.lessons[before.reached].stage, typing::LessonStage::Accents);
    for (int run = 0; run < 8; ++run) {
        learner.takeLesson();
    }
    EXPECT_TRUE(typing::holdsAll(learner.standing().unlocked, U"άέήίόύώΑ"));
}

TEST(CourseOnAnyLayout, HasThePlayersLanguageWhereTheKeyboardSuitsIt) {
    const auto stockFor = [](const std::string& layout, const std::string& list) {
        Learner learner{20_wpm, {}, 1, "[TYPING]\nlayout = " + layout};
        return wordStockFor(learner.services(), {.words = list});
    };
    EXPECT_EQ(stockFor("us(intl)", "dutch").language, "nl");
    EXPECT_EQ(stockFor("ua", "english").language, "uk");
    EXPECT_EQ(stockFor("tr", "english").language, "tr");
    EXPECT_EQ(stockFor("kz", "english").language, "ru");
    const typing::WordStock borrowing = stockFor("pl", "english");
    EXPECT_EQ(borrowing.language, "en");
    EXPECT_THAT(borrowing.words, testing::Contains(U"się"));
    EXPECT_THAT(borrowing.words, testing::Not(testing::Contains(U"jest")));
}

TEST(CourseOnAnyLayout, WhatWasLearntOnQwertyIsWholeWithAutoAndItsLettersGoOnToPolish) {
    Learner learner{40_wpm, {}, 1, "[TYPING]\nlayout = qwerty\n"};
    learner.takeLesson();
    const RunReport report = learner.takeLesson();
    const history::Standing before = learner.standing();
    ASSERT_EQ(before.number(), 3U);

    Services& services = learner.services();
    services.settingsFile.unsaved().layout = kAutoLayout;
    for (const char* const keyboard : {"us", "gb"}) {
        services.trainer.followKeymap(typing::keymapOf(keyboard));
        EXPECT_EQ(services.layout().id, keyboard);
        EXPECT_EQ(learner.standing().tries, before.tries);
        EXPECT_EQ(learner.prepare({.mode = Mode::Lessons}).report.run.contest, report.run.contest);
    }
    services.trainer.followKeymap(typing::keymapOf("pl"));
    EXPECT_TRUE(typing::holdsAll(learner.standing().unlocked, U"fjdksl"));
    services.trainer.followKeymap(typing::keymapOf("us(colemak)"));
    EXPECT_FALSE(learner.standing().hasBegun());
}

}  // namespace
}  // namespace qd::game
