#include "core/text/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include "core/errors.hpp"
#include "core/private_folder.hpp"
#include "core/text/unicode.hpp"

namespace qd {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// Reads in blocks, so that a pipe works and an endless one is refused.
std::string readBytes(const std::filesystem::path& file) {
    constexpr std::size_t kBlock = std::size_t{1} << 16U;
    constexpr std::size_t kLimit = kLargestFileMegabytes << 20U;
    std::ifstream stream{file, std::ios::binary};
    std::string bytes;
    while (stream && bytes.size() <= kLimit) {
        const std::size_t before = bytes.size();
        bytes.resize(before + kBlock);
        stream.read(&bytes[before], kBlock);
        bytes.resize(before + static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > kLimit) {
        throw BadInput{fmt::format("{}: the file is larger than the limit of {} MB", file.string(),
                                   kLargestFileMegabytes)};
    }
    if (!stream.eof()) {
        throw BadInput{fmt::format("{}: cannot read it: {}", file.string(),
                                   std::generic_category().message(errno))};
    }
    return bytes;
}

std::string withPlainLineEnds(std::string_view bytes) {
    std::string text;
    text.reserve(bytes.size());
    char previous = 0;
    for (const char byte : bytes) {
        if (byte != '\n' || previous != '\r') {
            text.push_back(byte == '\r' ? '\n' : byte);
        }
        previous = byte;
    }
    return text;
}

/// `text` as the editor that saved `model` would have written it.
std::string inStyleOf(const std::filesystem::path& model, std::string_view text) {
    std::string firstLine;
    if (std::error_code ignored; is_regular_file(model, ignored)) {
        std::getline(std::ifstream{model, std::ios::binary}, firstLine);
    }
    std::string bytes{firstLine.starts_with(kByteOrderMark) ? kByteOrderMark : ""};
    for (const std::string_view line : linesOf(text)) {
        bytes.append(line).append(firstLine.ends_with('\r') ? "\r\n" : "\n");
    }
    return bytes;
}

void replaceThrough(const std::filesystem::path& draft, const std::filesystem::path& target,
                    std::string_view bytes) {
    using std::filesystem::perms;
    const auto old = std::filesystem::status(target);
    const bool writable = (old.permissions() & perms::owner_write) != perms::none;
    if (exists(old) && !(is_regular_file(old) && writable)) {
        throw std::system_error{std::make_error_code(std::errc::permission_denied)};
    }
    std::ofstream out{draft, std::ios::binary};
    if (out) {
        out << bytes;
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

std::string readTextFile(const std::filesystem::path& file, StrayBytes strays) {
    std::string text = withPlainLineEnds(readBytes(file));
    if (text.starts_with(kByteOrderMark)) {
        text.erase(0, kByteOrderMark.size());
    }
    const auto isPlainText = [strays](std::string_view bytes) {
        return bytes.find('\0') == std::string_view::npos &&
               (strays == StrayBytes::Keep || isUtf8(bytes));
    };
    if (!isPlainText(text)) {
        const auto lines = linesOf(text);
        throw BadInput{fmt::format(
            "{}: line {} is not UTF-8 text. Save the file as UTF-8 (in Notepad: Save as, Encoding; "
            "in a spreadsheet: CSV UTF-8)",
            file.string(), std::ranges::find_if_not(lines, isPlainText) - lines.begin() + 1)};
    }
    return text;
}

void replaceTextFile(const std::filesystem::path& file, std::string_view text) {
    replaceFile(file, inStyleOf(file, text));
}

void replaceFile(const std::filesystem::path& file, std::string_view bytes) {
    std::filesystem::path draft;
    try {
        const auto target = std::filesystem::weakly_canonical(std::filesystem::absolute(file));
        makePrivateFolder(target.parent_path());
        // Named at random, because two copies of the game may save at once.
        draft = fmt::format("{}.{:x}", target.string(), std::random_device{}());
        replaceThrough(draft, target, bytes);
    } catch (const std::system_error&) {
        std::error_code ignored;
        std::filesystem::remove(draft, ignored);
        throw;
    }
}

std::vector<std::string_view> linesOf(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
    }
    return lines;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t")));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

}  // namespace qd
