#include "core/text/parsing.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>
#include <vector>

#include "core/text/text_file.hpp"

namespace qd {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{});
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t column = 1; column < row.size(); ++column) {
            const std::size_t replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = std::exchange(row[column],
                                     std::min({replaced, row[column] + 1, row[column - 1] + 1}));
        }
    }
    return row.back();
}

}  // namespace

std::optional<double> parseNumber(std::string_view text) {
    // libc++ has no `from_chars` for fractions. The game leaves LC_NUMERIC alone.
    const std::string digits{text};
    char* stop = nullptr;
    const double number = std::strtod(digits.c_str(), &stop);
    const bool isPlain =
        !text.empty() && text.find_first_not_of("-.0123456789") == std::string::npos;
    return isPlain && *stop == '\0' && std::isfinite(number) ? std::optional{number} : std::nullopt;
}

std::optional<std::string_view> likelyMeant(std::string_view typo,
                                            std::span<const std::string_view> names) {
    constexpr std::size_t kMostEdits = 2;
    const auto distance = [typo](std::string_view name) { return editDistance(typo, name); };
    const auto nearest = std::ranges::min_element(names, {}, distance);
    if (nearest == names.end() || distance(*nearest) > kMostEdits) {
        return std::nullopt;
    }
    return *nearest;
}

std::string inLowerCase(std::string_view utf8) {
    return toUtf8(lowerCase(toText(utf8)));
}

Text nameKey(std::string_view text) {
    return lowerCase(excerptOf(trimmed(text)));
}

}  // namespace qd
