#include "game/spelling/marking.hpp"

#include <gmock/gmock.h>

#include "game/spelling/asking.hpp"
#include "game/spelling/language.hpp"
#include "support/temporary_folder.hpp"
#include "typing/languages.hpp"

namespace qd::game {
namespace {

bool spells(const history::Question& question, TextView typed) {
    return isRightAnswer(question, typed, typing::AccentRule::Strict);
}

TEST(Marking, ACapitalCountsWhereTheListHasOne) {
    EXPECT_FALSE(spells({.word = U"Monday"}, U"monday"));
    EXPECT_TRUE(spells({.word = U"Monday"}, U"Monday"));
    EXPECT_TRUE(spells({.word = U"friend"}, U"Friend"));
    EXPECT_TRUE(spells({.word = U"MONDAY", .capitalsCount = false}, U"monday"));
}

TEST(Marking, EitherSideOfASlashIsRightUnlessItIsPartOfTheWord) {
    EXPECT_TRUE(spells({.word = U"sofa / couch"}, U"sofa"));
    EXPECT_TRUE(spells({.word = U"sofa/couch"}, U" couch "));
    EXPECT_FALSE(spells({.word = U"sofa / couch"}, U"sof"));
    EXPECT_FALSE(spells({.word = U"km/h"}, U"km"));
}

TEST(Marking, AccentsFollowTheSettingAndApostrophesAreAllAlike) {
    EXPECT_FALSE(spells({.word = U"größe"}, U"grosse"));
    EXPECT_TRUE(isRightAnswer({.word = U"größe"}, U"grosse", typing::AccentRule::Lenient));
    EXPECT_TRUE(spells({.word = U"don’t"}, U"don't"));
    EXPECT_FALSE(spells({.word = U"don’t"}, U"dont"));
}

TEST(Marking, TheDifferenceIsFoundAndNamed) {
    const Difference missing = differenceOf({.word = U"friend"}, U"frend");
    ASSERT_EQ(missing.letters.size(), 6);
    EXPECT_TRUE(missing.letters[2].differs && !missing.letters[2].typed);
    EXPECT_EQ(missing.kind, Misspelling::Missing);
    EXPECT_EQ(differenceOf({.word = U"friend"}, U"freind").kind, Misspelling::Swapped);
    EXPECT_EQ(differenceOf({.word = U"until"}, U"untill").kind, Misspelling::Extra);
    EXPECT_EQ(differenceOf({.word = U"said"}, U"sayd").kind, Misspelling::Wrong);
    EXPECT_EQ(differenceOf({.word = U"Hund"}, U"hund").kind, Misspelling::Capital);
    EXPECT_EQ(differenceOf({.word = U"élève"}, U"eleve").kind, Misspelling::Accent);
    EXPECT_EQ(differenceOf({.word = U"said"}, U"sed").kind, Misspelling::Several);
    EXPECT_EQ(differenceOf({.word = U"sofa / couch"}, U"cowch").wanted, U"couch");
}

std::string promptFor(const history::Question& question) {
    Text prompt = promptOf(question);
    std::ranges::replace(prompt, kBlankMark, U'#');
    return toUtf8(prompt);
}

TEST(Asking, ASentenceLosesEveryTraceOfItsWord) {
    EXPECT_EQ(promptFor({.word = U"friend", .sentence = U"Friends help a friend."}),
              "#s help a #.");
    EXPECT_EQ(promptFor({.word = U"in", .sentence = U"Sit in the sink."}), "Sit # the sink.");
    EXPECT_EQ(promptFor({.word = U"cat", .sentence = U"The ___ sat."}), "The # sat.");
    EXPECT_EQ(promptFor({.word = U"carry", .sentence = U"She carried it."}), "");
    EXPECT_EQ(promptFor({.word = U"Hotel", .clue = U"hotel"}), "hotel");
}

TEST(Asking, ARecordingIsLookedForBesideTheListAndNowhereElse) {
    const TemporaryFolder folder;
    folder.write("lists/friend.wav", "");
    folder.write("other.wav", "");
    const std::string lists = (folder.path() / "lists").string();
    EXPECT_THAT(wordPhrase({.word = U"Friend", .folder = lists}).recording,
                testing::EndsWith("riend.wav"));
    EXPECT_EQ(wordPhrase({.word = U"../other", .folder = lists}).recording, "");
}

TEST(Asking, AListsLanguageIsToldFromItsWords) {
    const auto guess = [](const std::vector<Text>& texts) {
        return guessLanguage(texts, QUILLDASH_CHECKOUT "/assets/words");
    };
    EXPECT_EQ(guess({U"Hund", U"Katze", U"Haus", U"Mädchen", U"Wasser"}), "de");
    EXPECT_EQ(guess({U"le chien", U"la maison", U"l'école"}), "fr");
    EXPECT_EQ(guess({U"собака", U"кошка"}), "ru");
    EXPECT_EQ(guess({U"café", U"rhythm", U"yacht", U"queue", U"table"}), "en");
    EXPECT_EQ(typing::languageNamed(U"Deutsch")->code, "de");
    EXPECT_EQ(typing::languageNamed(U"spell it"), nullptr);
}

}  // namespace
}  // namespace qd::game
