#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

#include "core/text/unicode.hpp"

// Everything that the game says to a player passes through `tr`. Flags, events and the log stay in
// English. `scripts/translations` finds the strings.
namespace qd {

class Catalogue;

/// English that is translated when it is shown: from a table, or from a zone or puzzle file.
struct Message {
    std::string_view english;
    /// Tells apart two meanings of the same English.
    std::string_view context;
    /// The plural, if it has one.
    std::string_view many;
};

/// Marks a literal in a table.
consteval Message message(const char* english) {
    return {english};
}
consteval Message message(const char* context, const char* english) {
    return {english, context};
}
consteval Message pluralMessage(const char* one, const char* many) {
    return {one, {}, many};
}

/// A literal or a `Message`, so that a sentence that was put together cannot be passed by mistake.
struct Translatable : Message {
    consteval Translatable(const char* literal) : Message{literal} {}
    constexpr Translatable(Message marked) : Message{marked} {}
};

/// What stands for `{name}`. It is copied in as it is, braces and all.
struct Argument {
    Argument(std::string_view key, TextView text) : name{key}, value{text} {}
    Argument(std::string_view key, std::string_view utf8) : name{key}, value{toText(utf8)} {}
    Argument(std::string_view key, std::integral auto number)
        : Argument{key, std::to_string(number)} {}

    std::string_view name;
    Text value;
};
using NamedArguments = std::initializer_list<Argument>;

Text tr(Translatable text, NamedArguments arguments = {});
/// `{count}` stands for the count.
Text trPlural(Translatable one, Translatable many, std::int64_t count,
              NamedArguments arguments = {});

/// The same for a message that may have a plural.
Text trPlural(Message text, std::int64_t count, NamedArguments arguments = {});

/// The language of the menus, for both threads. Null is English, as it is at the start.
void setCatalogue(std::shared_ptr<const Catalogue> catalogue);
/// `en`, or the catalogue's.
std::string languageCode();
/// By the rules of that language.
Text inCapitals(TextView text);

struct NumberMarks {
    char32_t decimal{};
    char32_t thousands{};
};
NumberMarks numberMarks();

/// Gives the pattern for a message.
using Language = std::string (*)(Message text, std::int64_t count);

std::string english(Message text, std::int64_t count);
/// A made-up language for tests, which stands in for English wherever no catalogue has the text.
void setLanguage(Language language);

}  // namespace qd
