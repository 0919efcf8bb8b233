#pragma once

#include <string>
#include <vector>

#include "core/text/unicode.hpp"

namespace qd::game {

inline constexpr std::size_t kMostNamesAtOnce = 200;

/// Without capitals and accents, so that `zoe` finds Zoë and Émile comes before Finn.
Text plainName(TextView name);
/// Whether any word of the name starts so.
bool isFoundBy(TextView typed, TextView name);

struct ClassList {
    std::vector<std::string> names;
    /// Lines that are plainly no child's name: a heading, or a title that ends in a colon.
    std::vector<Text> leftOut;
};

/// A name a line, or one line of names with commas or semicolons between them. The cells of a
/// spreadsheet's row make one name, and a register's numbers are dropped. Throws `BadInput`, in the
/// player's language, for a name that is too long or there twice.
ClassList readClassList(TextView pasted);

}  // namespace qd::game
