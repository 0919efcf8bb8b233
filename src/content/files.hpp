#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

namespace qd::content {

/// Sorted, and empty if there is no such folder. Hidden ones are left out, such as the `._NAME`
/// files that copying from a Mac leaves.
std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension);

}  // namespace qd::content
