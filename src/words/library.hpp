#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "words/glyphs.hpp"
#include "words/list.hpp"

namespace qd::words {

/// A list that the library can offer.
struct WordListFile {
    /// What `load`, `--words` and the `words` setting know it by.
    std::string name;
    std::filesystem::path file;
    bool builtIn{};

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

    /// Reads a list by its name, in any letter case, or by its path. The last one is kept until its
    /// file changes. Throws `BadInput` if there is no such list or it has nothing to type.
    std::shared_ptr<const WordList> load(const std::string& nameOrFile,
                                         const std::optional<std::string>& column = {});
    /// Reads prose: the entries are its words in order. Throws as `load` does.
    std::shared_ptr<const WordList> loadText(const std::filesystem::path& file);

    /// With `?` for each character that the font cannot show.
    Text legible(Text text) const;

private:
    struct Reading {
        std::filesystem::path file;
        bool asProse{};
        std::optional<std::string> column;
        std::filesystem::file_time_type changed;
        std::uintmax_t size{};

        bool operator==(const Reading&) const = default;
    };

    std::filesystem::path find(const std::string& nameOrFile) const;
    std::shared_ptr<const WordList> read(Reading reading);

    std::filesystem::path builtInFolder_;
    std::filesystem::path playerFolder_;
    GlyphTest canShow_;
    Reading lastReading_;
    std::shared_ptr<const WordList> lastList_;
};

}  // namespace qd::words
