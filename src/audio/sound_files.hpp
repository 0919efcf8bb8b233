#pragma once

#include <filesystem>
#include <string_view>

namespace qd::audio {

/// `FOLDER/NAME.ogg`. Throws `BadInput` if there is no such file.
std::filesystem::path soundFile(const std::filesystem::path& folder, std::string_view name);

/// Throws the `BadInput` for a file that is there but cannot be decoded.
[[noreturn]] void refuseSoundFile(const std::filesystem::path& file);

}  // namespace qd::audio
