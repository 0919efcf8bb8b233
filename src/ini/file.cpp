#include "ini/file.hpp"

#include <fmt/core.h>
#include <ini.h>

#include <algorithm>
#include <optional>

#include "core/text_file.hpp"
#include "core/unicode.hpp"

namespace qd::ini {
namespace {

std::string iniName(std::string_view name) {
    return toUtf8(lowerCase(toText(trimmed(name))));
}

/// Text that is pasted from a web page often has no-break spaces.
std::string withPlainSpaces(std::string_view text) {
    constexpr std::string_view kNoBreakSpace = "\u00A0";
    std::string plain;
    plain.reserve(text.size());
    while (!text.empty()) {
        const bool odd = text.starts_with(kNoBreakSpace);
        plain.push_back(odd ? ' ' : text.front());
        text.remove_prefix(odd ? kNoBreakSpace.size() : 1);
    }
    return plain;
}

/// Where the quotation mark is that ends a value in quotes, or 0. It is the first that leaves
/// nothing but a comment, so the value may hold the same mark.
std::size_t closingQuoteOf(std::string_view line) {
    const std::size_t separator = line.find_first_of("=:");
    const std::size_t opening = line.find_first_not_of(" \t", separator + 1);
    if (separator == std::string_view::npos || opening == std::string_view::npos ||
        (line[opening] != '"' && line[opening] != '\'') || line.find_first_of(";#") < separator) {
        return 0;
    }
    for (std::size_t closing = line.find(line[opening], opening + 1);
         closing != std::string_view::npos; closing = line.find(line[opening], closing + 1)) {
        const std::size_t next = line.find_first_not_of(" \t", closing + 1);
        if (next == std::string_view::npos || line[next] == ';' || line[next] == '#') {
            return closing;
        }
    }
    return 0;
}

/// One line at a time, because inih reports only its first error and has no line numbers for
/// entries.
std::optional<IniEntry> parseIniEntry(std::string_view line) {
    std::optional<IniEntry> entry;
    const auto keep = [](void* found, const char*, const char* key, const char* value) {
        *static_cast<std::optional<IniEntry>*>(found) = IniEntry{.key = key, .value = value};
        return 1;
    };
    ini_parse_string(std::string{line}.c_str(), keep, &entry);
    // inih knows nothing of quotes, and ends a value at a `;` inside them.
    if (entry && closingQuoteOf(line) > 0) {
        const std::string_view quoted = trimmed(line.substr(line.find_first_of("=:") + 1));
        entry->value = quoted.substr(1, quoted.size() - 2);
    }
    return entry;
}

}  // namespace

std::string_view commentOf(std::string_view line) {
    const auto isBlankAt = [line](std::size_t place) {
        return place >= line.size() || line[place] == ' ' || line[place] == '\t';
    };
    const std::size_t first = line.find_first_not_of(" \t");
    if (const std::size_t closing = closingQuoteOf(line); closing > 0) {
        return trimmed(line.substr(closing + 1)).empty() ? "" : line.substr(closing + 1);
    }
    for (std::size_t place = first; place < line.size(); ++place) {
        const char mark = line[place];
        if (mark != ';' && mark != '#') {
            continue;
        }
        if (place == first) {
            return line;
        }
        if (isBlankAt(place - 1) && (mark == ';' || isBlankAt(place + 1))) {
            return line.substr(line.find_last_not_of(" \t", place - 1) + 1);
        }
    }
    return {};
}

IniFile parseIni(std::string_view text) {
    IniFile file;
    std::string section;
    std::size_t sectionLine = 0;
    std::size_t number = 0;
    const std::string plain = withPlainSpaces(text);
    for (const std::string_view whole : linesOf(plain)) {
        ++number;
        std::string line{trimmed(whole.substr(0, whole.size() - commentOf(whole).size()))};
        if (line.empty()) {
            continue;
        }
        if (!isUtf8(line)) {
            file.problems.push_back({number, "this is not UTF-8 text. Save the file as UTF-8"});
            line = asOneLine(line);
        }
        if (line.size() > kLongestIniLine) {
            file.problems.push_back(
                {number, fmt::format("the line is longer than {} bytes", kLongestIniLine)});
        } else if (line.starts_with('[') && line.ends_with(']')) {
            section = iniName(line.substr(1, line.size() - 2));
            sectionLine = number;
        } else if (const auto entry = parseIniEntry(line)) {
            file.entries.push_back({.section = section,
                                    .key = iniName(entry->key),
                                    .value = entry->value,
                                    .line = number,
                                    .sectionLine = sectionLine});
        } else {
            file.problems.push_back({number, "expected 'key = value', '[section]' or '; comment'"});
        }
    }
    return file;
}

}  // namespace qd::ini
