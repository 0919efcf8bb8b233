#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "words/glyphs.hpp"
#include "words/list.hpp"

namespace qd::words {

/// Builds a `WordList` from what a reader finds, letting through only what can be seen and typed.
class ListBuilder {
public:
    explicit ListBuilder(const GlyphTest& canShow) : canShow_{canShow} {}

    /// Keeps an entry, or records why not. A phrase past the limit is kept word by word.
    void offer(std::size_t line, std::string_view entry);
    void skip(std::size_t line, std::string_view text, SkipReason reason);
    /// Takes a comment, which may set the title or a side word: `# boost: turbo`.
    void comment(std::size_t line, std::string_view text);
    /// The first title counts.
    void entitle(std::string_view title);
    void note(std::string sentence) { list_.note = std::move(sentence); }

    /// Throws `BadInput` if nothing was kept.
    WordList finish() &&;

private:
    void keep(std::size_t line, std::string_view source, Text entry);
    Text sideWord(std::size_t line, std::string_view word) const;
    std::vector<Text> forkWords(std::size_t line, std::string_view words) const;

    const GlyphTest& canShow_;
    WordList list_;
};

}  // namespace qd::words
