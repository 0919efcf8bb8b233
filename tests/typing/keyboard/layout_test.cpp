#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "support/temporary_folder.hpp"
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

TEST(Layouts, AMistakeInAFileIsNamedWithItsLine) {
    const TemporaryFolder folder;
    for (const auto& [text, message] :
         {std::pair{"title Mine\nkeys a b c\nfingers 1 2\n", "line 3: it needs one character"},
          {"keys a b\nfingers 1 9\n", "line 2: fingers go from 1"},
          {"# Mine\n\ncolour red\n", "line 3: `colour` is not a field"},
          {"keys a b\nfingers 1 2\n", "it needs 4 `keys` lines"}}) {
        const std::filesystem::path file = folder.write("mine.txt", text);
        EXPECT_THAT([&file] { readLayout(file); }, ThrowsMessage<BadInput>(HasSubstr(message)));
    }
}

}  // namespace
}  // namespace qd::typing
