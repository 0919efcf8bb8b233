#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <type_traits>

#include "core/text/parsing.hpp"
#include "settings/table.hpp"

// The kinds of value that a setting can have. Each takes the path of members that leads from
// `Settings` to the value: `toggle<&Settings::window, &WindowSettings::vsync>()`.
namespace qd::settings {

template <auto... Path>
auto& member(auto& settings) {
    return (settings.*....*Path);
}

template <auto... Path>
using TypeAt = std::remove_reference_t<decltype(member<Path...>(std::declval<Settings&>()))>;

/// `parse` gives an optional value, and `print` is its inverse.
template <auto... Path>
SettingValue valueAt(auto parse, auto print, const std::string& allowed,
                     const std::vector<std::string>& choices) {
    return {.read =
                [parse](Settings& settings, std::string_view text) {
                    const auto value = parse(text);
                    if (value) {
                        member<Path...>(settings) = static_cast<TypeAt<Path...>>(*value);
                    }
                    return value.has_value();
                },
            .write = [print](const Settings& settings) { return print(member<Path...>(settings)); },
            .allowed = allowed,
            .choices = choices};
}

inline std::optional<bool> parseToggle(std::string_view text) {
    constexpr std::array kInPairs{"on", "off", "true", "false", "yes", "no", "1", "0"};
    const std::ptrdiff_t place = std::ranges::find(kInPairs, inLowerCase(text)) - kInPairs.begin();
    return place == std::ssize(kInPairs) ? std::nullopt : std::optional{place % 2 == 0};
}

template <auto... Path>
SettingValue toggle(const char* on = "on", const char* off = "off") {
    return valueAt<Path...>(parseToggle, [on, off](bool value) { return value ? on : off; },
                            fmt::format("{} or {}", on, off), {off, on});
}

struct Range {
    double least{};
    double most{};

    std::optional<double> operator()(std::string_view text) const {
        const auto number = parseNumber(text);
        const bool fits =
            number && *number >= least && *number <= most && *number == std::floor(*number);
        return fits ? number : std::nullopt;
    }
    std::string allowed() const { return fmt::format("a whole number from {} to {}", least, most); }
};

inline std::string printWhole(double number) {
    return std::to_string(std::lround(number));
}

template <auto... Path>
SettingValue whole(Range range, const std::vector<std::string>& choices = {}) {
    return valueAt<Path...>(range, printWhole, range.allowed(), choices);
}

template <auto... Path>
SettingValue speedOrAuto(Range range, const std::vector<std::string>& choices) {
    using Choice = std::optional<Wpm>;
    const auto parse = [range](std::string_view text) -> std::optional<Choice> {
        if (const auto number = range(text)) {
            return Wpm{*number};
        }
        return inLowerCase(text) == "auto" ? std::make_optional(Choice{}) : std::nullopt;
    };
    const auto print = [](Choice speed) { return speed ? printWhole(speed->value) : "auto"; };
    return valueAt<Path...>(parse, print, "auto, or " + range.allowed(), choices);
}

template <auto... Path>
SettingValue named() {
    using Enum = TypeAt<Path...>;
    const auto names = namesOf(Enum{});
    return valueAt<Path...>(
        [](std::string_view text) { return fromName<Enum>(inLowerCase(text)); },
        [](Enum value) { return std::string{nameOf(value)}; },
        fmt::format("{} or {}", fmt::join(names.begin(), names.end() - 1, ", "), names.back()),
        {names.begin(), names.end()});
}

/// Names a file, so whoever opens that file checks it.
template <auto... Path>
SettingValue fileName(const std::string& allowed) {
    return valueAt<Path...>(
        [](std::string_view text) { return text.empty() ? std::nullopt : std::optional{text}; },
        std::identity{}, std::move(allowed), {});
}

}  // namespace qd::settings
