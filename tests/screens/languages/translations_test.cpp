#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "game/languages.hpp"
#include "screens/languages/translation_faults.hpp"
#include "screens/test_game.hpp"
#include "support/stretched.hpp"

namespace qd::screens {
namespace {

/// The file that `scripts/translations check` is trying, which tries each in turn. Without it, one
/// of them stands for all.
class OnTrial : public testing::Test {
protected:
    static void expectNo(const std::vector<std::string>& faults) {
        EXPECT_TRUE(faults.empty()) << fmt::format("{}", fmt::join(faults, "\n"));
    }

    std::filesystem::path file =
        fileOnTrial().value_or(QUILLDASH_CHECKOUT "/assets/translations/de.po");
    std::shared_ptr<const Catalogue> translation = std::make_shared<Catalogue>(file);
};

TEST_F(OnTrial, HasAllOfTheTemplateAndNothingElse) {
    EXPECT_EQ(translation->header("Language"), translation->code());
    EXPECT_NE(translation->header("X-Language-Name"), "");
    expectNo(faultsAgainstTemplate(*translation, file.parent_path().filename() != "typed"));
}

TEST_F(OnTrial, IsWellFormedAndFitForChildren) {
    expectNo(faultsOfEntries(*translation));
}

TEST_F(OnTrial, HasWordsThatCanBeTypedAndToldApart) {
    if (const auto name = game::wordListIn(translation->code())) {
        TestGame game;
        const auto list = game.context().builtInList(*name);
        expectNo(faultsOfTypedWords({list->script, translation},
                                    *typing::languageWithCode(translation->code()),
                                    list->sideWords));
    }
}

TEST(Translations, TheWordsOfEveryListsLanguageCanBeTypedAndToldApart) {
    TestGame game;
    for (const typing::WordLanguage& language : typing::wordLanguages()) {
        if (language.hasList()) {
            const auto list = game.context().builtInList(std::string{language.name});
            EXPECT_THAT(faultsOfTypedWords(game.context().languages.typedIn(*list), language,
                                           list->sideWords),
                        testing::IsEmpty())
                << language.name;
        }
    }
}

TEST(Translations, EachKindOfFaultIsFound) {
    const TemporaryFolder folder;
    const auto german = [&](const std::string& entries) {
        folder.write("de.po", entries);
        return std::make_shared<const Catalogue>(folder.path() / "de.po");
    };
    const auto has = [](const char* fault) {
        return testing::Contains(testing::StartsWith(fault));
    };
    for (const auto& [entry, fault] : std::initializer_list<std::pair<const char*, const char*>>{
             {"#, fuzzy\nmsgid \"Back\"\nmsgstr \"Zurück\"", "fuzzy"},
             {"msgid \"Zone {number}\"\nmsgstr \"Zone {nummer}\"", "names in braces"},
             {"msgid \"Zone {number}\"\nmsgstr \"Zone {number}}\"", "names in braces"},
             {"msgid \"{count} run\"\nmsgid_plural \"{count} runs\"\nmsgstr[0] \"ein Lauf\"\n"
              "msgstr[1] \"Läufe\"",
              "names in braces"},
             {"msgid \"a\"\nmsgid_plural \"{count} b\"\nmsgstr[0] \"a\"", "plural forms"},
             {"msgid \"Back\"\nmsgstr \"学校\"", "not in the fonts"},
             {"msgid \"Back\"\nmsgstr \"Scheiße\"", "on the block list"},
             {"msgctxt \"typed story\"\nmsgid \"Hi\"\nmsgstr \"Olé\"", "not on the keyboard"},
             {"msgctxt \"typed card\"\nmsgid \"nap\"\nmsgstr \"kurze rast\"", "one word"}}) {
        EXPECT_THAT(faultsOfEntries(*german(entry)), has(fault)) << entry;
    }
    EXPECT_THAT(faultsAgainstTemplate(*german("msgid \"Gone\"\nmsgstr \"Weg\""), true),
                testing::AllOf(has("stale: Gone"), has("missing: Back")));
    const auto bomb = german("msgctxt \"typed card\"\nmsgid \"nap\"\nmsgstr \"bombe\"");
    EXPECT_THAT(faultsOfTypedWords({Script::Latin, bomb}, *typing::languageWithCode("de"), {}),
                has("alike: bomb and bombe"));
}

}  // namespace
}  // namespace qd::screens
