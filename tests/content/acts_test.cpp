#include <gmock/gmock.h>

#include <set>

#include "content/acts/act_file.hpp"
#include "content/zones/zone.hpp"
#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "support/garble.hpp"
#include "support/shipped_block_list.hpp"
#include "support/temporary_folder.hpp"

namespace qd::content {
namespace {

constexpr std::string_view kBridgeAct = R"([act]
title = Spelling Bridge
zone = sunset-canyon
pace = 70%
[goal]
name = Steady Paws
text = Type 5 clean words in a row
feat = streak
count = 5
[story]
speaker = pip
says = It wobbles.
[run]
seconds = 30
list = because, friend
hazards = spikes, crate
[checkpoint]
[rush]
seconds = 8
)";

const std::vector<run::ZoneRules>& zonesForActs() {
    static const auto kZones = rulesOf(loadZones(QUILLDASH_CHECKOUT "/assets/zones"));
    return kZones;
}

class ActFile : public testing::Test {
protected:
    run::Act load(std::string_view text) const {
        return *loadAct(folder_.write("bridge.ini", text), zonesForActs());
    }

    static std::string with(std::string_view old, std::string_view replacement) {
        std::string text{kBridgeAct};
        return text.replace(text.find(old), old.size(), replacement);
    }

    /// Empty if the file loads.
    std::string mistakeIn(std::string_view text) const {
        try {
            load(text);
            return {};
        } catch (const BadInput& mistake) {
            return mistake.what();
        }
    }

private:
    TemporaryFolder folder_;
};

TEST_F(ActFile, GivesItsPartsInOrderEvenThoseWithNoLines) {
    using enum run::Section;
    const run::Act act = load(kBridgeAct);
    EXPECT_EQ(zonesForActs().at(indexOf(act.zone)).name, "sunset-canyon");
    EXPECT_DOUBLE_EQ(act.pace, 0.7);
    EXPECT_EQ(act.goal.feat, run::Feat::Streak);
    std::vector<run::Section> sections(act.parts.size());
    std::ranges::transform(act.parts, sections.begin(),
                           [](const run::ActPart& part) { return part.line.section; });
    ASSERT_THAT(sections, testing::ElementsAre(Story, Open, Checkpoint, Rush));
    EXPECT_EQ(act.parts[0].speaker, Speaker::Pip);
    EXPECT_EQ(act.parts[1].line.length, 30s);
    EXPECT_EQ(act.parts[1].list, (std::vector<Text>{U"because", U"friend"}));
}

TEST_F(ActFile, ReadsWhatPeopleReallyType) {
    EXPECT_EQ(load(with("sunset-canyon", "Sunset Canyon")).zone, load(kBridgeAct).zone);
    EXPECT_DOUBLE_EQ(load(with("70%", "70")).pace, 0.7);
    EXPECT_DOUBLE_EQ(load(with("70%", "70 %")).pace, 0.7);
    EXPECT_EQ(load(with("[run]", "  [RUN over the bridge]")).parts.size(), 4);
    EXPECT_EQ(load(with("spikes, crate", "Spikes;Crate")).parts.at(1).hazards.size(), 2);
}

TEST_F(ActFile, AMistakeGetsItsFileAndLine) {
    const std::vector<std::array<std::string_view, 3>> mistakes{
        {"seconds = 30", "seconds = soon", "bridge.ini:14: seconds has \"soon\""},
        {"seconds = 30", "second = 30", "bridge.ini:14: [run] has no key \"second\""},
        {"seconds = 8", "", "bridge.ini:18: [rush] needs a line \"seconds = ...\""},
        {"[checkpoint]", "[chekpoint]", "bridge.ini:17: there is no heading [chekpoint]"},
        {"crate", "crat", "bridge.ini:16: hazards has \"crat\""},
        {"sunset-canyon", "moon", "bridge.ini:3: zone has \"moon\""},
        {"70%", "0.7", "bridge.ini:4: pace has \"0.7\""},
        {"70%", "70% 80%", "bridge.ini:4: pace has \"70% 80%\""},
        {"count = 5", "count = 2.5", "bridge.ini:9: count has \"2.5\""},
        {"It wobbles.", "", "bridge.ini:12: says has 0 characters"},
        {"It wobbles.", "\"   \"", "bridge.ini:12: says has 0 characters"}};
    for (const auto& [old, replacement, expected] : mistakes) {
        EXPECT_THAT(mistakeIn(with(old, replacement)), testing::HasSubstr(expected));
    }
    EXPECT_THAT(mistakeIn(kBridgeAct.substr(0, kBridgeAct.find("[story]"))),
                testing::HasSubstr("bridge.ini:1: an act needs at least one part"));
}

TEST_F(ActFile, AGarbledOneLoadsOrIsRefusedByName) {
    Random random{Seed{3}};
    for (int attempt = 0; attempt < 300; ++attempt) {
        EXPECT_THAT(mistakeIn(garbled(std::string{kBridgeAct}, random)),
                    testing::AnyOf(testing::IsEmpty(), testing::HasSubstr("bridge.ini")));
    }
}

TEST_F(ActFile, TheManualsExampleLoads) {
    const std::string manual = readTextFile(QUILLDASH_CHECKOUT "/docs/making/acts.md");
    const std::size_t start = manual.find("[act]");
    EXPECT_EQ(mistakeIn(manual.substr(start, manual.find("```", start) - start)), "");
}

TEST(ShippedActs, EachZoneHasThreeWithAnIdeaOfTheirOwnAndThenItsBoss) {
    const auto acts = loadActs(QUILLDASH_CHECKOUT "/assets/acts", zonesForActs());
    ASSERT_EQ(acts.size(), 24);
    std::set<SetPiece> ideas;
    for (std::size_t level = 0; level < acts.size(); ++level) {
        const run::Act& act = *acts[level];
        EXPECT_EQ(indexOf(act.zone), level / 4) << act.name;
        EXPECT_EQ(act.hasBoss(), level % 4 == 3) << act.name;
        ideas.insert(act.setPiece());
    }
    ideas.erase(SetPiece::None);
    EXPECT_EQ(ideas.size(), 18);
}

TEST(ShippedActs, AreFitForChildren) {
    for (const auto& act : loadActs(QUILLDASH_CHECKOUT "/assets/acts", zonesForActs())) {
        std::vector texts{toText(act->title), toText(act->idea), toText(act->goal.name),
                          toText(act->goal.text)};
        for (const run::ActPart& part : act->parts) {
            texts.insert(texts.end(), {part.says, part.inShort, toText(part.sign)});
            texts.insert(texts.end(), part.list.begin(), part.list.end());
        }
        for (const Text& text : texts) {
            EXPECT_FALSE(shippedBlockList().blocks(text)) << toUtf8(text);
        }
    }
}

}  // namespace
}  // namespace qd::content
