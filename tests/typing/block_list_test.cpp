#include <gmock/gmock.h>

#include "support/shipped_block_list.hpp"
#include "support/temporary_folder.hpp"
#include "typing/languages.hpp"
#include "typing/word_source.hpp"

namespace qd::typing {
namespace {

TEST(BlockedText, AnEntryIsAWholeWordAPartOfOneOrAPair) {
    const TemporaryFolder folder;
    folder.write("mine.txt", "# pear\nfig\nplum*\n*nut\n*berr*\nred apple\n42\nλαγός\n");
    const BlockList blocked{folder.path()};
    for (const TextView text : {U"fig", U"a FIG!", U"plums", U"walnut", U"cranberry", U"Red apple",
                                U"red-apple", U"42", U"ΛΑΓΌΣ"}) {
        EXPECT_TRUE(blocked.blocks(text)) << toUtf8(text);
    }
    for (const TextView text : {U"pear", U"figs", U"sugarplum", U"nuts", U"apple red", U"420"}) {
        EXPECT_FALSE(blocked.blocks(text)) << toUtf8(text);
    }
}

TEST(BlockedText, TheShippedListsCoverEveryLanguageAndTheHomeRow) {
    for (const TextView text : {U"kkk", U"fag", U"ass", U"88", U"arsch", U"merde", U"puta",
                                U"cazzo", U"porra", U"жопа", U"μαλάκας"}) {
        EXPECT_TRUE(shippedBlockList().blocks(text)) << toUtf8(text);
    }
}

TEST(BlockedText, AnEntryMayHoldInOneLanguageOrBeLetPassInOne) {
    const TemporaryFolder folder;
    folder.write("german.txt", "fig\n~plum*\n");
    folder.write("french.txt", "!fig\n");
    const BlockList blocked{folder.path()};
    EXPECT_TRUE(blocked.in("de").blocks(U"plums"));
    EXPECT_FALSE(blocked.blocks(U"plums") || blocked.in("fr").blocks(U"plums"));
    EXPECT_TRUE(blocked.blocks(U"fig") && blocked.in("german").blocks(U"fig"));
    EXPECT_FALSE(blocked.in("fr").blocks(U"fig"));
}

TEST(BlockedText, NoLanguageEatsAnothersEverydayWords) {
    const BlockList& blocked = shippedBlockList();
    EXPECT_TRUE(blocked.in("tr").blocks(U"am") && blocked.in("fr").blocks(U"con"));
    EXPECT_FALSE(blocked.blocks(U"am fan pet beat future curve basin hurricane prompt"));
    EXPECT_FALSE(blocked.in("de").blocks(U"am hell dick dritten Kunde"));
    EXPECT_FALSE(blocked.in("ro").blocks(U"cum cu am minge pornit"));
    EXPECT_FALSE(blocked.in("pt").blocks(U"pule") || blocked.in("pl").blocks(U"fart mija"));
    EXPECT_TRUE(blocked.in("ro").blocks(U"pule") && blocked.blocks(U"fart"));
    EXPECT_FALSE(blocked.blocks(U"Péter Nik Romano"));
    EXPECT_TRUE(blocked.in("fr").blocks(U"péter"));
    EXPECT_FALSE(blocked.in("es").blocks(U"con hora gol"));
    EXPECT_FALSE(blocked.in("tr").blocks(U"sık SIK"));
    EXPECT_TRUE(blocked.in("tr").blocks(U"SİK"));
}

TEST(BlockedText, EveryLanguageWithAListHasItsOwnFile) {
    for (const WordLanguage& language : wordLanguages()) {
        const std::filesystem::path folder = QUILLDASH_CHECKOUT "/assets/blocked";
        EXPECT_EQ(exists(folder / (std::string{language.name} + ".txt")), language.hasList())
            << language.name;
    }
}

TEST(BlockedText, ShuffledWordsNeverMakeABlockedPair) {
    const TemporaryFolder folder;
    folder.write("mine.txt", "red apple\n");
    WordSource source{std::make_shared<Vocabulary>(
                          Vocabulary{.entries = {U"red", U"apple", U"sun", U"sea"},
                                     .blocked = std::make_shared<BlockList>(folder.path())}),
                      Seed{1}};
    Text text;
    for (int word = 0; word < 2000; ++word) {
        text += source.next({}) + U' ';
    }
    EXPECT_THAT(toUtf8(text), testing::HasSubstr("apple"));
    EXPECT_THAT(toUtf8(text), testing::Not(testing::HasSubstr("red apple")));
    for (int pair = 0; pair < 200; ++pair) {
        source.noteWritten({U"sun", U"red"});
        EXPECT_NE(pair % 2 == 0 ? source.next({}) : source.another({}, {}), U"apple");
    }
}

}  // namespace
}  // namespace qd::typing
