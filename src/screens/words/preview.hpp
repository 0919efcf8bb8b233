#pragma once

#include <cstddef>
#include <memory>
#include <string>

#include "scene/widgets.hpp"
#include "words/library.hpp"

namespace qd::screens {

/// Two cards that show, a page at a time, what was read from a list and what was skipped.
class WordPreview {
public:
    /// A list that cannot be read is previewed as the reason why.
    WordPreview(words::WordLibrary& library, const words::WordListFile& file, Rect area);

    bool isPlayable() const { return list_ != nullptr; }
    bool hasMorePages() const;
    /// Each card goes on to its next page, or back to its first.
    void turnPage();
    void describe(Widgets& widgets) const;

private:
    bool hasRemarks() const;
    std::size_t skipsPerPage() const;
    Rect entriesCard() const;
    /// Returns how many fitted.
    std::size_t describeEntries(Widgets& widgets) const;
    void describeSkips(Widgets& widgets) const;
    void describeTrouble(Widgets& widgets) const;

    const words::WordLibrary& library_;
    Rect area_;
    std::shared_ptr<const words::WordList> list_;
    std::string trouble_;
    std::size_t firstEntry_{};
    std::size_t firstSkip_{};
};

}  // namespace qd::screens
