#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace qd::ini {

/// Lines count from 1.
struct Entry {
    /// In lower case, like the key. Empty above the first heading.
    std::string section;
    std::string key;
    /// Without its quotes or its comment.
    std::string value;
    std::size_t line{};
    /// The line of its heading, which tells apart two sections of one name.
    std::size_t sectionLine{};
};

struct Heading {
    /// In lower case.
    std::string name;
    std::size_t line{};
};

struct Problem {
    std::size_t line{};
    std::string message;
};

struct File {
    /// In order, repeated keys included.
    std::vector<Entry> entries;
    /// Even those with nothing under them.
    std::vector<Heading> headings;
    /// Lines that are not a comment, a heading or an entry.
    std::vector<Problem> problems;
};

/// Reads what `readTextFile` returns. Indentation means nothing. A line that is not UTF-8 is a
/// problem, and is read with escapes.
File parse(std::string_view text);

/// The comment that ends a line, with the spaces before it, or nothing. It starts at `;` or `#` at
/// the start of a line, and at a space followed by `;` or by `# `, so `#FF8445` is a value. A value
/// in quotes may hold either.
std::string_view commentOf(std::string_view line);

}  // namespace qd::ini
