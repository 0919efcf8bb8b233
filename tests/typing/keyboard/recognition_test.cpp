#include <gmock/gmock.h>

#include "core/text/unicode.hpp"
#include "typing/keyboard/keymaps.hpp"

namespace qd::typing {
namespace {

/// `altGr` is pairs of a key and what AltGr makes of it.
Keymap keymapWith(TextView plain, TextView shifted, TextView altGr = {}) {
    Keymap keymap;
    EXPECT_EQ(plain.size(), Keymap::kKeys);
    EXPECT_EQ(shifted.size(), Keymap::kKeys);
    plain.copy(keymap.plain.data(), Keymap::kKeys);
    shifted.copy(keymap.shifted.data(), Keymap::kKeys);
    for (std::size_t pair = 0; pair < altGr.size(); pair += 2) {
        keymap.altGr.at(plain.find(altGr[pair])) = altGr[pair + 1];
    }
    return keymap;
}

constexpr TextView kUsPlain = U"`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";
constexpr TextView kUsShifted = U"~!@#$%^&*()_+QWERTYUIOP{}|ASDFGHJKL:\"ZXCVBNM<>?";

TEST(Recognition, EveryLayoutIsKnownByItsOwnKeymap) {
    ASSERT_GE(shippedKeymaps().size(), 80U);
    for (const auto& [id, keymap] : shippedKeymaps()) {
        EXPECT_EQ(keymapOf(layoutMostLike(keymap, shippedKeymaps()).value_or("")), keymap) << id;
    }
}

TEST(Recognition, SystemsThatGiveAltGrFewerCharactersAreKnownToo) {
    const auto layoutOf = [](const Keymap& keymap) {
        return layoutMostLike(keymap, shippedKeymaps());
    };
    EXPECT_EQ(layoutOf(keymapWith(kUsPlain, kUsShifted)), "us");
    EXPECT_EQ(
        layoutOf(keymapWith(kUsPlain, U"◌" + Text{kUsShifted.substr(1)}, U"aącćeęlłnńoósśxźzżu€")),
        "pl");
    EXPECT_EQ(layoutOf(keymapWith(U"`1234567890-=qwertyuiop[]#asdfghjkl;'zxcvbnm,./",
                                  U"¬!\"£$%^&*()_+QWERTYUIOP{}~ASDFGHJKL:@ZXCVBNM<>?", U"4€")),
              "gb");
    EXPECT_EQ(layoutOf(keymapWith(U"◌1234567890ß◌qwertzuiopü+#asdfghjklöäyxcvbnm,.-",
                                  U"°!\"§$%&/()=?◌QWERTZUIOPÜ*'ASDFGHJKLÖÄYXCVBNM;:_",
                                  U"2²3³7{8[9]0}ß\\q@e€+~mµ")),
              "de");
}

TEST(Recognition, AnotherScriptOrNoAnswerIsNoLayout) {
    EXPECT_FALSE(layoutMostLike({}, shippedKeymaps()));
    EXPECT_FALSE(
        layoutMostLike(keymapWith(U";1234567890-=/'קראטוןםפ][\\שדגכעיחלךף,זסבהנמצתץ.", kUsShifted),
                       shippedKeymaps()));
}

TEST(Recognition, TheQuizNeverAsksForADeadKeyAndNeverLosesTheLayout) {
    for (const auto& [id, keymap] : shippedKeymaps()) {
        KeyboardQuiz quiz{shippedKeymaps(), {{35}, {36}, {13}, {18}, {2, true}, {3, true}}};
        EXPECT_FALSE(quiz.answer(U'あ'));
        while (!quiz.isOver()) {
            const auto [key, withShift] = quiz.question();
            const char32_t typed = (withShift ? keymap.shifted : keymap.plain).at(key);
            ASSERT_NE(typed, Keymap::kDead) << id;
            ASSERT_TRUE(quiz.answer(typed)) << id;
        }
        EXPECT_THAT(quiz.remaining(), testing::Contains(id));
    }
}

}  // namespace
}  // namespace qd::typing
