#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/services.hpp"

namespace qd::game {

inline constexpr std::string_view kCommonWords = "english-200";

enum class TestMeasure : std::uint8_t { Time, Words, Passage };
constexpr auto namesOf(TestMeasure /*tag*/) {
    return std::array{"time"sv, "words"sv, "passage"sv};
}

/// What the line above a test is set to. It keeps the sizes of the measures that are not chosen.
struct TestChoice {
    TestMeasure measure = TestMeasure::Time;
    std::chrono::seconds length = 30s;
    int count = 25;
    PassageLength passage = PassageLength::Medium;
    bool punctuation = false;
    bool numbers = false;
    /// `kCommonWords` in place of the player's list.
    bool common = false;
    bool plain = false;

    TestKind kind() const;
};

/// The profile's, unless it has never chosen.
std::optional<TestChoice> rememberedChoice(const Services& services);
void rememberChoice(Services& services, const TestChoice& choice);

/// What a request that may have come from the flags amounts to.
TestChoice choiceIn(const Services& services, const RunRequest& request);
RunRequest withChoice(const Services& services, RunRequest request, const TestChoice& choice);

}  // namespace qd::game
