#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>
#include <vector>

namespace qd {

enum class MissingFolder : std::uint8_t { IsEmpty, Throws };

/// Sorted. Hidden ones are left out, such as the `._NAME` files that copying from a Mac leaves.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension,
                                           MissingFolder missing = MissingFolder::IsEmpty);

}  // namespace qd
