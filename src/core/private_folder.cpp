#include "core/private_folder.hpp"

namespace qd {

void makePrivateFolder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path above;
    for (const std::filesystem::path& name : folder) {
        above /= name;
        if (create_directory(above, ignored)) {
            permissions(above, std::filesystem::perms::owner_all, ignored);
        }
    }
}

void makeSubfolder(const std::filesystem::path& folder) {
    makePrivateFolder(folder.parent_path());
    std::error_code ignored;
    create_directory(folder, ignored);
}

}  // namespace qd
