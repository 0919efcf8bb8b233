#include "screens/word_lists/preview.hpp"

#include <algorithm>
#include <span>

#include "core/errors.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::word_lists {
namespace {

constexpr std::size_t kSkipRows = 4;

/// `12 words`, or `1 - 40 of 1365 words`.
Text rangeOf(std::size_t first, std::size_t shown, std::size_t total, const Text& all) {
    return shown == total ? all
                          : tr("{first} – {last} of {all}",
                               {{"first", first + 1}, {"last", first + shown}, {"all", all}});
}

Text countOf(const words::WordList& list) {
    const auto count = std::ssize(list.entries);
    return list.entries.front().find(U' ') != Text::npos
               ? trPlural("{count} entry", "{count} entries", count)
               : trPlural("{count} word", "{count} words", count);
}

/// Titles and the like are meant to be skipped. The others may be a loss.
bool isLoss(words::SkipReason reason) {
    return reason == words::SkipReason::TooLong || reason == words::SkipReason::NoGlyph ||
           reason == words::SkipReason::NoKey || reason == words::SkipReason::EmptyCell;
}

}  // namespace

Preview::Preview(words::WordLibrary& library, const words::WordListFile& file) : library_{library} {
    try {
        list_ = library.load(file.file.string());
    } catch (const BadInput& cause) {
        trouble_ = cause.what();
        if (const std::string prefix = file.file.string() + ": "; trouble_.starts_with(prefix)) {
            trouble_.erase(0, prefix.size());
        }
    }
}

bool Preview::hasMorePages() const {
    return list_ &&
           (entriesShown_ < list_->entries.size() || skipsPerPage() < list_->skipped.size());
}

void Preview::turnPage() {
    if (list_) {
        firstEntry_ = (firstEntry_ + entriesShown_) % list_->entries.size();
        firstSkip_ += skipsPerPage();
        firstSkip_ = firstSkip_ < list_->skipped.size() ? firstSkip_ : 0;
    }
}

std::size_t Preview::skipsPerPage() const {
    return std::min(list_->skipped.size(), kSkipRows - (list_->notes.empty() ? 0 : 1));
}

ui::Nodes Preview::cards() {
    if (!list_) {
        return {troubleCard()};
    }
    ui::Nodes cards{ui::column(
        {.grow = 1.0, .padding = {18.0, 12.0}, .gap = 12.0, .fill = palette::kCard},
        ui::wrap(
            {.gap = 8.0, .across = ui::Placing::Centre},
            ui::text(
                list_->title,
                {.size = 30.0, .colour = palette::kGold, .face = Face::Display, .oneLine = true},
                {.grow = 1.0}),
            ui::text(rangeOf(firstEntry_, entriesShown_, list_->entries.size(), countOf(*list_)),
                     {18.0, palette::kLime})),
        ui::picture({.height = {35.0, 40.0}, .grow = 1.0},
                    [this](ui::Page& page, Rect area) { drawEntries(page, area); }))};
    if (!list_->skipped.empty() || !list_->notes.empty()) {
        cards.push_back(skipsCard());
    }
    return cards;
}

void Preview::drawEntries(ui::Page& page, Rect area) {
    constexpr ui::TextStyle kStyle{.face = Face::Typing, .align = Align::Centre};
    constexpr double kPadding = 10.0;
    constexpr double kGap = 7.0;
    Rect chip{.left = area.left, .top = area.top, .height = 14.0 + 20.0 * page.scale()};
    std::size_t index = firstEntry_;
    for (; index < list_->entries.size(); ++index) {
        const Text& entry = list_->entries[index];
        chip.width = std::min(area.width, page.typeface().width(entry, kStyle) + 2.0 * kPadding);
        if (chip.right() > area.right()) {
            chip.left = area.left;
            chip.top += chip.height + kGap;
        }
        if (chip.bottom() > area.bottom() + kGap && index > firstEntry_) {
            break;
        }
        page.widgets.emplace_back(Panel{.area = chip, .fill = palette::kPanel, .radius = 8.0});
        page.write(entry, chip.centre(), kStyle, area.width - kPadding);
        chip.left = chip.right() + kGap;
    }
    page.note(entriesShown_, index - firstEntry_);
}

ui::Node Preview::skipsCard() const {
    constexpr ui::TextStyle kMuted{17.0, palette::kMuted};
    const std::size_t total = list_->skipped.size();
    const std::size_t shown = std::min(skipsPerPage(), total - firstSkip_);
    ui::Node rows = ui::column(
        {.gap = 7.0}, list_->notes.empty()
                          ? ui::Node{}
                          : ui::text(library_.legible(toText(remarksOn(*list_).front())), kMuted));
    for (const words::Skipped& skipped : std::span{list_->skipped}.subspan(firstSkip_, shown)) {
        rows.add(
            ui::wrap({.gap = 7.0},
                     ui::stack({}, ui::space({.width = ui::scaled(93.0)}),
                               ui::text(tr("Line {number}", {{"number", skipped.line}}), kMuted)),
                     ui::text(library_.legible(skipped.excerpt),
                              {.size = 16.0, .face = Face::Mono, .oneLine = true}, {.grow = 1.0}),
                     ui::text(tr(explain(skipped.reason)),
                              {17.0, isLoss(skipped.reason) ? palette::kOrange : palette::kSky})));
    }
    const Text all = trPlural("{count} skip", "{count} skips", std::ssize(list_->skipped));
    return ui::card({}, tr("Left out"),
                    ui::when(shown < total, ui::caption(rangeOf(firstSkip_, shown, total, all))),
                    std::move(rows));
}

ui::Node Preview::troubleCard() const {
    Text reason = library_.legible(toText(trouble_));
    reason.front() = upperCase(reason.front());
    return ui::column({.grow = 1.0,
                       .padding = {70.0, 18.0},
                       .gap = 18.0,
                       .across = ui::Placing::Centre,
                       .along = ui::Placing::Centre,
                       .fill = palette::kCard},
                      ui::icon("icon-cross", 1.6),
                      ui::text(tr("This file cannot be played"),
                               {30.0, palette::kError, Face::Display, Align::Centre}),
                      ui::text(reason + U'.', {.size = 22.0, .align = Align::Centre}));
}

}  // namespace qd::screens::word_lists
