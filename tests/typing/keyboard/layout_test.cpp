#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "support/temporary_folder.hpp"
#include "typing/keyboard/keymaps.hpp"
#include "typing/keyboard/shape.hpp"
#include "typing/lessons/lesson.hpp"
#include "typing/typists.hpp"

namespace qd::typing {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Layouts, KnowTheFingerAndShift) {
    const auto press = [](const std::string& name, char32_t character) {
        const KeyPress only = readLayout(layoutFile(name)).pressesFor(character).at(0);
        return std::pair{only.key.finger, only.withShift};
    };
    EXPECT_EQ(press("qwerty", U'z'), std::pair(Finger::LeftLittle, false));
    EXPECT_EQ(press("qwertz", U'z'), std::pair(Finger::RightIndex, false));
    EXPECT_EQ(press("azerty", U'3'), std::pair(Finger::LeftMiddle, true));
    EXPECT_EQ(press("dvorak", U'T'), std::pair(Finger::RightMiddle, true));
    EXPECT_EQ(press("colemak", U'r'), std::pair(Finger::LeftRing, false));
    EXPECT_EQ(press("jcuken", U'а'), std::pair(Finger::LeftIndex, false));
    EXPECT_EQ(press("jcuken", U' '), std::pair(Finger::Thumb, false));
}

/// Such as `Shift+^ i`, by the legends of the keys alone.
std::string keysToType(const std::string& name, char32_t character) {
    const KeyboardLayout layout = readLayout(layoutFile(name));
    std::string keys;
    for (const KeyPress& press : layout.pressesFor(character)) {
        keys += keys.empty() ? "" : " ";
        keys += press.withAltGr ? "AltGr+" : "";
        keys += press.withShift ? "Shift+" : "";
        keys += press.key.plain == U' ' ? "Space" : toUtf8(layout.legendOf(press.key.plain));
    }
    return keys;
}

TEST(Layouts, KnowAltGrAndDeadKeys) {
    EXPECT_EQ(keysToType("pl", U'ź'), "AltGr+x");
    EXPECT_EQ(keysToType("pl", U'Ł'), "AltGr+Shift+l");
    EXPECT_EQ(keysToType("de", U'@'), "AltGr+q");
    EXPECT_EQ(keysToType("fr", U'ï'), "Shift+^ i");
    EXPECT_EQ(keysToType("gr", U'Ά'), "´ Shift+α");
    EXPECT_EQ(keysToType("gb", U'"'), "Shift+2");
    EXPECT_EQ(keysToType("tr", U'İ'), "Shift+i");
    EXPECT_EQ(keysToType("us(intl)", U'é'), "' e");
    EXPECT_EQ(keysToType("us(intl)", U'"'), "Shift+' Space");
    EXPECT_EQ(keysToType("us", U'é'), "");
}

TEST(Layouts, TheIsoKeyTakesItsRoomFromTheLeftShift) {
    const KeyboardLayout hungarian = readLayout(layoutFile("hu"));
    const BoardKey key = hungarian.pressesFor(U'í').at(0).key;
    EXPECT_EQ(key.finger, Finger::LeftLittle);
    EXPECT_EQ(capOf(key).left, shiftCapOf(hungarian, Finger::LeftLittle).right());
    EXPECT_EQ(capOf(key).right(),
              shiftCapOf(readLayout(layoutFile("us")), Finger::LeftLittle).right());
}

TEST(Layouts, EachShippedOneIsReadAndItsKeymapIsItsOwn) {
    for (const auto& [id, keymap] : shippedKeymaps()) {
        const KeyboardLayout layout = readLayout(layoutFile(id));
        EXPECT_NE(layout.script(), Script::Other) << id;
        EXPECT_EQ(layout.homeOf(Finger::LeftIndex).plain, keymap.plain.at(29)) << id;
        EXPECT_EQ(layout.homeOf(Finger::RightIndex).plain, keymap.plain.at(32)) << id;
    }
}

std::vector<std::string> storedNamesOf(const KeyboardLayout& layout) {
    std::vector<std::string> names{layout.name};
    for (const Lesson& lesson : syllabusFor(layout)) {
        if (lesson.stage != LessonStage::RareLetters) {
            names.push_back(lesson.name);
        }
    }
    return names;
}

TEST(Layouts, TheFirstReleasesFilesAreStillReadAndTheirLessonsKeepTheirNames) {
    for (const auto& [older, newer] : {std::pair{"qwerty", "us"},
                                       {"qwerty", "gb"},
                                       {"qwerty", "us(intl)"},
                                       {"qwertz", "de"},
                                       {"azerty", "fr"},
                                       {"dvorak", "us(dvorak)"},
                                       {"colemak", "us(colemak)"},
                                       {"jcuken", "ru"}}) {
        const auto released = storedNamesOf(readLayout(
            std::string{QUILLDASH_CHECKOUT "/tests/typing/keyboard/released/"} + older + ".txt"));
        EXPECT_EQ(storedNamesOf(readLayout(layoutFile(older))), released);
        EXPECT_EQ(storedNamesOf(readLayout(layoutFile(newer))), released);
    }
}

TEST(Layouts, AMistakeInAFileIsNamedWithItsLine) {
    const TemporaryFolder folder;
    for (const auto& [text, message] :
         {std::pair{"title Mine\nkeys a b c\nfingers 1 2\n", "line 3: it needs one character"},
          {"keys a b\nfingers 1 9\n", "line 2: fingers go from 1"},
          {"# Mine\n\ncolour red\n", "line 3: `colour` is not a field"},
          {"keys a b\naltgr ą\n", "line 2: it needs one character"},
          {"iso < > | ¦ x\n", "line 1: `iso` is one key"},
          {"same mine\n", "it needs 4 `keys` lines"},
          {"keys a b\nfingers 1 2\n", "it needs 4 `keys` lines"}}) {
        const std::filesystem::path file = folder.write("mine.txt", text);
        EXPECT_THAT([&file] { readLayout(file); }, ThrowsMessage<BadInput>(HasSubstr(message)));
    }
}

}  // namespace
}  // namespace qd::typing
