#include "core/language/catalogue.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "core/language/plural_rule.hpp"
#include "core/language/typed_language.hpp"
#include "support/temporary_folder.hpp"

namespace qd {
namespace {

class Catalogues : public testing::Test {
protected:
    void TearDown() override { setCatalogue({}); }

    std::shared_ptr<const Catalogue> read(std::string_view text,
                                          const std::string& name = "xx.po") {
        folder.write(name, text);
        return std::make_shared<Catalogue>(folder.path() / name);
    }

    TemporaryFolder folder;
};

TEST_F(Catalogues, ReadWhatGettextsToolsWriteAndLeaveTheRestInEnglish) {
    setCatalogue(read(R"(# A comment
#, fuzzy
msgid ""
msgstr ""
"Language: xx\n"

#: a.cpp
#, python-brace-format
msgid ""
"Hello, "
"{name}"
msgstr "\"{name}\", "
"hallo\\"

msgctxt "key"
msgid "End"
msgstr "Ende"

#, fuzzy, python-brace-format
#| msgid "Gone"
msgid "Go"
msgstr "Weg"

msgid "Stop"
msgstr ""

#, fuzzy
#~ msgid "Old"
#~ msgstr "Alt"

msgid "New"
msgstr "Neu"
)"));
    EXPECT_EQ(tr("Hello, {name}", {{"name", "Pip"}}), U"\"Pip\", hallo\\");
    EXPECT_EQ(tr(message("key", "End")), U"Ende");
    EXPECT_EQ(tr("End") + tr("Go") + tr("Stop") + tr("Old") + tr("New"), U"EndGoStopOldNeu");
}

TEST_F(Catalogues, ADamagedOneIsRefusedWithItsLine) {
    for (const char* line : {"msgstr \"open", "msgstr \"a\" b", "msgstr[3] \"a\"", "msgstr \"a\\",
                             "msgstr", "hello"}) {
        EXPECT_THAT([&] { read(std::string{"\nmsgid \"a\"\n"} + line); },
                    testing::ThrowsMessage<BadInput>(testing::HasSubstr("xx.po: line 3")))
            << line;
    }
    EXPECT_THROW(read("\"text\""), BadInput);
    EXPECT_THROW(read("msgstr \"text\""), BadInput);
    for (const std::string& rule : {std::string{}, std::string{"n ? 1"}, std::string{"(n"},
                                    std::string{"n n"}, std::string(100'000, '(')}) {
        EXPECT_THROW(pluralForm(rule, 1), BadInput);
    }
    EXPECT_EQ(pluralForm("n % 0", 1), 0);
}

TEST_F(Catalogues, EachLanguageHasItsOwnPlurals) {
    const auto formsIn = [](const std::string& code) {
        const Catalogue shipped{QUILLDASH_CHECKOUT "/assets/translations/" + code + ".po"};
        std::string forms;
        for (const int count : {0, 1, 2, 5, 11, 12, 21, 22, 101, 114}) {
            forms += std::to_string(pluralForm(shipped.pluralRule(), count));
        }
        return forms;
    };
    EXPECT_EQ(formsIn("de"), "1011111111");
    EXPECT_EQ(formsIn("fr"), "0011111111");
    EXPECT_EQ(formsIn("pl"), "2012222122");
    EXPECT_EQ(formsIn("ru"), "2012220102");
    EXPECT_EQ(formsIn("uk"), "2012220102");

    setCatalogue(read(R"(msgid ""
msgstr "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n==2 ? 1 : 2;\n"
msgid "{count} cat"
msgid_plural "{count} cats"
msgstr[0] "one"
msgstr[1] "two"
msgstr[2] "{count}!")"));
    const auto cats = [](int count) { return trPlural("{count} cat", "{count} cats", count); };
    EXPECT_EQ(cats(1) + cats(2) + cats(7), U"onetwo7!");
}

TEST_F(Catalogues, CapitalsAndNumbersFollowTheLanguage) {
    EXPECT_EQ(inCapitals(U"iı groß"), U"II GROSS");
    EXPECT_EQ(numberMarks().decimal, U'.');
    setCatalogue(read("msgctxt \"decimal mark\"\nmsgid \".\"\nmsgstr \",\"", "tr.po"));
    EXPECT_EQ(inCapitals(U"iı"), U"İI");
    EXPECT_EQ(numberMarks().decimal, U',');
}

TEST_F(Catalogues, NothingIsTypedInAnotherScript) {
    const auto russian = read("msgid \"a, b\"\nmsgstr \"да, нет\"\nmsgid \"c\"\nmsgstr \"дa\"");
    const TypedLanguage cyrillic{Script::Cyrillic, russian};
    EXPECT_THAT(cyrillic.findEach({"a, b"}), testing::ElementsAre(U"да", U"нет"));
    EXPECT_FALSE(cyrillic.find({"c"}));
    EXPECT_FALSE(TypedLanguage(Script::Latin, russian).find({"a, b"}));
}

}  // namespace
}  // namespace qd
