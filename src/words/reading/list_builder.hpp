#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "words/glyphs.hpp"
#include "words/list.hpp"

namespace qd::words {

/// Builds a `WordList` from what a reader finds, letting through only what can be seen and typed.
class ListBuilder {
public:
    explicit ListBuilder(const GlyphTest& canShow) : canShow_{canShow} {}

    /// Spells out what only typesetters have (`…` gives `...`, `ﬁ` gives `fi`), makes odd spaces
    /// plain and drops invisible marks such as soft hyphens. Lines stay as they are.
    std::string respelt(std::string_view text);
    /// Before any entry. Those that stay empty are not kept.
    void keepColumns(Text heading, std::vector<Column> others);
    /// Keeps an entry with its row's cells, which go by the columns' numbers, or records why not.
    void offer(std::size_t line, std::string_view entry, std::span<const std::string> row = {});
    void skip(std::size_t line, std::string_view text, SkipReason reason);
    /// Takes a comment, which may set the title, the language or a side word: `# boost: turbo`.
    void comment(std::size_t line, std::string_view text);
    /// The first title counts.
    void entitle(std::string_view title);
    /// The first of each sentence counts.
    void note(Note note);

    /// Throws `BadInput` if nothing was kept.
    WordList finish() &&;

private:
    Text typable(std::size_t line, Text entry);
    Text sideWord(std::size_t line, std::string_view word) const;
    std::vector<Text> forkWords(std::size_t line, std::string_view words) const;

    const GlyphTest& canShow_;
    WordList list_;
    /// Each sign that was spelt otherwise, as far as a note has room.
    Text signs_;
};

}  // namespace qd::words
