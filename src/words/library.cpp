#include "words/library.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "typing/languages.hpp"
#include "words/labels.hpp"
#include "words/reading/reader.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

/// Without the hidden files, locks and backups that editors leave, or the recordings of words.
std::vector<WordListFile> listsIn(const std::filesystem::path& folder, bool builtIn) {
    std::vector<WordListFile> lists;
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator{folder, ignored}) {
        const std::string name = entry.path().filename().string();
        if (entry.is_regular_file(ignored) && !name.starts_with('.') && !name.starts_with('~') &&
            !name.ends_with('~') &&
            !isAmong(entry.path().extension().string(), ".ogg|.wav|.flac")) {
            lists.push_back({.name = writableName(entry.path().stem()),
                             .file = entry.path(),
                             .builtIn = builtIn});
        }
    }
    std::ranges::sort(lists, {}, [](const WordListFile& list) {
        Text key = list.builtIn ? labelOf(list) : nameKey(list.name);
        if (list.builtIn) {
            key.front() = withoutAccent(key.front());
        }
        return std::pair{key, list.file};
    });
    return lists;
}

bool isPath(const std::filesystem::path& nameOrFile) {
    std::error_code ignored;
    return nameOrFile.has_parent_path() ||
           (nameOrFile.has_extension() && std::filesystem::exists(nameOrFile, ignored));
}

/// The end of `lists` for a path, or a name that none has.
auto listCalled(const std::filesystem::path& nameOrFile, const std::vector<WordListFile>& lists) {
    if (isPath(nameOrFile)) {
        return lists.end();
    }
    const std::string name = writableName(nameOrFile);
    const Text key = nameKey(name);
    auto found = std::ranges::find(lists, name, &WordListFile::name);
    if (found == lists.end()) {
        found = std::ranges::find_if(lists, [&key](const WordListFile& list) {
            return key == nameKey(list.name) || key == nameKey(writableName(list.file.filename()));
        });
    }
    // A file called `deutsch` comes before the language's own name.
    if (std::error_code ignored;
        found == lists.end() && !std::filesystem::exists(nameOrFile, ignored)) {
        found = std::ranges::find_if(lists, [&key](const WordListFile& list) {
            return list.builtIn && labelOf(list) == key;
        });
    }
    return found;
}

Script mainScriptOf(const WordList& list) {
    std::map<Script, std::size_t> counts{{Script::Latin, 0}};
    for (const Text& entry : list.entries) {
        if (const auto letter = std::ranges::find_if(entry, isLetter); letter != entry.end()) {
            ++counts[scriptOf(*letter)];
        }
    }
    return std::ranges::max_element(counts, {}, &decltype(counts)::value_type::second)->first;
}

Casing casingOfList(const WordList& list) {
    const auto isTurkish = [](const Text& entry) {
        return entry.find_first_of(U"ıİ") != Text::npos;
    };
    if (typing::languageWithCode(list.language) != nullptr) {
        return typing::casingOf(list.language);
    }
    // One name in a long text, such as `İzmir`, does not make it Turkish.
    constexpr std::ptrdiff_t kMostEntriesToOne = 20;
    const auto entries = list.entries | std::views::take(2000);
    return std::ranges::count_if(entries, isTurkish) * kMostEntriesToOne > std::ssize(entries)
               ? Casing::Turkish
               : Casing::Usual;
}

/// Replaces those that the list left as they were.
void fillSideWords(typing::SideWords& own, const typing::SideWords& borrowed) {
    const auto fill = [&, unset = typing::SideWords{}](auto member) {
        if (own.*member == unset.*member) {
            own.*member = borrowed.*member;
        }
    };
    fill(&typing::SideWords::boost);
    fill(&typing::SideWords::bomb);
    fill(&typing::SideWords::prism);
    fill(&typing::SideWords::super);
    fill(&typing::SideWords::bank);
    fill(&typing::SideWords::carry);
    fill(&typing::SideWords::forks);
}

}  // namespace

WordLibrary::WordLibrary(std::filesystem::path builtInFolder, std::filesystem::path playerFolder,
                         GlyphTest canShow)
    : builtInFolder_{std::move(builtInFolder)},
      playerFolder_{std::move(playerFolder)},
      canShow_{std::move(canShow)} {}

