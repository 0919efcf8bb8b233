#pragma once

#include <memory>
#include <optional>

#include "ui/layout/node.hpp"
#include "words/library.hpp"

namespace qd::screens::word_lists {

/// Two cards that show, a page at a time, what was read from a list and what was skipped.
class Preview {
public:
    /// A list that cannot be read is previewed as the reason why.
    Preview(words::WordLibrary& library, const words::WordListFile& file);

    bool isPlayable() const { return list_ != nullptr; }
    bool hasMorePages() const;
    /// Each card goes on to its next page, or back to its first.
    void turnPage();
    ui::Nodes cards();

private:
    std::size_t skipsPerPage() const;
    /// As many as fit.
    void drawEntries(ui::Page& page, Rect area);
    ui::Node skipsCard() const;
    ui::Node troubleCard() const;

    const words::WordLibrary& library_;
    std::shared_ptr<const words::WordList> list_;
    std::string trouble_;
    std::size_t firstEntry_{};
    std::size_t entriesShown_{};
    std::size_t firstSkip_{};
};

}  // namespace qd::screens::word_lists
