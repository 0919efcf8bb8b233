#pragma once

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <optional>
#include <string>

#include "core/errors.hpp"
#include "core/names.hpp"
#include "core/random.hpp"
#include "core/text/unicode.hpp"
#include "race/room/network.hpp"

// Each reads a flag's value, or throws `BadInput` with what is allowed. The caller adds the flag.
namespace qd::app {

double numberBetween(const std::string& text, double least, double most);
int wholeBetween(const std::string& text, int least, int most);
std::chrono::year_month_day dateFrom(const std::string& text);
Seed seedFrom(const std::string& text);
/// None unless a sprint can be that long.
std::optional<std::chrono::seconds> sprintOf(Seconds length);
bool isOn(const std::string& text);
race::Address hostFrom(const std::string& text);
race::Address roomFrom(const std::string& text);
Text codeFrom(const std::string& text);

/// Bytes that are not text stay as they are.
std::string lowerCaseIfText(const std::string& text);

template <Named Enum>
std::string choicesOf() {
    return fmt::format("{}", fmt::join(namesOf(Enum{}), ", "));
}

template <Named Enum>
Enum oneOf(const std::string& text) {
    if (const auto value = fromName<Enum>(lowerCaseIfText(text))) {
        return *value;
    }
    throw BadInput{choicesOf<Enum>()};
}

}  // namespace qd::app
