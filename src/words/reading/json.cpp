#include "words/reading/json.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

using WordJson = nlohmann::json;

WordJson parsedJson(std::string_view text) {
    constexpr std::ptrdiff_t kMostArrays = 1'000'000;
    if (std::ranges::count(text, '[') > kMostArrays) {
        throw BadInput{"the JSON has more arrays than the limit of a million"};
    }
    try {
        return WordJson::parse(text, nullptr, true, true);
    } catch (const WordJson::parse_error& error) {
        throw BadInput{fmt::format(
            "line {} is not valid JSON. Look for a stray or missing comma or quotation mark",
            std::ranges::count(text.substr(0, error.byte - 1), '\n') + 1)};
    } catch (const WordJson::exception&) {
        throw BadInput{"the JSON holds a number that is too large"};
    }
}

/// The value under a key in any letter case, or null.
const WordJson& memberOf(const WordJson& object, std::string_view name) {
    static const WordJson kNull;
    for (auto member = object.begin(); object.is_object() && member != object.end(); ++member) {
        if (member.key() == name || nameKey(member.key()) == nameKey(name)) {
            return *member;
        }
    }
    return kNull;
}

/// A string, or the strings of an array. Empty for anything else.
std::string stringsIn(const WordJson& value) {
    std::string text;
    for (const WordJson& part : value) {
        text += part.is_string() ? (text.empty() ? "" : "; ") + part.get<std::string>() : "";
    }
    return text;
}

/// The fields of the first object, with the words' own first.
std::vector<std::string> fieldsOf(const WordJson& first, const std::optional<std::string>& wanted) {
    constexpr std::size_t kMostFields = 8;
    std::vector<std::string> fields;
    for (auto member = first.begin(); member != first.end(); ++member) {
        fields.push_back(member.key());
    }
    const auto own = std::ranges::find_if(fields, [&wanted](const std::string& field) {
        return wanted ? nameKey(field) == nameKey(*wanted) : isAmong(field, "word|name|term|text");
    });
    if (own == fields.end()) {
        throw BadInput{fmt::format(R"(the JSON's objects have no "{}". --column names one of: {})",
                                   asOneLine(wanted.value_or("word")),
                                   toUtf8(excerptOf(fmt::format("{}", fmt::join(fields, ", ")))))};
    }
    // An `id` or a `name` may stand beside the word.
    const auto word = wanted ? own : std::ranges::find(fields, "word");
    std::iter_swap(fields.begin(), word != fields.end() ? word : own);
    fields.resize(std::min(fields.size(), kMostFields));
    return fields;
}

}  // namespace

void readWordJson(std::string_view text, const std::optional<std::string>& field,
                  ListBuilder& builder) {
    const WordJson document = parsedJson(text);
    const WordJson& items = document.is_array() ? document : memberOf(document, "words");
    if (!items.is_array()) {
        throw BadInput{R"(the JSON has no "words" array. Write {"words": ["cat", "dog"]})"};
    }
    builder.entitle(stringsIn(memberOf(document, "name")));
    std::vector<std::string> fields;
    if (!items.empty() && items.front().is_object()) {
        fields = fieldsOf(items.front(), field);
        std::vector<Column> others;
        for (std::size_t index = 1; index < fields.size(); ++index) {
            others.push_back({excerptOf(fields[index]), index + 1});
        }
        builder.keepColumns(excerptOf(fields[0]), std::move(others));
        builder.note({message("The words are those of the field {text}."), excerptOf(fields[0]), 0,
                      "--column picks another"});
    } else if (field) {
        throw BadInput{"this JSON has no columns. Leave out --column"};
    }
    for (std::size_t number = 0; const WordJson& item : items) {
        ++number;
        std::vector<std::string> row(std::max(fields.size(), std::size_t{1}));
        for (std::size_t index = 0; index < fields.size(); ++index) {
            row[index] = builder.respelt(stringsIn(memberOf(item, fields[index])));
        }
        row[0] = item.is_string() ? builder.respelt(stringsIn(item)) : row[0];
        if (row[0].empty()) {
            builder.note({message("Items that hold no text are left out, such as item {number}."),
                          {},
                          number});
        }
        builder.offer(number, row[0], row);
    }
}

}  // namespace qd::words
