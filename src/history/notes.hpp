#pragma once

#include <array>
#include <map>
#include <string>

#include "core/kinds.hpp"

namespace SQLite {
class Database;
}

// Small choices that a profile keeps from one start to the next.
namespace qd::history {

enum class Topic : std::uint8_t {
    Setting,
    Look,
    Work,
    TextPlace,
    TypingTest,
    Lessons,
    Spelling,
    Cup
};
constexpr auto namesOf(Topic /*tag*/) {
    return std::array{"setting"sv,     "look"sv,    "work"sv,     "text_place"sv,
                      "typing_test"sv, "lessons"sv, "spelling"sv, "cup"sv};
}

struct NoteName {
    Topic topic{};
    std::string name;

    auto operator<=>(const NoteName&) const = default;
};

/// In place of a profile, for a note that every profile reads.
inline constexpr const char* kEveryone = "";

/// No value is empty.
using Notes = std::map<NoteName, std::string>;

Notes readNotes(SQLite::Database& database, const std::string& profile);
/// An empty value removes it.
void writeNote(SQLite::Database& database, const std::string& profile, const NoteName& note,
               const std::string& value);

}  // namespace qd::history
