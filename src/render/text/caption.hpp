#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/text/unicode.hpp"

namespace qd::render {

/// A short text that is put together every frame, without allocating. What does not fit is cut.
class Caption {
public:
    Caption& add(TextView text);
    Caption& addAscii(std::string_view text);
    /// With the language's mark between the thousands.
    Caption& whole(std::int64_t number);
    Caption& decimal(double number, int places);

    TextView text() const { return {characters_.data(), length_}; }

private:
    void append(char32_t character);

    std::array<char32_t, 64> characters_{};
    std::size_t length_{};
};

}  // namespace qd::render
