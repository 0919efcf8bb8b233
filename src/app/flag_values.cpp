#include "app/flag_values.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <sstream>

#include "core/text/parsing.hpp"
#include "game/run_request.hpp"

namespace qd::app {

double numberBetween(const std::string& text, double least, double most) {
    const auto number = parseNumber(text);
    if (!number || *number < least || *number > most) {
        throw BadInput{fmt::format("a number from {} to {}", least, most)};
    }
    return *number;
}

int wholeBetween(const std::string& text, int least, int most) {
    const auto number = parseNumber(text);
    if (!number || *number < least || *number > most || *number != std::floor(*number)) {
        throw BadInput{fmt::format("a whole number from {} to {}", least, most)};
    }
    return static_cast<int>(*number);
}

std::chrono::year_month_day dateFrom(const std::string& text) {
    // Where the year comes first, any separator will do. Other orders are ambiguous.
    std::istringstream parts{text};
    int year = 0;
    int month = 0;
    int day = 0;
    char separator{};
    parts >> year >> separator >> month >> separator >> day;
    const auto date = std::chrono::year{year} / month / day;
    if (parts && parts.eof() && text.find_first_of("-/.") == 4 && text.size() <= 10 && date.ok()) {
        return date;
    }
    throw BadInput{"a date with the year first, such as 2027-03-15"};
}

Seed seedFrom(const std::string& text) {
    std::uint64_t number = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc{} || *stop != '\0') {
        throw BadInput{fmt::format("a whole number from 0 to {}", UINT64_MAX)};
    }
    return Seed{number};
}

std::optional<std::chrono::seconds> sprintOf(Seconds length) {
    const auto* const found = std::ranges::find(game::kSprintLengths, length);
    return found == game::kSprintLengths.end() ? std::nullopt : std::optional{*found};
}

bool isOn(const std::string& text) {
    const std::string word = lowerCaseIfText(text);
    if (word != "on" && word != "off") {
        throw BadInput{"on, off"};
    }
    return word == "on";
}

race::Address hostFrom(const std::string& text) {
    if (const auto address = race::addressFrom(text)) {
        return *address;
    }
    throw BadInput{"a port such as 47815, or an address and a port such as 192.168.1.20:47815"};
}

race::Address roomFrom(const std::string& text) {
    const auto address = race::addressFrom(text);
    if (!address || address->computer == race::Computer::Any || address->port == race::Port::Any) {
        throw BadInput{"the host's address in numbers and its port, such as 192.168.1.20:47815"};
    }
    return *address;
}

Text codeFrom(const std::string& text) {
    Text code = isUtf8(text) ? toText(text) : Text{};
    const auto isPlain = [](char32_t character) {
        return isLetter(character) || TextView{U"0123456789-"}.find(character) != TextView::npos;
    };
    if (code.empty() || code.size() > game::kLongestRoomCode ||
        !std::ranges::all_of(code, isPlain)) {
        throw BadInput{fmt::format("up to {} letters and digits", game::kLongestRoomCode)};
    }
    return code;
}

std::string lowerCaseIfText(const std::string& text) {
    return isUtf8(text) ? inLowerCase(text) : text;
}

}  // namespace qd::app
