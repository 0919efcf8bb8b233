#include "game/lists/place.hpp"

#include <fmt/format.h>

#include <charconv>
#include <span>

namespace qd::game {

std::string placeKeyOf(const words::WordList& text) {
    if (text.entries.size() < kWordsOfALongText) {
        return {};
    }
    // FNV-1a, because `std::hash` differs from one system to another.
    std::uint64_t hash = 0xCBF29CE484222325U;
    for (const Text& word : std::span{text.entries}.first(kWordsOfALongText)) {
        for (const char32_t character : word) {
            hash = (hash ^ character) * 0x100000001B3U;
        }
    }
    return fmt::format("{:016x}", hash);
}

std::size_t placeIn(const Services& services, const words::WordList& text) {
    const std::string saved =
        services.trainer.history().note({history::Topic::TextPlace, placeKeyOf(text)});
    std::size_t place = 0;
    std::from_chars(saved.data(), saved.data() + saved.size(), place);
    return place < text.entries.size() ? place : 0;
}

void savePlace(Services& services, const std::string& key, std::size_t place) {
    if (!key.empty()) {
        services.trainer.history().setNote({history::Topic::TextPlace, key},
                                           place > 0 ? std::to_string(place) : "");
    }
}

}  // namespace qd::game
