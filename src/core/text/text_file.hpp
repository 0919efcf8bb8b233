#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace qd {

inline constexpr std::size_t kLargestFileMegabytes = 16;

/// Bytes that are not UTF-8 are kept for a reader that can do without the lines that hold them.
enum class StrayBytes : std::uint8_t { Refuse, Keep };

/// A file's UTF-8 text without its byte order mark, each line ended by `\n` alone. Throws
/// `BadInput`, naming the file and the cause, if it is unreadable, too large or not UTF-8.
std::string readTextFile(const std::filesystem::path& file, StrayBytes strays = StrayBytes::Refuse);

/// Replaces or makes a file in one step, so that a failure leaves the old one whole. The old
/// file's permissions, line ends and byte order mark are kept, and a link still points to it.
/// Throws `std::system_error` if it cannot.
void replaceTextFile(const std::filesystem::path& file, std::string_view text);
/// The same, with the bytes exactly as they are given.
void replaceFile(const std::filesystem::path& file, std::string_view bytes);

/// The lines of text that was read, blank ones too, as views into it.
std::vector<std::string_view> linesOf(std::string_view text);

/// Without the spaces and tabs at its ends.
std::string_view trimmed(std::string_view text);

}  // namespace qd
