#include "app/key_files.hpp"

#include <gmock/gmock.h>

#include "core/errors.hpp"
#include "support/garble.hpp"
#include "support/temporary_folder.hpp"

namespace qd::app {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(KeyFiles, AnyUsualSeparatorCaseOrLineEndReadsAlike) {
    const TemporaryFolder folder;
    const auto keys = readKeys(folder.write("keys",
                                            "\xEF\xBB\xBF# mine\r\n100 e\u0301\r\n\r\n  "
                                            "250.5\tSpace \r\n300,,\r\n300 #\r\n400; ENTER"));
    ASSERT_EQ(keys.size(), 5);
    EXPECT_EQ(std::get<Typed>(keys[0].stroke), Typed{U'é'});
    EXPECT_EQ(std::get<Typed>(keys[1].stroke), Typed{U' '});
    EXPECT_DOUBLE_EQ(keys[1].time.count(), 0.2505);
    EXPECT_EQ(std::get<Typed>(keys[2].stroke), Typed{U','});
    EXPECT_EQ(std::get<Typed>(keys[3].stroke), Typed{U'#'});
    EXPECT_EQ(std::get<Command>(keys[4].stroke), Command::Enter);
}

TEST(KeyFiles, ABadLineIsNamed) {
    const TemporaryFolder folder;
    for (const std::string line :
         {"200 shift", "200", "a 200", "nan a", "-1 a", "50 a", "99999999999 a", "200,5 a"}) {
        EXPECT_THAT([&] { readKeys(folder.write("keys", "100 a\n" + line)); },
                    ThrowsMessage<BadInput>(HasSubstr("line 2")))
            << line;
    }
}

TEST(KeyFiles, ARhythmThatNobodyCouldTypeIsRefused) {
    const TemporaryFolder folder;
    for (const std::string_view rhythm : {"", "0\n0\n", "0.2\n0.3\n", "600000\n"}) {
        EXPECT_THAT([&] { readRhythm(folder.write("rhythm", rhythm)); },
                    ThrowsMessage<BadInput>(HasSubstr("1 to 500 wpm")))
            << rhythm;
    }
}

TEST(KeyFiles, AnyGarbledFileIsRefusedOrPlayable) {
    const TemporaryFolder folder;
    Random random{Seed{3}};
    int read = 0;
    for (int round = 0; round < 600; ++round) {
        try {
            if (round % 2 == 0) {
                const auto keys = readKeys(
                    folder.write("keys", garbled("0 a\n10 space\n250 é\n900 up\n", random)));
                ASSERT_TRUE(std::ranges::is_sorted(keys, {}, &RecordedKey::time));
            } else {
                const auto rhythm =
                    readRhythm(folder.write("keys", garbled("180\n95\n240\n", random)));
                ASSERT_GT(std::ranges::max(rhythm), 0s);
                ASSERT_GE(std::ranges::min(rhythm), 0s);
            }
            ++read;
        } catch (const BadInput& refusal) {
            ASSERT_THAT(refusal.what(), HasSubstr("keys: "));
        }
    }
    EXPECT_GT(read, 15);
}

}  // namespace
}  // namespace qd::app
