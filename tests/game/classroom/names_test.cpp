#include "game/classroom/names.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"

namespace qd::game {
namespace {

TEST(ClassNames, TheUsualWaysOfPastingGiveTheSameClass) {
    for (const TextView pasted :
         {U"Ada Lane\nZoë", U"Ada Lane\r\nZoë\r\n", U"\n  Ada   Lane \n\nZoe\u0308\n",
          U"Ada Lane, Zoë", U"Ada Lane;Zoë;", U"1. Ada Lane\n2. Zoë", U"• Ada Lane\n• Zoë",
          U"First name\tSurname\nAda\tLane\nZoë\t", U"Class 3:\nAda\u00A0Lane\nZoë",
          U"Ada Lane,\nZoë"}) {
        EXPECT_THAT(readClassList(pasted).names, testing::ElementsAre("Ada Lane", "Zoë"))
            << toUtf8(pasted);
    }
}

TEST(ClassNames, OnSeveralLinesACommaIsPartOfTheName) {
    EXPECT_THAT(readClassList(U"Lane, Ada\nHart, Zoë").names,
                testing::ElementsAre("Lane, Ada", "Hart, Zoë"));
}

TEST(ClassNames, ANameThatIsTooLongIsNamedAndNotCut) {
    EXPECT_THAT([] { readClassList(U"Ada\nMaximilian Featherstonehaugh"); },
                testing::ThrowsMessage<BadInput>(testing::HasSubstr("Maximilian")));
}

}  // namespace
}  // namespace qd::game
