#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "core/adventure_kinds.hpp"
#include "history/history.hpp"

namespace qd::game {

enum class Tint : std::uint8_t { Teal, Orange, Lilac, Lime, Pink, Sky, Gold, Red };
constexpr auto namesOf(Tint /*tag*/) {
    return std::array{"teal"sv, "orange"sv, "lilac"sv, "lime"sv,
                      "pink"sv, "sky"sv,    "gold"sv,  "red"sv};
}

/// How a child who cannot yet read finds their profile. Any runner can be a face, won or not.
struct Look {
    Runner runner{};
    Tint tint{};

    bool operator==(const Look&) const = default;
};

struct Member {
    std::string name;
    Look look;
};

/// Every profile, in alphabetical order.
std::vector<Member> membersOf(history::History& history);
std::vector<Member> readMembers(SQLite::Database& database, std::vector<std::string> names);

/// These throw `BadInput`, with nothing changed, if the history cannot take them.
void setLook(history::History& history, const Member& member);
void rename(history::History& history, const Member& member, const std::string& name);
/// Gives each a look that few have. Returns how many were new.
int addMembers(history::History& history, const std::vector<std::string>& names);

}  // namespace qd::game
