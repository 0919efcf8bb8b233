#include "game/services.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "game/lists.hpp"
#include "typing/block_list.hpp"

namespace qd::game {
namespace {

/// There are words for more languages than there are menus. They become everyone's.
void takeWordsOfOwnLanguage(Services& services) {
    const std::string choice = services.language.value_or(services.settings.language);
    for (const std::string& tag :
         choice == kSystemsLanguage ? services.systemLanguages : std::vector{choice}) {
        if (languageCodeOf(tag) == kEnglishCode) {
            return;
        }
        if (const auto list = wordListIn(tag)) {
            services.settingsFile.layOver({});
            try {
                services.settingsFile.change("words", *list);
            } catch (const BadInput& cause) {
                spdlog::warn("{}", cause.what());
            }
            services.followProfile();
            return;
        }
    }
}

/// How the game's own lists are read is of no concern to a player.
void warnOfRemarks(const words::WordList& list, const Folders& folders) {
    if (!isShipped(list, folders)) {
        for (const std::string& remark : remarksOn(list)) {
            spdlog::warn("{}: {}", list.name, remark);
        }
    }
}

}  // namespace

std::vector<std::string> layoutNames(const Folders& folders) {
    std::vector<std::string> names;
    for (const auto& file : filesIn(folders.assets / "layouts", ".txt")) {
        names.push_back(file.stem().string());
    }
    std::ranges::sort(names);
    names.emplace(names.begin(), kAutoLayout);
    return names;
}

settings::OwnValues ownSettingsIn(const history::Notes& notes) {
    settings::OwnValues own;
    for (const auto& [note, value] : notes) {
        if (note.topic == history::Topic::Setting) {
            own[note.name] = value;
        }
    }
    return own;
}

Services::Services(settings::SettingsFile file, GameSetup setup)
    : GameSetup{std::move(setup)},
      settingsFile{std::move(file)},
      words{wordLibraryFor(folders, fonts)},
      trainer{folders.assets, keepsHistory ? std::optional{folders.data} : std::nullopt, profile},
      seeds{seed} {
    if (keymap) {
        trainer.followKeymap(*keymap);
    }
    // Records, lessons and races know a list by one spelling of its name.
    settingsFile.unsaved().words = words.usualName(settings.words);
    if (flags.words) {
        flags.words = words.usualName(*flags.words);
    }
    followProfile();
    if (isFirstStart && !settingsFile.isChosen("words")) {
        takeWordsOfOwnLanguage(*this);
    }
    if ((flags.column || flags.split) && !flags.words) {
        flags.words = settings.words;
    }
    if (flags.words || flags.text) {
        warnOfRemarks(*listFor(*this, flags), folders);
    }
}

void Services::followProfile() {
    history::History& history = trainer.history();
    settings::OwnValues own = ownSettingsIn(history.profile().notes);
    // Someone who plays alone has no use for two layers, so their changes go into the file.
    const bool isAlone =
        own.empty() && history.profileNames() == std::vector<std::string>{history::kFirstProfile};
    try {
        if (own.contains("words")) {
            words.load(own.at("words"));
        }
    } catch (const BadInput& cause) {
        spdlog::warn("{}. Using everyone's list", cause.what());
        own.erase("words");
    }
    const auto keep = [&history](std::string_view key, const std::string& value) {
        history.setNote({history::Topic::Setting, std::string{key}}, value);
    };
    settingsFile.layOver(own, isAlone ? settings::SettingsFile::Keeper{} : keep);
    followLanguage();
}

const std::shared_ptr<const typing::BlockList>& Services::blocked() const {
    if (!blocked_) {
        blocked_ = std::make_shared<typing::BlockList>(folders.assets / "blocked");
    }
    return blocked_;
}

std::shared_ptr<const words::WordList> Services::builtInList(const std::string& name) {
    return words.load((folders.assets / "words" / (name + ".txt")).string());
}

}  // namespace qd::game
