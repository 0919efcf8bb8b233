#include "core/private_folder.hpp"

namespace qd {

void makePrivateFolder(const std::filesystem::path& folder) {
    std::error_code ignored;
    std::filesystem::path above;
    for (const std::filesystem::path& name : folder) {
        if (create_directory(above /= name, ignored)) {
            permissions(above, std::filesystem::perms::owner_all, ignored);
        }
    }
}

}  // namespace qd
