#pragma once

#include <filesystem>

namespace qd {

/// Makes a folder, and any above it that are missing, for their owner alone, as the XDG
/// specification asks. One that exists is left as it is. A failure shows when the folder is used.
void makePrivateFolder(const std::filesystem::path& folder);

}  // namespace qd
