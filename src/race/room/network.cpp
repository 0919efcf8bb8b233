#include "race/room/network.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/text/text_file.hpp"

namespace qd::race {
namespace {

template <typename Number>
std::optional<Number> wholeOf(std::string_view text) {
    Number number{};
    const char* const end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
    return error == std::errc{} && stop == end ? std::optional{number} : std::nullopt;
}

std::optional<Computer> computerFrom(std::string_view text) {
    if (text == "localhost") {
        return Computer::Own;
    }
    std::uint32_t whole = 0;
    for (int part = 0; part < 4; ++part) {
        const std::size_t dot = part < 3 ? text.find('.') : text.size();
        const auto byte = wholeOf<std::uint8_t>(text.substr(0, dot));
        if (!byte || dot == std::string_view::npos) {
            return std::nullopt;
        }
        whole = whole << 8U | *byte;
        text.remove_prefix(std::min(dot + 1, text.size()));
    }
    return Computer{whole};
}

}  // namespace

std::optional<Address> addressFrom(std::string_view text) {
    text = trimmed(text);
    if (const auto port = wholeOf<std::uint16_t>(text)) {
        return Address{Computer::Any, Port{*port}};
    }
    const std::size_t colon = text.find(':');
    const auto computer = computerFrom(trimmed(text.substr(0, colon)));
    const auto port = colon == std::string_view::npos
                          ? static_cast<std::uint16_t>(kUsualPort)
                          : wholeOf<std::uint16_t>(trimmed(text.substr(colon + 1)));
    return computer && port ? std::optional{Address{*computer, Port{*port}}} : std::nullopt;
}

std::string textOf(Address address) {
    const auto whole = static_cast<std::uint32_t>(address.computer);
    const std::string computer = fmt::format("{}.{}.{}.{}", whole >> 24U, whole >> 16U & 0xFFU,
                                             whole >> 8U & 0xFFU, whole & 0xFFU);
    return address.port == kUsualPort
               ? computer
               : fmt::format("{}:{}", computer, static_cast<std::uint16_t>(address.port));
}

}  // namespace qd::race
