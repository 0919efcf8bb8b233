#include "game/spelling/graded.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "game/lists.hpp"

namespace qd::game {

std::vector<GradedList> gradedLists(Services& services) {
    std::vector<GradedList> lists;
    for (const auto& file : filesIn(services.folders.assets / "spelling", ".csv")) {
        try {
            lists.push_back({file.stem().string(),
                             titleOf(*services.words.load(file.string()), services.folders)});
        } catch (const BadInput& cause) {
            spdlog::warn("{}", cause.what());
        }
    }
    // So that `age-9-6` comes before `age-10-1`.
    std::ranges::sort(
        lists, {}, [](const GradedList& list) { return std::pair{list.name.size(), list.name}; });
    return lists;
}

std::string spellingListFile(const Folders& folders, const std::string& nameOrFile) {
    const std::filesystem::path graded = folders.assets / "spelling" / (nameOrFile + ".csv");
    std::error_code ignored;
    return !std::filesystem::path{nameOrFile}.has_parent_path() && is_regular_file(graded, ignored)
               ? graded.string()
               : nameOrFile;
}

std::shared_ptr<const words::WordList> loadSpellingList(Services& services,
                                                        const std::string& nameOrFile) {
    return services.words.load(spellingListFile(services.folders, nameOrFile));
}

}  // namespace qd::game
