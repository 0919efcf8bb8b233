#pragma once

#include <filesystem>

namespace qd {

/// Makes a folder, and any above it that are missing, for their owner alone, as the XDG
/// specification asks. One that exists is left as it is. A failure shows when the folder is used.
void makePrivateFolder(const std::filesystem::path& folder);

/// Makes a folder with the usual permissions, so that it is as private as the one that holds it.
/// If that one is missing, it is made private.
void makeSubfolder(const std::filesystem::path& folder);

}  // namespace qd
