#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "core/text/unicode.hpp"

namespace qd::typing {

/// What the game never writes. Most entries hold in every language, but not in one where they are
/// an everyday word. docs/teaching/word-lists.md has the files' format.
class BlockList {
public:
    /// Reads every `.txt` file of the folder, for text in English.
    explicit BlockList(const std::filesystem::path& folder);

    /// The same list, for text in the language of that code or name. English for one that has no
    /// file. It reads and copies nothing.
    BlockList in(std::string_view language) const;

    /// Whether one of the text's words is blocked, or two that stand side by side.
    bool blocks(TextView text) const;
    /// Whether the end of `first` and the start of `second` make a blocked pair.
    bool blocksPair(TextView first, TextView second) const;

private:
    struct Entries;
    struct Files;

    bool blocksWhole(const Text& words) const;

    std::shared_ptr<const Files> files_;
    /// Those of `files_` that hold only in this language.
    const Entries* own_{};
    Casing casing_ = Casing::Usual;
};

}  // namespace qd::typing
