#pragma once

#include <filesystem>
#include <fstream>
#include <random>
#include <string>
#include <string_view>
#include <system_error>

namespace qd {

/// An empty folder that is removed, with all in it, when the test ends.
class TemporaryFolder {
public:
    TemporaryFolder() {
        // Outside ASCII, as a player's own folder may be.
        do {
            path_ = std::filesystem::temp_directory_path() /
                    ("quilldash-é語-" + std::to_string(std::random_device{}()));
        } while (!create_directory(path_));
    }
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;
    ~TemporaryFolder() {
        std::error_code ignored;
        std::filesystem::remove_all(path_, ignored);
    }

    const std::filesystem::path& path() const { return path_; }

    /// Makes the folders in `name` too, and returns the file's whole path.
    std::filesystem::path write(const std::filesystem::path& name, std::string_view bytes) const {
        std::filesystem::path file = path_ / name;
        std::filesystem::create_directories(file.parent_path());
        std::ofstream{file, std::ios::binary} << bytes;
        return file;
    }

private:
    std::filesystem::path path_;
};

}  // namespace qd
