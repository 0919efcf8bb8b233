#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <span>
#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "typing/keyboard/layout.hpp"

namespace qd::typing {
namespace {

constexpr std::size_t kMostKeysInRow = 14;

template <typename Value>
struct LayoutField {
    std::string_view name;
    Value value;
};
constexpr auto kNameFields = std::to_array<LayoutField<std::string KeyboardLayout::*>>(
    {{"title", &KeyboardLayout::title},
     {"english", &KeyboardLayout::englishTitle},
     {"words", &KeyboardLayout::words},
     {"progress", &KeyboardLayout::name},
     {"like", &KeyboardLayout::like}});
constexpr auto kCourseFields = std::to_array<LayoutField<Text KeyboardLayout::*>>(
    {{"letters", &KeyboardLayout::letters},
     {"accents", &KeyboardLayout::accents},
     {"rare", &KeyboardLayout::rare},
     {"punctuation", &KeyboardLayout::punctuation},
     {"vowels", &KeyboardLayout::vowels}});
constexpr auto kLevelFields =
    std::to_array<LayoutField<char32_t BoardKey::*>>({{"shift", &BoardKey::shifted},
                                                      {"altgr", &BoardKey::altGr},
                                                      {"altgr+shift", &BoardKey::altGrShifted}});

/// Null if the table has no such field.
template <typename Value, std::size_t Size>
Value fieldIn(const std::array<LayoutField<Value>, Size>& table, std::string_view name) {
    const auto found = std::ranges::find(table, name, &LayoutField<Value>::name);
    return found != table.end() ? found->value : nullptr;
}

/// `□` is no character, and `◌` only carries a dead key's accent.
Text cellsOf(std::string_view line) {
    Text cells = toText(line);
    std::erase_if(cells,
                  [](char32_t each) { return each == U' ' || each == U'\t' || each == U'◌'; });
    std::ranges::replace(cells, U'□', U'\0');
    return cells;
}

class LayoutReader {
public:
    explicit LayoutReader(const std::filesystem::path& file) {
        layout_.id = layout_.name = file.stem().string();
        const std::string text = readTextFile(file);
        int number = 0;
        try {
            for (const std::string_view untrimmed : linesOf(text)) {
                ++number;
                if (const auto line = trimmed(untrimmed); !line.empty() && !line.starts_with('#')) {
                    readLine(line);
                }
            }
        } catch (const BadInput& fault) {
            throw BadInput{fmt::format("{}, line {}: {}", file.string(), number, fault.what())};
        }
    }

    /// The layout that this file is another name for. Often empty.
    const std::string& same() const { return same_; }

    KeyboardLayout finish() && {
        std::vector<BoardKey>& keys = layout_.keys;
        if (keys.empty() || keys.back().row + 1 != kKeyRows ||
            std::ranges::count(keys, Finger::Thumb, &BoardKey::finger) > 0) {
            throw BadInput{
                fmt::format("it needs {} `keys` lines, each with its `fingers`", kKeyRows)};
        }
        if (isoKey_) {
            keys.insert(std::ranges::find(keys, isoKey_->row, &BoardKey::row), *isoKey_);
        }
        for (const char32_t taught : layout_.everyLetter() + layout_.punctuation) {
            if (layout_.pressesFor(taught).empty()) {
                throw BadInput{
                    fmt::format("no key types `{}`", toUtf8(taught == 0 ? U'□' : taught))};
            }
        }
        if (layout_.letters.empty()) {
            throw BadInput{"it needs a `letters` line"};
        }
        if (layout_.title.empty()) {
            layout_.title = layout_.id;
        }
        return std::move(layout_);
    }

private:
    void readLine(std::string_view line) {
        const std::string_view word = line.substr(0, line.find_first_of(" \t"));
        const std::string_view rest = trimmed(line.substr(word.size()));
        const std::string field = inLowerCase(word);
        const Text cells = cellsOf(rest);

        if (cells.empty()) {
            throw BadInput{fmt::format("nothing follows `{}`", word)};
        }
        if (const auto name = fieldIn(kNameFields, field)) {
            layout_.*name = rest;
        } else if (const auto taught = fieldIn(kCourseFields, field)) {
            layout_.*taught = cells;
        } else if (const auto level = fieldIn(kLevelFields, field)) {
            for (std::size_t column = 0; BoardKey & key : lastRow(cells.size())) {
                key.*level = cells[column++];
            }
        } else if (field == "keys") {
            addRow(cells);
        } else if (field == "fingers") {
            setFingers(cells);
        } else if (field == "iso") {
            setIsoKey(cells);
        } else if (field == "dead") {
            for (const char32_t made : cells.substr(1)) {
                layout_.deadKeys[made] = cells.front();
            }
        } else if (field == "same") {
            same_ = rest;
        } else {
            throw BadInput{fmt::format("`{}` is not a field of a layout", word)};
        }
    }

    /// The keys of the row that the latest `keys` line began.
    std::span<BoardKey> lastRow(std::size_t expected) {
        if (layout_.keys.empty() || std::cmp_not_equal(layout_.keys.back().column + 1, expected)) {
            throw BadInput{"it needs one character for each key of the `keys` line above it"};
        }
        return std::span{layout_.keys}.last(expected);
    }

    void addRow(TextView cells) {
        const std::size_t row = layout_.keys.empty() ? 0 : layout_.keys.back().row + 1;
        if (row >= kKeyRows || cells.size() > kMostKeysInRow) {
            throw BadInput{
                fmt::format("a layout has {} rows of up to {} keys", kKeyRows, kMostKeysInRow)};
        }
        for (int column = 0; const char32_t cell : cells) {
            layout_.keys.push_back({.plain = cell,
                                    .shifted = upperCase(cell),
                                    .finger = Finger::Thumb,
                                    .row = row,
                                    .column = column++});
        }
    }

    void setFingers(TextView digits) {
        for (std::size_t column = 0; BoardKey & key : lastRow(digits.size())) {
            const char32_t digit = digits[column++];
            if (digit < U'1' || digit > U'8') {
                throw BadInput{
                    "fingers go from 1, the left little one, to 8, the right little one"};
            }
            key.finger = static_cast<Finger>(digit - U'1');
        }
    }

    void setIsoKey(Text cells) {
        if (cells.size() > 4) {
            throw BadInput{"`iso` is one key: alone, with Shift, with AltGr and with both"};
        }
        cells.resize(4);
        isoKey_ = {cells[0],           cells[1],     cells[2],  cells[3],
                   Finger::LeftLittle, kKeyRows - 1, kIsoColumn};
    }

    KeyboardLayout layout_;
    std::optional<BoardKey> isoKey_;
    std::string same_;
};

}  // namespace

KeyboardLayout readLayout(const std::filesystem::path& file) {
    std::filesystem::path source = file;
    LayoutReader reader{source};
    if (!reader.same().empty()) {
        source.replace_filename(reader.same() + ".txt");
        reader = LayoutReader{source};
    }
    try {
        return std::move(reader).finish();
    } catch (const BadInput& fault) {
        throw BadInput{fmt::format("{}: {}", source.string(), fault.what())};
    }
}

}  // namespace qd::typing
