#include "render/text/caption.hpp"

#include <charconv>

#include "core/language/translation.hpp"

namespace qd::render {

void Caption::append(char32_t character) {
    if (length_ < characters_.size()) {
        characters_.at(length_++) = character;
    }
}

Caption& Caption::add(TextView text) {
    for (const char32_t character : text) {
        append(character);
    }
    return *this;
}

Caption& Caption::addAscii(std::string_view text) {
    for (const char character : text) {
        append(static_cast<unsigned char>(character));
    }
    return *this;
}

Caption& Caption::whole(std::int64_t number) {
    std::array<char, 24> digits{};
    const char* end = std::to_chars(digits.begin(), digits.end(), number).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit) {
        append(static_cast<char32_t>(*digit));
        if (const auto left = end - digit - 1; left > 0 && left % 3 == 0 && *digit != '-') {
            append(numberMarks().thousands);
        }
    }
    return *this;
}

Caption& Caption::decimal(double number, int places) {
    std::array<char, 32> digits{};
    const auto [end, failure] =
        std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed, places);
    for (const char* digit = digits.data(); failure == std::errc{} && digit != end; ++digit) {
        append(*digit == '.' ? numberMarks().decimal : static_cast<char32_t>(*digit));
    }
    return *this;
}

}  // namespace qd::render