std::vector<WordListFile> WordLibrary::files() const {
    std::vector<WordListFile> lists = listsIn(playerFolder_, false);
    std::ranges::move(listsIn(builtInFolder_, true), std::back_inserter(lists));
    std::map<Text, int> uses;
    for (const WordListFile& list : lists) {
        ++uses[nameKey(list.name)];
    }
    // Of a player's list and a built-in one, the name stays with that which had it first.
    const auto wasAlwaysBuiltIn = [](const std::string& name) {
        return isAmong(name,
                       "cpp|english|english-200|english-hard|english-medium|french|german|italian|"
                       "portuguese|python|russian|sentences|spanish");
    };
    for (WordListFile& list : lists) {
        if (list.builtIn && uses[nameKey(list.name)] > 1 && !wasAlwaysBuiltIn(list.name)) {
            --uses[nameKey(list.name)];
            list.name += "-built-in";
        }
    }
    for (WordListFile& list : lists) {
        if (!list.builtIn && uses[nameKey(list.name)] > 1) {
            list.name = writableName(list.file.filename());
        }
    }
    return lists;
}

std::vector<WordListFile> WordLibrary::texts() const {
    std::vector<WordListFile> found = listsIn(folderFor(true), false);
    for (WordListFile& text : found) {
        text.isText = true;
    }
    return found;
}

std::string WordLibrary::usualName(const std::string& nameOrFile) const {
    const std::vector<WordListFile> lists = files();
    const auto found = listCalled(nameOrFile, lists);
    return found != lists.end() ? found->name : nameOrFile;
}

std::string WordLibrary::recordedName(const std::string& nameOrFile) const {
    const std::vector<WordListFile> lists = files();
    const auto found = listCalled(nameOrFile, lists);
    return writableName(
        (found != lists.end() ? found->file : std::filesystem::path{nameOrFile}).stem());
}

std::shared_ptr<const WordList> WordLibrary::load(const std::string& nameOrFile,
                                                  const std::optional<std::string>& column,
                                                  std::optional<Split> split) {
    const std::filesystem::path file = find(nameOrFile);
    const Reading chosen = column || split ? Reading{} : readings_.of(file);
    if (chosen == Reading{}) {
        return read({.file = file, .reading = {column, split}});
    }
    try {
        return read({.file = file, .reading = chosen});
    } catch (const BadInput&) {
        // The file has changed since the choice was made. Its notes say how it is read now.
        return read({.file = file});
    }
}

std::shared_ptr<const WordList> WordLibrary::loadText(const std::filesystem::path& file) {
    return read({.file = file, .asProse = true});
}

WordList WordLibrary::parse(std::string_view text, const WordListFile& as,
                            const Reading& reading) const {
    WordList list = as.isText ? parseProse(text, as.file, canShow_)
                              : parseWordList(text, as.file, canShow_, reading);
    if (as.file.parent_path() == builtInFolder_) {
        // They are credits, and of no concern to a player.
        std::erase_if(list.skipped,
                      [](const Skipped& one) { return one.reason == SkipReason::Comment; });
    }
    list.script = mainScriptOf(list);
    list.casing = casingOfList(list);
    fillSideWords(list.sideWords, typing::sideWordsIn(list.script));
    list.title = legible(std::move(list.title));
    return list;
}

Text WordLibrary::legible(Text text) const {
    std::ranges::replace_if(
        text, [this](char32_t character) { return !canShow_(character); }, U'?');
    return text;
}

std::filesystem::path WordLibrary::find(const std::string& nameOrFile) const {
    if (isPath(nameOrFile)) {
        return nameOrFile;
    }
    const std::vector<WordListFile> lists = files();
    if (const auto found = listCalled(nameOrFile, lists); found != lists.end()) {
        return found->file;
    }
    std::error_code ignored;
    if (std::filesystem::exists(nameOrFile, ignored)) {
        return nameOrFile;
    }
    // The graded spelling lists are too many to be offered among the others.
    if (auto graded = builtInFolder_.parent_path() / "spelling" / (nameOrFile + ".csv");
        is_regular_file(graded, ignored)) {
        return graded;
    }
    std::vector<std::string> names;
    std::ranges::transform(lists, std::back_inserter(names), &WordListFile::name);
    throw BadInput{fmt::format("{}: there is no such file or word list. The lists are: {}",
                               nameOrFile, fmt::join(names, ", "))};
}

std::shared_ptr<const WordList> WordLibrary::read(Source source) {
    // A pipe has neither a time nor a size, so it is read only once, as it must be.
    if (std::error_code ignored; std::filesystem::is_regular_file(source.file, ignored)) {
        source.size = std::filesystem::file_size(source.file, ignored);
        source.changed = std::filesystem::last_write_time(source.file, ignored);
    }
    if (!lastList_ || source != lastSource_) {
        lastList_ = std::make_shared<const WordList>(
            parse(readSource(source.file), {.file = source.file, .isText = source.asProse},
                  source.reading));
        lastSource_ = std::move(source);
    }
    return lastList_;
}

}  // namespace qd::words
