#include "typing/languages.hpp"

#include <gmock/gmock.h>

#include <set>

#include "core/errors.hpp"
#include "support/temporary_folder.hpp"
#include "words/library.hpp"
#include "words/saved_lists.hpp"

namespace qd::words {
namespace {

class WordLanguages : public testing::Test {
protected:
    void forEachList(const auto& check) {
        std::size_t lists = 0;
        for (const typing::WordLanguage& language : typing::wordLanguages()) {
            if (language.hasList()) {
                SCOPED_TRACE(language.name);
                check(language, *library.load(std::string{language.name}));
                ++lists;
            }
        }
        EXPECT_GE(lists, 24U);
    }

    TemporaryFolder folder;
    WordLibrary library{QUILLDASH_CHECKOUT "/assets/words", folder.path() / "words",
                        ribbonGlyphs()};
};

TEST_F(WordLanguages, ACodeLeadsToItsListAndBack) {
    forEachList([this](const typing::WordLanguage& language, const WordList& list) {
        EXPECT_EQ(typing::languageWithCode(list.language), &language);
        EXPECT_EQ(toUtf8(list.title), toUtf8(language.ownName));
        EXPECT_EQ(list.script, language.script());
        EXPECT_EQ(list.casing, language.casing);
        EXPECT_EQ(library.load(toUtf8(language.ownName))->file, list.file);
    });
    EXPECT_EQ(typing::languageWithCode("pt_BR.UTF-8")->name, "portuguese");
    EXPECT_EQ(typing::languageWithCode("no")->name, "norwegian");
    EXPECT_EQ(typing::languageWithCode("he"), nullptr);
}

TEST_F(WordLanguages, EachHasAThousandWordsBothShortAndLong) {
    forEachList([](const typing::WordLanguage& /*language*/, const WordList& list) {
        const auto ofLength = [&](std::size_t least, std::size_t most) {
            return std::ranges::count_if(list.entries, [&](const Text& word) {
                return word.size() >= least && word.size() <= most;
            });
        };
        EXPECT_GE(list.entries.size(), 1000U);
        EXPECT_EQ(std::set(list.entries.begin(), list.entries.end()).size(), list.entries.size());
        // A word does not come again within 40.
        EXPECT_GT(ofLength(3, 3), 40);
        EXPECT_GT(ofLength(4, 4), 100);
        EXPECT_GT(ofLength(6, 9), 100);
    });
}

TEST_F(WordLanguages, EachUsesEveryLetterOfItsAlphabetAndNoOther) {
    forEachList([](const typing::WordLanguage& language, const WordList& list) {
        const typing::SideWords& side = list.sideWords;
        std::vector<Text> words{side.boost, side.bomb, side.prism,
                                side.super, side.bank, side.carry};
        words.insert(words.end(), side.forks.begin(), side.forks.end());
        for (const Text& entry : list.entries) {
            words.push_back(lowerCase(entry));
        }
        for (const Text& word : words) {
            EXPECT_EQ(word.find_first_not_of(language.letters), Text::npos) << toUtf8(word);
        }
        for (const char32_t letter : language.letters) {
            const auto uses = std::ranges::count_if(
                words, [letter](const Text& word) { return word.find(letter) != Text::npos; });
            // French has `ù` in `où` alone.
            EXPECT_GE(uses, language.code == "fr" && letter == U'ù' ? 1 : 4) << toUtf8(letter);
        }
    });
}

TEST_F(WordLanguages, APlayersOlderListKeepsTheNameThatANewLanguageHas) {
    folder.write("words/polish.txt", "wax\nshine");
    EXPECT_EQ(library.load("polish")->entries.size(), 2U);
    EXPECT_EQ(library.load("polski")->language, "pl");
    std::set<std::filesystem::path> reached;
    for (const WordListFile& file : library.files()) {
        reached.insert(library.load(file.name)->file);
    }
    EXPECT_EQ(reached.size(), library.files().size());
}

TEST_F(WordLanguages, AListMayNameItsCheckpointWords) {
    const auto load = [this](const char* name, const std::string& pair) {
        return library.load(folder.write(name, "# bank, carry: " + pair + "\ncat").string());
    };
    EXPECT_EQ(toUtf8(load("a.txt", "keep, risk")->sideWords.carry), "risk");
    EXPECT_THROW(load("b.txt", "keep, Kick"), BadInput);
}

TEST_F(WordLanguages, RightToLeftShapedAndInputMethodScriptsAreRefused) {
    for (const char* words : {"שלום\nבית", "بيت\nكتاب", "किताब\nपानी", "บ้าน\nแมว", "学校\n朋友",
                              "ねこ\nいぬ", "학교\n친구"}) {
        EXPECT_THAT([&] { library.parse(words, {.file = "list.txt"}, {}); },
                    isRefusedSaying("no words to type", "the font cannot show it"))
            << words;
    }
}

}  // namespace
}  // namespace qd::words
