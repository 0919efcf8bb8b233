#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace qd::ini {

/// Lines count from 1.
struct IniEntry {
    /// In lower case, like the key. Empty above the first heading.
    std::string section;
    std::string key;
    /// Without its quotes or its comment.
    std::string value;
    std::size_t line{};
    /// The line of its heading, which tells apart two sections of one name.
    std::size_t sectionLine{};
};

struct IniProblem {
    std::size_t line{};
    std::string message;
};

struct IniFile {
    /// In order, repeated keys included.
    std::vector<IniEntry> entries;
    /// Lines that are not a comment, a heading or an entry.
    std::vector<IniProblem> problems;
};

/// inih cuts anything longer. A comment may be any length.
inline constexpr std::size_t kLongestIniLine = 196;

/// Reads what `readTextFile` returns. Indentation means nothing. A comment starts at `;` or `#` at
/// the start of a line, and at a space followed by `;` or by `# `, so `#FF8445` is a value. A value
/// in quotes may hold either. A line that is not UTF-8 is a problem, and is read with escapes.
IniFile parseIni(std::string_view text);

/// The comment that ends a line, with the spaces before it, or nothing.
std::string_view commentOf(std::string_view line);

}  // namespace qd::ini
