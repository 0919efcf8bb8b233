#include "core/files.hpp"

#include <algorithm>

namespace qd {

std::vector<std::filesystem::path> filesIn(const std::filesystem::path& folder,
                                           std::string_view extension, MissingFolder missing) {
    using Entries = std::filesystem::directory_iterator;
    std::vector<std::filesystem::path> files;
    std::error_code ignored;
    for (const auto& entry :
         missing == MissingFolder::Throws ? Entries{folder} : Entries{folder, ignored}) {
        const std::filesystem::path& file = entry.path();
        if (file.extension() == extension && !file.filename().string().starts_with('.')) {
            files.push_back(file);
        }
    }
    std::ranges::sort(files);
    return files;
}

}  // namespace qd
