#include "ini/edit.hpp"

#include <fmt/format.h>

#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "ini/file.hpp"

namespace qd::ini {
namespace {

std::string withValueReplaced(std::string_view line, std::string_view value) {
    const std::size_t afterSeparator = line.find_first_of("=:") + 1;
    const bool tight = afterSeparator < line.size() && line[afterSeparator] != ' ';
    return fmt::format("{}{}{}{}", line.substr(0, afterSeparator), tight ? "" : " ", value,
                       commentOf(line));
}

bool readsBackAs(std::string_view line, std::string_view value) {
    const File read = parse(line);
    return line.find_first_of("\r\n") == std::string_view::npos && read.problems.empty() &&
           read.entries.size() == 1 && read.entries.front().value == value;
}

}  // namespace

std::string quotedIfNeeded(std::string_view value) {
    for (const std::string_view quote : {"", "\"", "'"}) {
        std::string written = fmt::format("{0}{1}{0}", quote, value);
        if (readsBackAs("key = " + written, value)) {
            return written;
        }
    }
    return std::string{value};
}

std::optional<std::string> withValue(std::string_view text, std::string_view section,
                                     std::string_view key, std::string_view value) {
    const std::string written = quotedIfNeeded(value);
    const std::string fresh = fmt::format("{} = {}", key, written);
    if (!readsBackAs(fresh, value)) {
        return std::nullopt;
    }

    const std::string sectionName = inLowerCase(section);
    std::size_t lineOfKey = 0;
    std::size_t endOfSection = 0;
    for (const Entry& entry : parse(text).entries) {
        if (entry.section == sectionName) {
            endOfSection = entry.line;
            lineOfKey = entry.key == key ? entry.line : lineOfKey;
        }
    }

    std::string edited;
    std::size_t number = 0;
    for (const std::string_view line : linesOf(text)) {
        if (++number != lineOfKey) {
            edited += line;
        } else {
            // The old line's spacing or comment could make the value too long, or swallow it.
            const std::string replaced = withValueReplaced(line, written);
            edited += readsBackAs(replaced, value) ? replaced : fresh;
        }
        edited += '\n';
        if (lineOfKey == 0 && number == endOfSection) {
            edited += fresh + '\n';
        }
    }
    if (endOfSection == 0) {
        edited += fmt::format("{}[{}]\n{}\n", edited.empty() ? "" : "\n", section, fresh);
    }
    return edited;
}

}  // namespace qd::ini
