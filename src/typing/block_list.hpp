#pragma once

#include <filesystem>
#include <set>
#include <vector>

#include "core/unicode.hpp"

namespace qd::typing {

/// What the game never writes, in any of its languages. docs/word-lists.md has the files' format.
class BlockList {
public:
    /// Reads every `.txt` file of the folder.
    explicit BlockList(const std::filesystem::path& folder);

    /// Whether one of the text's words is blocked, or two that stand side by side.
    bool blocks(TextView text) const;
    /// Whether the end of `first` and the start of `second` make a blocked pair.
    bool blocksPair(TextView first, TextView second) const;

private:
    bool blocksWord(const Text& word) const;

    /// Whole words, and pairs with a space between.
    std::set<Text> whole_;
    /// Parts of words, with a space at an end that has to be the word's own.
    std::vector<Text> parts_;
};

}  // namespace qd::typing
