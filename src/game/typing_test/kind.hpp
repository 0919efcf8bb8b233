#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "core/kinds.hpp"

namespace qd::game {

inline constexpr int kMostTestWords = 10'000;

enum class PassageLength : std::uint8_t { Short, Medium, Long };
constexpr auto namesOf(PassageLength /*tag*/) {
    return std::array{"short"sv, "medium"sv, "long"sv};
}

/// A test with neither a count nor a passage is timed.
struct TestKind {
    std::optional<int> count;
    std::optional<PassageLength> passage;
    bool punctuation = false;
    bool numbers = false;
    /// In the plain view, whatever the `text` setting. It shares the records of the other.
    bool plain = false;
    /// The words have been seen before, so it is practice.
    bool repeated = false;

    bool isTimed() const { return !count && !passage; }
    bool operator==(const TestKind&) const = default;
};

}  // namespace qd::game
