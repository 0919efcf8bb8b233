#include "ui/text_area.hpp"

#include <gmock/gmock.h>

#include "ui/layout/page.hpp"
#include "ui/text_field.hpp"

namespace qd::ui {
namespace {

class Writing : public testing::Test {
protected:
    /// What a page that holds only the area shows.
    std::vector<Label> labels() {
        std::vector<Label> found;
        for (const Widget& widget : Page{typeface, [this] { return area.view({}); }}.widgets) {
            if (const auto* label = std::get_if<Label>(&widget)) {
                found.push_back(*label);
            }
        }
        return found;
    }

    Typeface typeface{fonts::fontFilesIn(QUILLDASH_FONTS)};
    Events events;
    TextArea area{events, 400};
};

TEST_F(Writing, LinesAreEditedWithTheUsualKeys) {
    area.setValue(U"cat\nhorse");
    for (const Stroke& stroke : std::vector<Stroke>{Command::Up, Typed{U's'}, Command::Home,
                                                    Command::Delete, Command::Down, Command::End,
                                                    Command::Enter, Pasted{U"e\u0301\x01\tx"}}) {
        EXPECT_TRUE(area.handle(stroke));
    }
    EXPECT_EQ(toUtf8(area.value()), "ats\nhorse\né\tx");
    EXPECT_FALSE(area.handle(Command::Down));
}

TEST_F(Writing, APasteThatIsTooLongIsRefusedWhole) {
    area.handle(Pasted{Text(401, U'a')});
    EXPECT_TRUE(area.value().empty());
    EXPECT_EQ(std::get<Chime>(events.back()), Chime::Refuse);
}

TEST_F(Writing, ItScrollsToTheCaretAndByTheWheelAndAClickMovesTheCaret) {
    area.setValue(U"first" + Text(23, U'\n') + U"last");
    EXPECT_EQ(toUtf8(labels().at(0).text), "last");
    area.handle(Pointer{Gesture::WheelUp, kPage.centre()});
    const Label first = labels().at(0);
    area.handle(Pointer{Gesture::Press, first.place + Vec2{30.0, 0.0}});
    area.handle(Typed{U'-'});
    EXPECT_TRUE(area.value().starts_with(U"fi-rst"));
}

TEST_F(Writing, AFieldTakesAPasteOnOneLine) {
    TextField field{events, 20};
    field.handle(Pasted{U" Week\n3\n"});
    EXPECT_EQ(toUtf8(field.value()), "Week 3");
}

}  // namespace
}  // namespace qd::ui
