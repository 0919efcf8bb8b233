#include <gmock/gmock.h>

#include <thread>
#include <vector>

#include "core/errors.hpp"
#include "core/guarded.hpp"
#include "core/language/translation.hpp"
#include "core/random.hpp"
#include "core/text/text_file.hpp"
#include "core/timings.hpp"
#include "support/temporary_folder.hpp"

namespace qd {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(Unicode, DecomposedTextIsComposed) {
    EXPECT_EQ(toUtf8(toText("cafe\u0301")), "café");
}

TEST(Unicode, CurlyQuotesDashesAndOddSpacesHavePlainKeys) {
    EXPECT_EQ(plainKey(U'’'), U'\'');
    EXPECT_EQ(plainKey(U'“'), U'"');
    EXPECT_EQ(plainKey(U'—'), U'-');
    EXPECT_EQ(plainKey(U'\u00A0'), U' ');
    EXPECT_EQ(plainKey(U'é'), U'é');
}

TEST(TextFile, ByteOrderMarkAndLineEndsChangeNothing) {
    const TemporaryFolder folder;
    EXPECT_EQ(readTextFile(folder.write("a.txt", "\xEF\xBB\xBFone\r\ntwo\rthree\n")),
              "one\ntwo\nthree\n");
}

TEST(TextFile, AnotherEncodingIsRefusedWithItsLine) {
    const TemporaryFolder folder;
    const auto file = folder.write("a.txt", "one\ncaf\xE9\n");
    EXPECT_THAT([&] { readTextFile(file); },
                ThrowsMessage<BadInput>(HasSubstr("line 2 is not UTF-8")));
}

TEST(TextFile, AFolderOrAnOversizedFileIsRefused) {
    const TemporaryFolder folder;
    EXPECT_THAT([&] { readTextFile(folder.path()); },
                ThrowsMessage<BadInput>(HasSubstr("cannot read")));
    const auto file = folder.write("a.txt", "a");
    std::filesystem::resize_file(file, (kLargestFileMegabytes << 20U) + 1);
    EXPECT_THAT([&] { readTextFile(file); }, ThrowsMessage<BadInput>(HasSubstr("limit of 16 MB")));
}

TEST(RandomNumbers, AChoiceWithNoWeightNeverComesUp) {
    Random random{Seed{1}};
    std::vector<int> counts(3);
    for (int draw = 0; draw < 4000; ++draw) {
        ++counts[random.weighted(std::vector{1.0, 0.0, 3.0})];
    }
    EXPECT_NEAR(counts[0], 1000, 100);
    EXPECT_EQ(counts[1], 0);
}

TEST(TimingSpread, PercentilesAreWithinThreePercent) {
    Timings timings;
    for (int millis = 1; millis <= 200; ++millis) {
        timings.add(Millis{millis});
    }
    EXPECT_NEAR(timings.percentile(Percent{50.0}) / 100ms, 1.015, 0.015);
    EXPECT_NEAR(timings.percentile(Percent{99.0}) / 198ms, 1.015, 0.015);
}

TEST(GuardedThreads, NoUpdateIsLost) {
    Guarded<std::vector<int>> shared;
    const auto fill = [&] {
        for (int item = 0; item < 5000; ++item) {
            shared.with([item](std::vector<int>& items) { items.push_back(item); });
        }
    };
    {
        const std::jthread other{fill};
        fill();
    }
    EXPECT_EQ(shared.with([](std::vector<int>& items) { return items.size(); }), 10000U);
}

TEST(Translation, APlayersTextStaysTextAndAMistakenNameShows) {
    EXPECT_EQ(tr("{b} and {a}", {{"a", U"{b}"}, {"b", 7}}), U"7 and {b}");
    EXPECT_EQ(tr("{ {nmae} {name", {{"name", "Zoë"}}), U"{ {nmae} {name");
}

TEST(Translation, ALanguageChoosesThePluralAndTheOrder) {
    EXPECT_EQ(trPlural("{count} run", "{count} runs", 1), U"1 run");
    EXPECT_EQ(trPlural("{count} run", "{count} runs", 0), U"0 runs");
    setLanguage([](Message, std::int64_t count) {
        return std::string{count == 2 ? "{who}: a pair" : "?"};
    });
    EXPECT_EQ(trPlural("{count} run by {who}", "{count} runs by {who}", 2, {{"who", U"Pip"}}),
              U"Pip: a pair");
    setLanguage(english);
}

}  // namespace
}  // namespace qd
