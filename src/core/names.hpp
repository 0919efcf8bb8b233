#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace qd {

/// An enum that is written in files, flags or events has a `namesOf` beside it, which returns an
/// array of its names in the order of its values.
template <typename Enum>
concept Named = requires(Enum value) { namesOf(value); };

template <Named Enum>
constexpr std::string_view nameOf(Enum value) {
    return namesOf(value).at(static_cast<std::size_t>(value));
}

template <Named Enum>
constexpr std::optional<Enum> fromName(std::string_view name) {
    const auto names = namesOf(Enum{});
    for (std::size_t index = 0; index < names.size(); ++index) {
        if (names.at(index) == name) {
            return static_cast<Enum>(index);
        }
    }
    return std::nullopt;
}

/// The name in a row of the obstacle, enemy, shot or boss table, which is also the key of its art.
/// It points into the table, so it is safe to hand to another thread.
struct KindName {
    std::string_view text;

    constexpr bool operator==(const KindName&) const = default;
};

}  // namespace qd
