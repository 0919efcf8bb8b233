#include <gmock/gmock.h>

#include "game/rank.hpp"

namespace qd::game {
namespace {

TEST(Rank, ACarefulChildOutranksASloppyExpert) {
    const auto rank = [](Wpm speed, double accuracy, std::optional<Wpm> usual) {
        return rankOf({.wpm = speed, .accuracy = {accuracy}}, usual);
    };
    EXPECT_EQ(rank(12_wpm, 99.0, std::nullopt), Rank::S);
    EXPECT_EQ(rank(12_wpm, 92.0, 10_wpm), Rank::A);
    EXPECT_EQ(rank(12_wpm, 92.0, 12_wpm), Rank::B);
    EXPECT_EQ(rank(60_wpm, 100.0, 120_wpm), Rank::A);
    EXPECT_EQ(rank(120_wpm, 82.0, 100_wpm), Rank::C);
}

}  // namespace
}  // namespace qd::game
