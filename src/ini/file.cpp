#include "ini/file.hpp"

#include <fmt/format.h>
#include <ini.h>

#include <algorithm>

#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"

namespace qd::ini {
namespace {

/// In bytes, without the comment. inih would take the rest of a longer line for a new one.
constexpr std::size_t kLongestLine = 196;
static_assert(kLongestLine < INI_MAX_LINE);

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

/// What inih's two callbacks share. Lines are counted here, because inih gives no line numbers for
/// entries or headings, and reports only its first error.
struct Stream {
    std::vector<std::string_view> lines;
    std::size_t number{};
    /// The one that inih has now.
    std::string line;
    std::string section;
    std::size_t sectionLine{};
    File file;

    void complain(std::string message) { file.problems.push_back({number, std::move(message)}); }
};

/// Hands inih the next line that should be an entry, without its comment, and without its
/// indentation, which inih would take to continue the value above.
char* nextLine(char* buffer, int /*size*/, void* user) {
    Stream& stream = *static_cast<Stream*>(user);
    std::string& line = stream.line;
    while (stream.number < stream.lines.size()) {
        const std::string_view whole = stream.lines[stream.number++];
        line = trimmed(whole.substr(0, whole.size() - commentOf(whole).size()));
        line.erase(0, line.find_first_not_of(" \t\f\v"));
        if (!isUtf8(line)) {
            stream.complain("this is not UTF-8 text. Save the file as UTF-8");
            line = asOneLine(line);
        }
        if (line.size() > kLongestLine) {
            stream.complain(fmt::format("the line is longer than {} bytes", kLongestLine));
        } else if (line.starts_with('[') && line.ends_with(']')) {
            stream.section = inLowerCase(trimmed(line.substr(1, line.size() - 2)));
            stream.sectionLine = stream.number;
            stream.file.headings.push_back({stream.section, stream.number});
        } else if (!line.empty()) {
            // Withdrawn if inih finds an entry.
            stream.complain("expected 'key = value', '[section]' or '; comment'");
            std::copy_n(line.c_str(), line.size() + 1, buffer);
            return buffer;
        }
    }
    return nullptr;
}

int keepEntry(void* user, const char* /*section*/, const char* key, const char* value) {
    auto& [lines, number, line, section, sectionLine, file] = *static_cast<Stream*>(user);
    file.problems.pop_back();
    file.entries.push_back({section, inLowerCase(key), value, number, sectionLine});
    // inih knows nothing of quotes, and ends a value at a `;` inside them.
    if (const std::size_t closing = closingQuoteOf(line); closing > 0) {
        const std::size_t start = line.find(line[closing], line.find_first_of("=:")) + 1;
        file.entries.back().value = line.substr(start, closing - start);
    }
    return 1;
}

}  // namespace

File parse(std::string_view text) {
    const std::string plain = withPlainSpaces(text);
    Stream stream{.lines = linesOf(plain)};
    ini_parse_stream(nextLine, &stream, keepEntry, &stream);
    return std::move(stream.file);
}

std::string_view commentOf(std::string_view line) {
    if (const std::size_t closing = closingQuoteOf(line); closing > 0) {
        return trimmed(line.substr(closing + 1)).empty() ? "" : line.substr(closing + 1);
    }
    if (trimmed(line).find_first_of(";#") == 0) {
        return line;
    }
    const auto isBlankAt = [line](std::size_t place) {
        return trimmed(line.substr(place, 1)).empty();
    };
    for (std::size_t mark = 1; mark < line.size(); ++mark) {
        if ((line[mark] == ';' || (line[mark] == '#' && isBlankAt(mark + 1))) &&
            isBlankAt(mark - 1)) {
            return line.substr(line.find_last_not_of(" \t", mark - 1) + 1);
        }
    }
    return {};
}

}  // namespace qd::ini
