#include <gmock/gmock.h>

#include "ui/layout/page.hpp"
#include "ui/menu.hpp"
#include "ui/text_field.hpp"

namespace qd::ui {
namespace {

class Controls : public testing::Test {
protected:
    /// At the top left of the page.
    Page layOut(Vec2 size, const std::function<Node()>& view) {
        return {typeface, [&] {
                    return column({}, row({.grow = 1.0}, stack({.width = {size.x}}, view())),
                                  space({.height = {kPage.height - size.y}}));
                }};
    }

    Label labelIn(Vec2 size, const Text& words) {
        return std::get<Label>(layOut(size, [&] { return text(words); }).widgets.at(0));
    }

    static void type(TextField& field, TextView keys) {
        for (const char32_t key : keys) {
            field.handle(Typed{key});
        }
    }

    Typeface typeface{fonts::fontFilesIn(QUILLDASH_FONTS)};
    Events events;
};

TEST_F(Controls, TextWrapsByItsRealWidthAndNotByItsLength) {
    EXPECT_EQ(labelIn({120.0, 200.0}, U"illi illi illi").text, U"illi illi illi");
    EXPECT_EQ(labelIn({120.0, 200.0}, U"WMMW WMMW WMMW").text, U"WMMW\nWMMW\nWMMW");
}

TEST_F(Controls, AWordWiderThanItsRoomShrinksAndThenIsCut) {
    const Label squeezed = labelIn({0.9 * typeface.width(U"porcupine", {}), 200.0}, U"porcupine");
    EXPECT_EQ(squeezed.text, U"porcupine");
    EXPECT_NEAR(squeezed.size, 18.0, 0.01);
    EXPECT_EQ(labelIn({90.0, 200.0}, U"/porcupine/wordlists").text, U"/porcupine/\nwordlists");
    EXPECT_THAT(toUtf8(labelIn({40.0, 200.0}, U"porcupine").text), testing::HasSubstr("-\n"));
}

TEST_F(Controls, ALongMenuScrollsByKeysAndWheelAndAClickHitsTheRowShown) {
    Menu menu{events, {.pitch = 50.0}};
    int chosen = -1;
    std::vector<MenuItem> items(10);
    for (int index = 0; MenuItem & item : items) {
        item.choose = [&chosen, number = index++] { chosen = number; };
    }
    menu.setItems(items);
    const auto click = [&](double y) {
        layOut({400.0, 144.0}, [&] { return menu.view(); }).point({Gesture::Press, {100.0, y}});
        return std::exchange(chosen, -1);
    };

    EXPECT_EQ(click(170.0), -1) << "a row that is scrolled out of sight";
    menu.handle(Command::Up);
    EXPECT_EQ(click(20.0), 7);
    menu.handle(Pointer{Gesture::WheelUp});
    EXPECT_EQ(click(20.0), 6);
}

TEST_F(Controls, AFieldIsEditedAtItsCaretAndRefusesWhatIsTooLong) {
    TextField field{events, 8};
    type(field, U" Zo Lee");
    for (int step = 0; step < 4; ++step) {
        field.handle(Command::Left);
    }
    type(field, U"e\u0308");
    EXPECT_EQ(field.value(), U"Zoë Lee");
    type(field, U"yy");
    EXPECT_EQ(field.value(), U"Zoëy Lee");
    EXPECT_EQ(std::get<Chime>(events.back()), Chime::Refuse);
    field.handle(Command::TakeBackWord);
    field.handle(Command::Backspace);
    field.handle(Command::Right);
    field.handle(Command::Backspace);
    EXPECT_EQ(field.value(), U"Lee");
}

}  // namespace
}  // namespace qd::ui
