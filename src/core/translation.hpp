#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

#include "core/unicode.hpp"

// Everything that the game says to a player passes through `tr`. Flags, events and the log stay in
// English. `xgettext -ktr -ktrPlural:1,2 -kmessage` finds the strings.
namespace qd {

/// English that is translated when it is shown: from a table, or from a zone or puzzle file.
struct Message {
    std::string_view english;
};

/// Marks a literal in a table.
consteval Message message(const char* english) {
    return {english};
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

/// Gives a language's pattern for an English one. `many` is empty unless it has plural forms.
using Language = std::string (*)(std::string_view one, std::string_view many, std::int64_t count);

std::string english(std::string_view one, std::string_view many, std::int64_t count);
/// For both threads. It starts as `english`.
void setLanguage(Language language);

}  // namespace qd
