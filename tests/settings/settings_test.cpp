#include <gmock/gmock.h>

#include <sstream>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "settings/file.hpp"
#include "settings/table.hpp"
#include "support/garble.hpp"
#include "support/temporary_folder.hpp"

namespace qd::settings {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

class SettingsIni : public testing::Test {
protected:
    static SettingsFile sample(const std::string& name) {
        return SettingsFile{QUILLDASH_CHECKOUT "/tests/settings/fixtures/" + name + ".ini"};
    }
    SettingsFile load(std::string_view text) const {
        return SettingsFile{folder.write("settings.ini", text)};
    }
    std::string savedBytes() const {
        return (std::ostringstream{} << std::ifstream{file, std::ios::binary}.rdbuf()).str();
    }

    TemporaryFolder folder;
    std::filesystem::path file = folder.path() / "settings.ini";
};

TEST_F(SettingsIni, FilesAsPeopleSaveThemReadAlike) {
    for (const std::string name : {"notepad", "indented", "commented", "long-comment", "twice"}) {
        SCOPED_TRACE(name);
        const SettingsFile settings = sample(name);
        EXPECT_EQ(settings.values().window, (WindowSettings{.width = 1600, .height = 900}));
        EXPECT_FALSE(settings.values().bgm);
        EXPECT_EQ(settings.warnings().size(), name == "twice" ? 1 : 0);
    }
}

TEST_F(SettingsIni, AFileOfTheFirstReleaseKeepsEveryValue) {
    const SettingsFile settings = sample("first-release");
    EXPECT_THAT(settings.warnings(), IsEmpty());
    const std::string text = readTextFile(settings.path());
    const std::string defaults = load("").printed();
    int values = 0;
    for (const std::string_view line : linesOf(text)) {
        if (!line.starts_with(';') && line.find(" = ") != std::string_view::npos) {
            const auto hasLine = HasSubstr('\n' + std::string{line} + '\n');
            EXPECT_THAT(settings.printed(), hasLine);
            EXPECT_THAT(defaults, testing::Not(hasLine));
            ++values;
        }
    }
    EXPECT_EQ(values, 26);
}

TEST_F(SettingsIni, ALinePastedWithNoBreakSpacesWorks) {
    EXPECT_EQ(load("[SCREEN]\n\u00A0width\u00A0=\u00A01600").values().window.width, 1600);
}

TEST_F(SettingsIni, AKeyGivenTwiceNamesBothLines) {
    EXPECT_THAT(sample("twice").warnings(),
                ElementsAre(AllOf(HasSubstr("line 4"), HasSubstr("line 2"))));
}

TEST_F(SettingsIni, EachMistakeGetsItsLineAndWhatIsAllowed) {
    const SettingsFile settings = sample("mistakes");
    EXPECT_EQ(settings.values().window, WindowSettings{});
    EXPECT_FALSE(settings.values().bgm);
    EXPECT_THAT(settings.warnings(),
                ElementsAre(AllOf(HasSubstr("line 2"), HasSubstr("Did you mean 'width'?")),
                            AllOf(HasSubstr("line 3"), HasSubstr("from 240 to 4320")),
                            AllOf(HasSubstr("line 4"), HasSubstr("true or false"))));
}

TEST_F(SettingsIni, HalfANumberIsNotTakenForANumber) {
    for (const std::string value :
         {"1600px", "1,920", "0x640", "1e3", "1600.5", "nan", "inf", "", "99999999999999999999"}) {
        const SettingsFile settings = load("[SCREEN]\nwidth = " + value);
        EXPECT_EQ(settings.values().window.width, 1280) << value;
        EXPECT_THAT(settings.warnings(), ElementsAre(HasSubstr("line 2"))) << value;
    }
}

TEST_F(SettingsIni, AKeyInTheWrongSectionIsToldWhereItBelongs) {
    EXPECT_THAT(load("[SOUND]\nwidth = 1600").warnings(), ElementsAre(HasSubstr("under [SCREEN]")));
}

TEST_F(SettingsIni, TheTailOfAnOverlongLineSetsNothing) {
    const SettingsFile settings = load("[SOUND]\nx = " + std::string(195, 'x') + "bgm = off\n");
    EXPECT_TRUE(settings.values().bgm);
    EXPECT_THAT(settings.warnings(), ElementsAre(HasSubstr("line 2: the line is longer")));
}

TEST_F(SettingsIni, TheWrongFileAltogetherDoesNotFloodTheTerminal) {
    std::string essay;
    for (int line = 0; line < 1000; ++line) {
        essay += "Once upon a time\nMoral: none\n";
    }
    EXPECT_EQ(load(essay).warnings().size(), 31);
}

TEST_F(SettingsIni, TheShippedFileExplainsEveryKey) {
    // Not compared with the defaults, because playing from the checkout saves options in it.
    const std::filesystem::path shipped = QUILLDASH_CHECKOUT "/settings.ini";
    const std::string manual = readTextFile(QUILLDASH_CHECKOUT "/docs/playing/settings.md");
    EXPECT_THAT(SettingsFile{shipped}.warnings(), IsEmpty());
    for (const SettingRow& row : settingRows()) {
        EXPECT_THAT(readTextFile(shipped),
                    AllOf(HasSubstr(row.help.english), HasSubstr(row.value.allowed)));
        EXPECT_THAT(manual, HasSubstr("`" + std::string{row.key} + "`"));
    }
}

TEST_F(SettingsIni, EveryChoiceIsStillThereAfterARestart) {
    SettingsFile settings = load(defaultSettingsText());
    for (const SettingRow& row : settingRows()) {
        for (const std::string& choice : row.value.choices) {
            settings.change(row.key, choice);
            EXPECT_EQ(row.value.write(SettingsFile{file}.values()), choice) << row.key;
        }
    }
    EXPECT_THAT(SettingsFile{file}.warnings(), IsEmpty());
}

TEST_F(SettingsIni, SavingKeepsCommentsUnknownKeysAndOrder) {
    SettingsFile settings = load("# mine\n[Screen]\n  Width: 800  # small\ncolour = red\n; end\n");
    settings.change("width", "1024");
    settings.change("vsync", "off");
    settings.change("bgm", "off");
    EXPECT_EQ(savedBytes(),
              "# mine\n[Screen]\n  Width: 1024  # small\ncolour = red\nvsync = off\n; end\n"
              "\n[SOUND]\nbgm = off\n");
}

TEST_F(SettingsIni, SavingKeepsNotepadsLineEndsAndMark) {
    load("\xEF\xBB\xBF[SOUND]\r\nbgm=on\r\n").change("bgm", "off");
    EXPECT_EQ(savedBytes(), "\xEF\xBB\xBF[SOUND]\r\nbgm=off\r\n");
}

TEST_F(SettingsIni, SavingKeepsAnEditMadeMeanwhileAndLeavesOutF3) {
    SettingsFile settings = load("[SOUND]\nbgm = on\n");
    settings.unsaved().groundCollision = true;
    folder.write("settings.ini", "[SOUND]\nbgm = on\nsfx = off\n");
    settings.change("bgm", "off");
    EXPECT_EQ(savedBytes(), "[SOUND]\nbgm = off\nsfx = off\n");
}

#ifndef _WIN32  // It makes a link.
TEST_F(SettingsIni, SavingSwapsInAWholeFileBehindALink) {
    const auto real = folder.write("dotfiles/quilldash.ini", "[SOUND]\nbgm = on\n");
    create_symlink(real, file);
    create_hard_link(real, folder.path() / "old");
    SettingsFile{file}.change("bgm", "off");
    EXPECT_TRUE(is_symlink(file));
    EXPECT_EQ(readTextFile(real), "[SOUND]\nbgm = off\n");
    EXPECT_EQ(readTextFile(folder.path() / "old"), "[SOUND]\nbgm = on\n");
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator{real.parent_path()}, {}), 1);
}
#endif

