#pragma once

#include <filesystem>
#include <random>
#include <string>

namespace qd {

/// A new folder among the system's temporary files, for its owner alone. It goes, with all in it,
/// when this does.
class ScratchFolder {
public:
    /// Throws `std::system_error` if it cannot be made.
    ScratchFolder() {
        if (!create_directory(path_)) {
            throw std::system_error{std::make_error_code(std::errc::file_exists)};
        }
        std::error_code ignored;
        permissions(path_, std::filesystem::perms::owner_all, ignored);
    }
    ScratchFolder(const ScratchFolder&) = delete;
    ScratchFolder& operator=(const ScratchFolder&) = delete;
    ~ScratchFolder() {
        std::error_code ignored;
        remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_ = std::filesystem::temp_directory_path() /
                                  ("quilldash-" + std::to_string(std::random_device{}()));
};

}  // namespace qd
