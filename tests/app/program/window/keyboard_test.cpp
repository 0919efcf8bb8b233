#include <thread>

#include "app/program/window/real_window.hpp"

namespace qd::app {
namespace {

class Keyboard : public RealWindow {
protected:
    /// Expects these keys to clear the word without a slip.
    void expectCleared(const std::string& word, const Arguments& keys) {
        startText(word + ' ' + word);
        press(keys);
        EXPECT_EQ(await("word").at("text"), word);
        EXPECT_EQ(stop().at("accuracy"), 100.0);
    }

    /// The same for `fête`, given the dead key. SFML 2.5 puts a composed letter behind any key that
    /// it reads in the same poll, so this waits for the letter, as a person's fingers do.
    void expectAccentBy(const std::string& deadKey) {
        startText("fête fête");
        press({"41", deadKey, "26"});
        awaitRest("te");
        press({"28", "26"});
        EXPECT_EQ(await("word").at("text"), "fête");
        EXPECT_EQ(stop().at("accuracy"), 100.0);
    }

    /// Expects that time spent away in the middle of a word is left off the clock.
    void expectPauseBetween(const std::function<void()>& leave, const std::function<void()>& back) {
        constexpr Seconds kAway = 2500ms;
        // The game may notice this late without calling it a stall.
        constexpr Seconds kSlack = 1s;
        startText("jump over");
        const auto first = std::chrono::steady_clock::now();
        type("ju");
        awaitRest("mp");
        leave();
        std::this_thread::sleep_for(kAway);
        back();
        type("mp");
        EXPECT_EQ(await("word").at("text"), "jump");
        const Seconds passed = std::chrono::steady_clock::now() - first;

        const Json summary = stop();
        EXPECT_EQ(summary.at("errors"), 0);
        EXPECT_LT(summary.at("seconds").get<double>(), (passed - kAway + kSlack).count());
    }
};

// Numbers are X key codes. On a US keyboard, 26 is E, 28 is T and 41 is F.

TEST_F(Keyboard, ADeadKeyTypesAnAccentInFrench) {
    x({"setxkbmap", "fr"});
    expectAccentBy("34");
}

TEST_F(Keyboard, ADeadKeyTypesAnAccentInGerman) {
    x({"setxkbmap", "de"});
    expectAccentBy("49");
}

TEST_F(Keyboard, AShiftedDeadKeyTypesAnAccentInUsInternational) {
    x({"setxkbmap", "us", "intl"});
    expectAccentBy("50+15");
}

TEST_F(Keyboard, AltGrTypesItsCharacter) {
    x({"setxkbmap", "de"});
    expectCleared("e@t", {"26", "108+24", "28"});
}

TEST_F(Keyboard, SmallSwedishLettersTypeCapitals) {
    x({"setxkbmap", "se"});
    expectCleared("ÅSNA", {"34", "39", "57", "38"});
}

TEST_F(Keyboard, ARussianLayoutTypesARussianWord) {
    x({"setxkbmap", "ru"});
    expectCleared("кот", {"27", "44", "57"});
}

TEST_F(Keyboard, CapsLockDoesNotMatter) {
    expectCleared("jump", {"Caps_Lock", "44", "30", "58", "33"});
}

TEST_F(Keyboard, CapsLockMattersWhenCaseIsStrict) {
    startText("jump over", "[TYPING]\ncase = strict\n");
    press({"44", "Caps_Lock", "30", "Caps_Lock", "30", "58", "33"});
    await("word");
    EXPECT_EQ(stop().at("errors"), 1);
}

TEST_F(Keyboard, ShortcutsArrowsAndControlCharactersAreNoKeys) {
    expectCleared("jump", {"j", "alt+a", "ctrl+1", "ctrl+a", "Delete", "Left", "Shift_L", "F5", "u",
                           "BackSpace", "m", "p"});
}

TEST_F(Keyboard, CtrlAndAltTogetherAreAShortcutToo) {
    expectCleared("jump", {"j", "ctrl+alt+1", "ctrl+alt+period", "ctrl+alt+a", "u", "m", "p"});
}

TEST_F(Keyboard, CtrlBackspaceTakesBackTheWord) {
    startText("people run");
    press({"p", "e", "i", "p", "ctrl+BackSpace"});
    type("people");
    await("word");
    EXPECT_EQ(stop().at("errors"), 1);
}

TEST_F(Keyboard, AnInputMethodThatIsNotRunningIsIgnored) {
    variables = {"XMODIFIERS=@im=gone"};
    x({"setxkbmap", "fr"});
    expectAccentBy("34");
}

TEST_F(Keyboard, CommandKeysStillWorkAfterEachHasCancelledADeadKey) {
    x({"setxkbmap", "fr"});
    startText("rire rire");
    press({"34", "BackSpace", "34", "Escape"});
    await("screen", 2);
    press({"34", "Down", "34", "Up", "34", "Return"});
    await("screen", 3);
    press({"r", "i", "BackSpace", "BackSpace", "r", "i", "Escape", "Return", "Escape", "Down",
           "Down", "Return"});

    EXPECT_EQ(await("screen", 7).at("name"), "results");
    EXPECT_EQ(await("summary").at("errors"), 0);
}

TEST_F(Keyboard, LosingFocusPausesInTheMiddleOfAWord) {
    expectPauseBetween([this] { x({"xdotool", "windowfocus", rootWindow()}); },
                       [this] { focus(); });
}

TEST_F(Keyboard, SleepingPausesInTheMiddleOfAWord) {
    expectPauseBetween([this] { game->signal(SIGSTOP); }, [this] { game->signal(SIGCONT); });
}

TEST_F(Keyboard, AThousandKeysInBurstsArriveWholeAndInOrder) {
    const std::string burst = "hello balloon coffee committee little keeper zoos ";
    constexpr std::size_t kBursts = 20;
    ASSERT_EQ(burst.size() * kBursts, 1000);
    std::string text;
    for (std::size_t count = 0; count < kBursts; ++count) {
        text += burst;
    }
    startText(text + "end more");
    for (std::size_t count = 0; count < kBursts; ++count) {
        x({"xdotool", "type", "--delay", std::to_string(count % 3), burst});
    }
    type("end");
    EXPECT_EQ(await("word", 7 * kBursts + 1).at("text"), "end");

    const Json summary = stop();
    EXPECT_EQ(summary.at("keys"), 1003);
    EXPECT_EQ(summary.at("errors"), 0);
}

}  // namespace
}  // namespace qd::app