TEST_F(SettingsIni, AReadOnlyFileIsLeftAloneButTheChangeApplies) {
    SettingsFile settings = load("[SOUND]\nbgm = on\n");
    permissions(file, std::filesystem::perms::owner_read);
    EXPECT_THROW(settings.change("bgm", "off"), BadInput);
    EXPECT_FALSE(settings.values().bgm);
    EXPECT_EQ(savedBytes(), "[SOUND]\nbgm = on\n");
}

TEST_F(SettingsIni, AListsNameCannotSmuggleInAnotherKey) {
    SettingsFile settings = load("[GAME]\n");
    EXPECT_THROW(settings.change("words", "mine\ndifficulty = hard"), BadInput);
    EXPECT_EQ(savedBytes(), "[GAME]\n");
}

TEST_F(SettingsIni, AnyGarbledFileCanBeReadAndSaved) {
    Random random{Seed{7}};
    for (int round = 0; round < 400; ++round) {
        SettingsFile settings = load(garbled(defaultSettingsText(), random));
        settings.change("bgmvolume", "35");
        const SettingsFile again{file};
        ASSERT_EQ(again.values().bgmVolume, Percent{35.0}) << savedBytes();
        ASSERT_EQ(again.printed(), settings.printed()) << savedBytes();
    }
}

TEST_F(SettingsIni, AValueIsSavedSoThatItReadsBackOrNotAtAll) {
    Random random{Seed{7}};
    int saved = 0;
    for (int round = 0; round < 400; ++round) {
        SettingsFile settings = load("[GAME]\n    words = mine ; Ada's \"list\"\n");
        std::string value = garbled("week 'one' ; hard", random);
        try {
            settings.change("words", value);
            ++saved;
        } catch (const BadInput&) {
            value = "mine";
        }
        const SettingsFile again{file};
        ASSERT_EQ(again.values().words, value) << savedBytes();
        ASSERT_THAT(again.warnings(), IsEmpty()) << savedBytes();
    }
    EXPECT_GT(saved, 150);
}

TEST_F(SettingsIni, AFileInUtf16IsRefusedWithTheCure) {
    EXPECT_THAT([this] { load(std::string{"\xFF\xFE[\0G\0", 6}); },
                testing::ThrowsMessage<BadInput>(HasSubstr("Save the file as UTF-8")));
}

}  // namespace
}  // namespace qd::settings
