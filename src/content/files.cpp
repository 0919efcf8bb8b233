#include "content/files.hpp"

#include <algorithm>
#include <system_error>

namespace qd::content {

std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension) {
    std::vector<std::filesystem::path> files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator{folder, missing}) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() == extension && !file.filename().string().starts_with('.')) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace qd::content
