#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/text_file.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::typing {
namespace {

constexpr std::size_t kMostKeysInRow = 14;

/// The keys of the row that the latest `keys` line began.
std::span<BoardKey> lastRow(KeyboardLayout& layout, std::size_t expected) {
    if (layout.keys.empty() || layout.keys.back().column + 1 != expected) {
        throw BadInput{"it needs one character for each key of the `keys` line above it"};
    }
    return std::span{layout.keys}.last(expected);
}

void addKeyRow(KeyboardLayout& layout, TextView keys) {
    const std::size_t row = layout.keys.empty() ? 0 : layout.keys.back().row + 1;
    if (row >= kKeyRows || keys.size() > kMostKeysInRow) {
        throw BadInput{
            fmt::format("a layout has {} rows of up to {} keys", kKeyRows, kMostKeysInRow)};
    }
    for (std::size_t column = 0; column < keys.size(); ++column) {
        layout.keys.push_back({keys[column], upperCase(keys[column]), Finger::Thumb, row, column});
    }
}

void setFingers(std::span<BoardKey> row, TextView digits) {
    for (BoardKey& key : row) {
        const char32_t digit = digits[key.column];
        if (digit < U'1' || digit > U'8') {
            throw BadInput{"fingers go from 1, the left little one, to 8, the right little one"};
        }
        key.finger = static_cast<Finger>(digit - U'1');
    }
}

void readLayoutLine(KeyboardLayout& layout, std::string_view line) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t"));
    const std::string_view rest = trimmed(line.substr(word.size()));
    const Text field = lowerCase(toText(word));
    Text characters = toText(rest);
    std::erase_if(characters, [](char32_t each) { return each == U' ' || each == U'\t'; });

    if (characters.empty()) {
        throw BadInput{fmt::format("nothing follows `{}`", word)};
    }
    if (field == U"title") {
        layout.title = rest;
    } else if (field == U"words") {
        layout.words = rest;
    } else if (field == U"keys") {
        addKeyRow(layout, characters);
    } else if (field == U"shift") {
        for (BoardKey& key : lastRow(layout, characters.size())) {
            key.shifted = characters[key.column];
        }
    } else if (field == U"fingers") {
        setFingers(lastRow(layout, characters.size()), characters);
    } else if (field == U"dead") {
        for (const char32_t letter : characters.substr(1)) {
            layout.deadKeys[letter] = characters.front();
        }
    } else if (field == U"letters") {
        layout.letters = characters;
    } else if (field == U"punctuation") {
        layout.punctuation = characters;
    } else if (field == U"vowels") {
        layout.vowels = characters;
    } else {
        throw BadInput{fmt::format("`{}` is not a field of a layout", word)};
    }
}

void checkLayout(const KeyboardLayout& layout) {
    if (layout.keys.empty() || layout.keys.back().row + 1 != kKeyRows ||
        std::ranges::count(layout.keys, Finger::Thumb, &BoardKey::finger) > 0) {
        throw BadInput{fmt::format("it needs {} `keys` lines, each with its `fingers`", kKeyRows)};
    }
    for (const char32_t taught : layout.letters + layout.punctuation) {
        if (layout.pressesFor(taught).empty()) {
            throw BadInput{fmt::format("no key types `{}`", toUtf8(taught))};
        }
    }
    if (layout.letters.empty()) {
        throw BadInput{"it needs a `letters` line"};
    }
}

}  // namespace

KeyboardLayout readLayout(const std::filesystem::path& file) {
    const std::string text = readTextFile(file);
    KeyboardLayout layout{.name = file.stem().string()};
    std::string where;
    try {
        int number = 0;
        for (const std::string_view untrimmed : linesOf(text)) {
            where = fmt::format("{}, line {}", file.string(), ++number);
            if (const auto line = trimmed(untrimmed); !line.empty() && !line.starts_with('#')) {
                readLayoutLine(layout, line);
            }
        }
        where = file.string();
        checkLayout(layout);
    } catch (const BadInput& fault) {
        throw BadInput{fmt::format("{}: {}", where, fault.what())};
    }
    return layout;
}

}  // namespace qd::typing
