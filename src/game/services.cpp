#include "game/services.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "game/lists.hpp"
#include "typing/block_list.hpp"

namespace qd::game {

words::WordLibrary openWordLibrary(const Folders& folders, const std::filesystem::path& font) {
    return {folders.assets / "words", folders.playerWords(), words::glyphsOf(font)};
}

std::vector<std::string> layoutNames(const Folders& folders) {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator{folders.assets / "layouts"}) {
        names.push_back(entry.path().stem().string());
    }
    std::ranges::sort(names);
    return names;
}

Services::Services(settings::SettingsFile file, GameSetup setup)
    : GameSetup{std::move(setup)},
      settingsFile{std::move(file)},
      words{openWordLibrary(folders, fonts.mono)},
      blocked{std::make_shared<typing::BlockList>(folders.assets / "blocked")},
      trainer{folders.assets, keepsHistory ? std::optional{folders.data} : std::nullopt, profile},
      seeds{seed} {
    if ((flags.column || flags.split) && !flags.words) {
        flags.words = settings.words;
    }
    if (flags.words || flags.text) {
        const auto list = listFor(*this, flags);
        for (const std::string& remark : remarksOn(*list)) {
            spdlog::warn("{}: {}", list->name, remark);
        }
    }
}

std::shared_ptr<const words::WordList> Services::builtInList(const std::string& name) {
    return words.load((folders.assets / "words" / (name + ".txt")).string());
}

}  // namespace qd::game
