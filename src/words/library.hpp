#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "words/glyphs.hpp"
#include "words/list.hpp"
#include "words/readings.hpp"

namespace qd::words {

/// A list that the library can offer.
struct WordListFile {
    /// What `load`, `--words` and the `words` setting know it by.
    std::string name;
    std::filesystem::path file;
    bool builtIn{};
    /// Prose, to be typed in order.
    bool isText{};

    bool operator==(const WordListFile&) const = default;
};

/// The built-in lists and the player's own. Nothing is read until it is asked for.
class WordLibrary {
public:
    /// The player's folder need not exist.
    WordLibrary(std::filesystem::path builtInFolder, std::filesystem::path playerFolder,
                GlyphTest canShow);

    /// What the folders hold now, the player's lists first.
    std::vector<WordListFile> files() const;
    /// The player's texts, which are in a folder of their own among the lists.
    std::vector<WordListFile> texts() const;
    std::filesystem::path folderFor(bool isText) const {
        return isText ? playerFolder_ / "texts" : playerFolder_;
    }
    const Readings& readings() const { return readings_; }

    /// As `files` spells it: `german` for `Deutsch`. A path or an unknown name stays as it is.
    std::string usualName(const std::string& nameOrFile) const;
    /// The name that `load` would give the list, which its records are kept under.
    std::string recordedName(const std::string& nameOrFile) const;
    /// Reads a list by its name, in any letter case, or by its path. The last one is kept until its
    /// file changes. With no column or split, it is read as was last chosen for it. Throws
    /// `BadInput` if there is no such list or it has nothing to type.
    std::shared_ptr<const WordList> load(const std::string& nameOrFile,
                                         const std::optional<std::string>& column = {},
                                         std::optional<Split> split = {});
    /// Reads prose: the entries are its words in order. Throws as `load` does.
    std::shared_ptr<const WordList> loadText(const std::filesystem::path& file);
    /// Reads what is not saved yet, as if `as` held it. Throws as `load` does.
    WordList parse(std::string_view text, const WordListFile& as, const Reading& reading) const;

    /// With `?` for each character that the font cannot show.
    Text legible(Text text) const;

private:
    struct Source {
        std::filesystem::path file;
        bool asProse{};
        Reading reading;
        std::filesystem::file_time_type changed;
        std::uintmax_t size{};

        bool operator==(const Source&) const = default;
    };

    std::filesystem::path find(const std::string& nameOrFile) const;
    std::shared_ptr<const WordList> read(Source source);

    std::filesystem::path builtInFolder_;
    std::filesystem::path playerFolder_;
    GlyphTest canShow_;
    Readings readings_{playerFolder_};
    Source lastSource_;
    std::shared_ptr<const WordList> lastList_;
};

}  // namespace qd::words
