#include "ini/edit.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>
#include <vector>

#include "core/errors.hpp"
#include "core/private_folder.hpp"
#include "core/text_file.hpp"
#include "core/unicode.hpp"

namespace qd::ini {
namespace {

std::string withValueReplaced(std::string_view line, std::string_view value) {
    const std::size_t afterSeparator = line.find_first_of("=:") + 1;
    const bool tight = afterSeparator < line.size() && line[afterSeparator] != ' ';
    return fmt::format("{}{}{}{}", line.substr(0, afterSeparator), tight ? "" : " ", value,
                       commentOf(line));
}

bool readsBackAs(std::string_view line, std::string_view value) {
    const IniFile read = parseIni(line);
    return line.find_first_of("\r\n") == std::string_view::npos && read.problems.empty() &&
           read.entries.size() == 1 && read.entries.front().value == value;
}

/// Writes `text` as the editor that saved `model` would have.
void writeInStyleOf(const std::filesystem::path& model, std::string_view text, std::ostream& out) {
    constexpr std::string_view kMark = "\xEF\xBB\xBF";
    std::string firstLine;
    std::getline(std::ifstream{model, std::ios::binary}, firstLine);
    out << (firstLine.starts_with(kMark) ? kMark : "");
    for (const std::string_view line : linesOf(text)) {
        out << line << (firstLine.ends_with('\r') ? "\r\n" : "\n");
    }
}

void replaceThrough(const std::filesystem::path& draft, const std::filesystem::path& target,
                    std::string_view text) {
    using std::filesystem::perms;
    const auto old = std::filesystem::status(target);
    const bool writable = (old.permissions() & perms::owner_write) != perms::none;
    if (exists(old) && !(is_regular_file(old) && writable)) {
        throw std::system_error{std::make_error_code(std::errc::permission_denied)};
    }
    std::ofstream out{draft, std::ios::binary};
    if (out) {
        writeInStyleOf(target, text, out);
        out.close();
    }
    if (!out) {
        throw std::system_error{errno, std::generic_category()};
    }
    if (exists(old)) {
        std::filesystem::permissions(draft, old.permissions());
    }
    std::filesystem::rename(draft, target);
}

}  // namespace

std::string asIniValue(std::string_view value) {
    for (const std::string_view quote : {"", "\"", "'"}) {
        std::string written = fmt::format("{0}{1}{0}", quote, value);
        if (readsBackAs("key = " + written, value)) {
            return written;
        }
    }
    return std::string{value};
}

std::string withIniValue(std::string_view text, std::string_view section, std::string_view key,
                         std::string_view value) {
    const std::string written = asIniValue(value);
    const std::string fresh = fmt::format("{} = {}", key, written);
    if (!readsBackAs(fresh, value)) {
        throw BadInput{fmt::format("'{}' is too long or odd a value for an INI file", value)};
    }

    const std::string sectionName = toUtf8(lowerCase(toText(section)));
    std::size_t lineOfKey = 0;
    std::size_t endOfSection = 0;
    for (const IniEntry& entry : parseIni(text).entries) {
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

void replaceTextFile(const std::filesystem::path& file, std::string_view text) {
    std::filesystem::path draft;
    try {
        const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
        makePrivateFolder(target.parent_path());
        // Named at random, because two copies of the game may save at once.
        draft = fmt::format("{}.{:x}", target.string(), std::random_device{}());
        replaceThrough(draft, target, text);
    } catch (const std::system_error& error) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw BadInput{fmt::format("Cannot save {}: {}", file.string(), error.code().message())};
    }
}

}  // namespace qd::ini
