#include "audio/effects.hpp"

#include <gtest/gtest.h>

#include <set>
#include <utility>

namespace qd::audio {
namespace {

std::string_view heardAs(const Event& event) {
    const auto sound = soundOf(event);
    return sound ? sound->effect->name : "nothing";
}

Semitones pitchOf(const Event& event) {
    return soundOf(event).value().pitch;
}

template <std::size_t... Index>
Events oneOfEachEvent(std::index_sequence<Index...> /*kinds*/) {
    return {Event{std::in_place_index<Index>}...};
}

TEST(Effects, RightAndWrongKeysSoundDifferent) {
    EXPECT_EQ(heardAs(KeyRight{}), "key");
    EXPECT_EQ(heardAs(KeyWrong{}), "slip");
}

TEST(Effects, CleanWordsClimbAnOctaveAndASlippedOneFalls) {
    const auto clean = [](int streak) {
        return pitchOf(WordDone{.clean = true, .streak = streak});
    };
    EXPECT_LT(pitchOf(WordDone{.clean = false}), clean(1));
    EXPECT_LT(clean(1), clean(2));
    EXPECT_LT(clean(2), clean(5));
    EXPECT_EQ(clean(500), Semitones{12});
}

TEST(Effects, AGradeIsHeardAndAGoodWordSoundsLikeAnyOther) {
    EXPECT_EQ(heardAs(WordDone{.clean = true, .grade = Grade::Perfect}), "perfect");
    EXPECT_EQ(heardAs(WordDone{.clean = false, .grade = Grade::Close}), "close-call");
    const WordDone good{.clean = true, .streak = 3, .grade = Grade::Good};
    EXPECT_EQ(heardAs(good), "word");
    EXPECT_EQ(pitchOf(good), pitchOf(WordDone{.clean = true, .streak = 3}));
}

TEST(Effects, PerfectsClimbAnOctaveWithTheirChain) {
    const auto perfect = [](int chain) {
        return pitchOf(
            WordDone{.clean = true, .streak = 40, .grade = Grade::Perfect, .chain = chain});
    };
    for (int chain = 2; chain <= 6; ++chain) {
        EXPECT_GT(perfect(chain), perfect(chain - 1));
    }
    EXPECT_EQ(perfect(500), Semitones{12});
}

TEST(Effects, ARushAndADareTellHowTheyEnded) {
    EXPECT_EQ(heardAs(RushEnded{.cleared = true}), "rush-cleared");
    EXPECT_EQ(heardAs(RushEnded{.cleared = false}), "rush-over");
    EXPECT_EQ(heardAs(DareEnded{.won = true}), "dare-won");
    EXPECT_EQ(heardAs(DareEnded{.won = false}), "dare-lost");
}

TEST(Effects, AChoiceIsHeardOnlyWhenItPays) {
    EXPECT_EQ(heardAs(PairTaken{.tookUpper = true, .won = true}), "pair-won");
    EXPECT_EQ(heardAs(PairTaken{.tookUpper = true, .won = false}), "nothing");
    EXPECT_EQ(heardAs(RingsBanked{.rings = {20}}), "bank");
    EXPECT_EQ(heardAs(RingsBanked{.rings = {0}}), "nothing");
}

TEST(Effects, ACardThatActsOnEveryWordIsNotHeardOnEveryWord) {
    EXPECT_GT(soundOf(CardPlayed{}).value().effect->gap, 1s);
}

TEST(Effects, EachComboTierIsHigherThanTheLast) {
    for (int tier = 2; tier <= 5; ++tier) {
        EXPECT_GT(pitchOf(ComboRose{tier}), pitchOf(ComboRose{tier - 1}));
    }
}

TEST(Effects, ACrashTellsWhatItCost) {
    EXPECT_EQ(heardAs(Crashed{.scattered = {12}}), "scatter");
    EXPECT_EQ(heardAs(Crashed{.scattered = {0}}), "crash");
    EXPECT_EQ(heardAs(Crashed{.shielded = true}), "shield-break");
}

TEST(Effects, BiggerBlastsSoundBigger) {
    EXPECT_EQ(heardAs(Exploded{.radius = 18_px}), "explosion-small");
    EXPECT_EQ(heardAs(Exploded{.radius = 50_px}), "explosion");
    EXPECT_EQ(heardAs(Exploded{.radius = 120_px}), "explosion-big");
}

TEST(Effects, OneMomentIsNotHeardTwice) {
    EXPECT_EQ(heardAs(EnemyDestroyed{}), "nothing");
    EXPECT_EQ(heardAs(ActionBegan{.kind = ActionKind::Hurt}), "nothing");
    EXPECT_EQ(heardAs(ActionBegan{.kind = ActionKind::Transform}), "nothing");
}

TEST(Effects, ANewObstacleBreaksWithItsOwnFileOrThePlainOne) {
    const Sound sound = soundOf(ObstacleBroken{.kind = {"barrel"}}).value();
    EXPECT_EQ(sound.effect->name, "broken");
    EXPECT_EQ(sound.variant, "barrel");
}

TEST(Effects, ASetPieceTellsHowItWentWithItsOwnFileOrThePlainOne) {
    EXPECT_EQ(heardAs(SetPiecePlayed{.kind = SetPiece::Tide, .won = true}), "piece-won");
    EXPECT_EQ(heardAs(SetPiecePlayed{.kind = SetPiece::Tide, .won = false}), "piece-lost");
    EXPECT_EQ(soundOf(SetPiecePlayed{.kind = SetPiece::Tide}).value().variant, "tide");
}

TEST(Effects, EachRewardHasItsSoundAndEachMedalRingsHigher) {
    EXPECT_EQ(heardAs(MissionDone{}), "mission-done");
    EXPECT_EQ(heardAs(Unlocked{}), "unlocked");
    EXPECT_EQ(heardAs(MedalWon{}), "medal");
    EXPECT_LT(pitchOf(MedalWon{Medal::Finish}), pitchOf(MedalWon{Medal::Clean}));
    EXPECT_LT(pitchOf(MedalWon{Medal::Clean}), pitchOf(MedalWon{Medal::Goal}));
}

TEST(Effects, EveryEffectCanBeHeardInPlay) {
    Events events = oneOfEachEvent(std::make_index_sequence<std::variant_size_v<Event>>{});
    events.insert(events.end(), {Crashed{.scattered = {1}}, Crashed{.shielded = true},
                                 Exploded{.radius = 50_px}, Exploded{.radius = 120_px}});
    events.insert(events.end(),
                  {WordDone{.grade = Grade::Perfect}, WordDone{.grade = Grade::Close},
                   RushEnded{.cleared = true}, PairTaken{.won = true}, RingsBanked{.rings = {1}},
                   DareEnded{.won = true}, SetPiecePlayed{.won = true}});
    for (const std::string_view action : namesOf(ActionKind{})) {
        events.emplace_back(ActionBegan{.kind = *fromName<ActionKind>(action)});
    }
    for (int chime = 0; chime <= static_cast<int>(Chime::BeamFail); ++chime) {
        events.emplace_back(static_cast<Chime>(chime));
    }

    std::set<std::string_view> heard;
    for (const Event& event : events) {
        heard.insert(heardAs(event));
    }
    for (const Effect& effect : allEffects()) {
        EXPECT_TRUE(heard.contains(effect.name)) << effect.name;
    }
}

}  // namespace
}  // namespace qd::audio
