#include "game/lists/filing.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <array>
#include <set>

#include "core/errors.hpp"
#include "core/private_folder.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "game/classroom/work.hpp"
#include "game/spelling/review.hpp"

namespace qd::game {
namespace {

/// On any of the three systems, since lists are passed around.
constexpr TextView kNotInFileNames = U"/\\:*?\"<>|";
/// The library passes over such files, and Windows drops a last dot.
constexpr TextView kNotAtEndsOfNames = U" .~";

Text withBareEnds(TextView name) {
    name.remove_prefix(std::min(name.size(), name.find_first_not_of(kNotAtEndsOfNames)));
    return Text{name.substr(0, name.find_last_not_of(kNotAtEndsOfNames) + 1)};
}

bool isWindowsDevice(TextView name) {
    constexpr std::array<TextView, 4> kDevices{U"con", U"prn", U"aux", U"nul"};
    const Text stem = lowerCase(name.substr(0, name.find(U'.')));
    const bool isPort = stem.size() == 4 &&
                        (stem.starts_with(U"com") || stem.starts_with(U"lpt")) &&
                        !isLetter(stem.back());
    return isPort || std::ranges::count(kDevices, stem) > 0;
}

std::vector<words::WordListFile> filesOfKind(const Services& services, bool isText) {
    return isText ? services.words.texts() : services.words.files();
}

bool isNameTaken(const Services& services, TextView name, bool isText,
                 const std::filesystem::path& except = {}) {
    return isWindowsDevice(name) ||
           std::ranges::any_of(
               filesOfKind(services, isText), [&](const words::WordListFile& other) {
                   return other.file != except &&
                          nameKey(other.file.stem().string()) == nameKey(toUtf8(name));
               });
}

[[noreturn]] void refuseFiling(const Text& sentence) {
    throw BadInput{toUtf8(sentence)};
}

/// The draft's own file, unless it has been given another name.
std::filesystem::path fileForDraft(const Services& services, const ListDraft& draft) {
    std::filesystem::path old = draft.original ? draft.original->file : "";
    if (draft.original && draft.name == toText(words::writableName(old.stem()))) {
        return old;
    }
    const Text name = withBareEnds(draft.name);
    if (name.empty() || name.find_first_of(kNotInFileNames) != Text::npos) {
        refuseFiling(tr("A name needs a letter, and cannot hold any of {signs}",
                        {{"signs", kNotInFileNames}}));
    }
    if (isNameTaken(services, name, draft.isText, old)) {
        refuseFiling(tr("The name {name} is taken. Choose another", {{"name", name}}));
    }
    return services.words.folderFor(draft.isText) /
           (toUtf8(name) + (old.has_extension() ? old.extension().string() : ".txt"));
}

bool isTheSetList(const Services& services, const words::WordListFile& file) {
    return !file.isText && nameKey(services.settings.words) == nameKey(file.name);
}

/// Null for a text, and for a list that cannot be read.
std::shared_ptr<const words::WordList> listIn(Services& services, const words::WordListFile& file) {
    try {
        return file.isText ? nullptr : services.words.load(file.file.string());
    } catch (const BadInput&) {
        return nullptr;
    }
}

/// Or a word that was misspelt in the list would go on being taught. A list that has lost most of
/// its words is another week's, and the old ones are still worth reviewing.
void withdrawCorrected(Services& services, const words::WordList& before,
                       const words::WordList& after) {
    std::set<Text> gone{before.entries.begin(), before.entries.end()};
    const std::size_t all = gone.size();
    for (const Text& entry : after.entries) {
        gone.erase(entry);
    }
    if (!gone.empty() && 2 * gone.size() < all) {
        withdrawWords(services, before.name, gone);
    }
}

}  // namespace

bool isInUse(const Services& services, const words::WordListFile& file) {
    const std::string used = services.flags.words.value_or(services.settings.words);
    return !file.isText && (nameKey(used) == nameKey(file.name) || used == file.file.string());
}

Text freeListName(const Services& services, TextView wish, bool isText) {
    constexpr std::size_t kRoomForNumber = 5;
    Text stem{wish.substr(0, kLongestListName - kRoomForNumber)};
    std::erase_if(stem, [](char32_t one) { return kNotInFileNames.find(one) != Text::npos; });
    stem = withBareEnds(stem);
    stem = isWindowsDevice(stem) ? Text{} : stem;
    Text name = stem;
    for (int copy = 2; name.empty() || isNameTaken(services, name, isText); ++copy) {
        name = withBareEnds(stem + U' ' + toText(std::to_string(copy)));
    }
    return name;
}

words::WordListFile saveList(Services& services, const ListDraft& draft) {
    const std::filesystem::path file = fileForDraft(services, draft);
    const std::filesystem::path old = draft.original ? draft.original->file : file;
    const auto before = draft.original ? listIn(services, *draft.original) : nullptr;
    const auto work = workThisWeek(services);
    try {
        makeSubfolder(services.folders.playerWords());
        makeSubfolder(file.parent_path());
        // Under the old name first, so that there is one whole file at every moment.
        replaceTextFile(old, draft.text);
        std::filesystem::rename(old, file);
    } catch (const std::system_error& error) {
        refuseFiling(tr("Cannot save {name}: {cause}",
                        {{"name", draft.name}, {"cause", asOneLine(error.code().message())}}));
    }
    const std::vector<words::WordListFile> all = filesOfKind(services, draft.isText);
    const auto found = std::ranges::find(all, file, &words::WordListFile::file);
    const words::WordListFile saved =
        found != all.end() ? *found
                           : words::WordListFile{toUtf8(draft.name), file, false, draft.isText};
    try {
        rememberReading(services, saved, draft.reading);
        if (draft.original && old != file) {
            rememberReading(services, *draft.original, {});
            if (isTheSetList(services, *draft.original)) {
                services.settingsFile.change("words", saved.name);
            }
        }
        const auto after = draft.original ? listIn(services, saved) : nullptr;
        if (after && work && work->isOf(*draft.original)) {
            setWork(services, Work{saved.name, after->title, work->setOn});
        }
        if (before && after) {
            withdrawCorrected(services, *before, *after);
        }
    } catch (const BadInput& cause) {
        // The list itself is saved, so the editor must not offer to save it again.
        spdlog::warn("{}", cause.what());
    }
    return saved;
}

void deleteList(Services& services, const words::WordListFile& file) {
    if (std::error_code error; !std::filesystem::remove(file.file, error) && error) {
        refuseFiling(tr("Cannot delete {name}: {cause}",
                        {{"name", file.name}, {"cause", asOneLine(error.message())}}));
    }
    if (isTheSetList(services, file)) {
        services.settingsFile.change("words", settings::Settings{}.words);
    }
    rememberReading(services, file, {});
}

void rememberReading(const Services& services, const words::WordListFile& file,
                     const words::Reading& reading) {
    try {
        services.words.readings().remember(file.file, reading);
    } catch (const std::system_error& error) {
        refuseFiling(tr("Cannot remember how {name} is read: {cause}",
                        {{"name", file.name}, {"cause", asOneLine(error.code().message())}}));
    }
}

}  // namespace qd::game
