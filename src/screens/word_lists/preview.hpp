#pragma once

#include <functional>
#include <memory>

#include "game/services.hpp"
#include "ui/layout/node.hpp"
#include "words/library.hpp"

namespace qd::screens::word_lists {

/// Cards that show, a page at a time, what was read from a list, how, and what was left out.
class Preview {
public:
    using List = std::shared_ptr<const words::WordList>;

    /// If `read` throws `BadInput`, the preview is of the reason.
    Preview(const game::Services& services, const std::function<List()>& read);

    /// Null if there is nothing to play.
    const List& list() const { return list_; }
    const Text& trouble() const { return trouble_; }
    bool hasNotes() const { return list_ && !list_->notes.empty(); }
    /// Such as `12 words`.
    Text count() const;
    bool hasMorePages() const;
    /// Each card goes on to its next page, or back to its first.
    void turnPage();
    /// `remark` goes under the entries, and `control` beside the notes.
    ui::Nodes cards(std::optional<ui::Node> remark, std::optional<ui::Node> control);
    /// One card of a fixed size, with the first note and the first loss.
    ui::Node briefCard();

private:
    ui::Node entries();
    /// As many as fit.
    void drawEntries(ui::Page& page, Rect area);
    ui::Node noteRow(const words::Note& note) const;
    ui::Node skipRow(const words::Skipped& skipped) const;
    ui::Node skipsCard() const;
    ui::Node troubleCard() const;

    const words::WordLibrary& library_;
    List list_;
    Text title_;
    Text trouble_;
    std::size_t firstEntry_{};
    std::size_t entriesShown_{};
    std::size_t firstSkip_{};
};

/// Quill, waiting for the first word.
ui::Node blankCard();

}  // namespace qd::screens::word_lists
