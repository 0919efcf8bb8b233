#include "screens/word_lists/preview.hpp"

#include <algorithm>
#include <span>

#include "core/errors.hpp"
#include "game/lists.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::word_lists {
namespace {

constexpr std::size_t kSkipRows = 3;

/// `12 words`, or `1 - 40 of 1365 words`.
Text rangeOf(std::size_t first, std::size_t shown, std::size_t total, const Text& all) {
    return shown == total ? all
                          : tr("{first} – {last} of {all}",
                               {{"first", first + 1}, {"last", first + shown}, {"all", all}});
}

/// Titles and the like are meant to be skipped. The others may be a loss.
bool isLoss(words::SkipReason reason) {
    return reason == words::SkipReason::TooLong || reason == words::SkipReason::NoGlyph ||
           reason == words::SkipReason::NoKey || reason == words::SkipReason::EmptyCell;
}

}  // namespace

Preview::Preview(const game::Services& services, const std::function<List()>& read)
    : library_{services.words} {
    try {
        list_ = read();
        title_ = game::titleOf(*list_, services.folders);
    } catch (const BadInput& cause) {
        // Without the file's name, which the screen shows already.
        const std::string whole = asOneLine(cause.what());
        const std::size_t name = whole.find(": ");
        trouble_ = library_.legible(toText(whole.substr(name == std::string::npos ? 0 : name + 2)));
        trouble_.front() = upperCase(trouble_.front());
    }
}

Text Preview::count() const {
    if (!list_) {
        return {};
    }
    const auto total = std::ssize(list_->entries);
    return list_->entries.front().find(U' ') != Text::npos
               ? trPlural("{count} entry", "{count} entries", total)
               : trPlural("{count} word", "{count} words", total);
}

bool Preview::hasMorePages() const {
    return list_ && (entriesShown_ < list_->entries.size() || kSkipRows < list_->skipped.size());
}

void Preview::turnPage() {
    if (list_) {
        firstEntry_ = (firstEntry_ + entriesShown_) % list_->entries.size();
        firstSkip_ = firstSkip_ + kSkipRows < list_->skipped.size() ? firstSkip_ + kSkipRows : 0;
    }
}

ui::Nodes Preview::cards(std::optional<ui::Node> remark, std::optional<ui::Node> control) {
    if (!list_) {
        return {troubleCard()};
    }
    ui::Nodes cards{ui::column(
        {.grow = 1.0, .padding = {18.0, 12.0}, .gap = 12.0, .fill = palette::kCard},
        ui::wrap(
            {.gap = 8.0, .across = ui::Placing::Centre},
            ui::text(
                title_,
                {.size = 30.0, .colour = palette::kGold, .face = Face::Display, .oneLine = true},
                {.grow = 1.0}),
            ui::text(rangeOf(firstEntry_, entriesShown_, list_->entries.size(), count()),
                     {18.0, palette::kLime})),
        entries(), std::move(remark))};
    if (hasNotes() || control) {
        ui::Node notes = ui::column({.gap = 7.0});
        for (const words::Note& note : list_->notes) {
            notes.add(noteRow(note));
        }
        notes.add(ui::when(!hasNotes(), noteRow({message("Each line is one entry.")})));
        cards.push_back(ui::card({}, tr("How it was read"), std::move(control), std::move(notes)));
    }
    if (!list_->skipped.empty()) {
        cards.push_back(skipsCard());
    }
    return cards;
}

ui::Node Preview::briefCard() {
    if (!list_) {
        return ui::card({.grow = 1.0}, tr("What will be typed"), {},
                        ui::text(trouble_ + U'.', {20.0, palette::kOrange}));
    }
    ui::Node body = ui::column({.gap = 8.0}, entries());
    if (hasNotes()) {
        const auto doubt = std::ranges::find_if(list_->notes, &words::Note::isDoubt);
        body.add(noteRow(doubt != list_->notes.end() ? *doubt : list_->notes.front()));
    }
    if (const auto& skips = list_->skipped; !skips.empty()) {
        const auto loss = std::ranges::find_if(skips, isLoss, &words::Skipped::reason);
        body.add(ui::caption(trPlural("{count} part is left out:",
                                      "{count} parts are left out, such as:", std::ssize(skips))));
        body.add(skipRow(loss != skips.end() ? *loss : skips.front()));
    }
    return ui::card({.grow = 1.0}, tr("What will be typed"), ui::caption(count(), palette::kLime),
                    std::move(body));
}

ui::Node blankCard() {
    return ui::card({.grow = 1.0}, tr("What will be typed"), {},
                    ui::column({}, ui::portrait(false), ui::space({.grow = 0.3})));
}

ui::Node Preview::entries() {
    return ui::picture({.height = {35.0, 40.0}, .grow = 1.0},
                       [this](ui::Page& page, Rect area) { drawEntries(page, area); });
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

ui::Node Preview::noteRow(const words::Note& note) const {
    return ui::text(
        tr(note.sentence, {{"text", library_.legible(note.text)}, {"number", note.number}}),
        {18.0, note.isDoubt ? palette::kGold : palette::kWhite});
}

ui::Node Preview::skipRow(const words::Skipped& skipped) const {
    return ui::wrap({.gap = 7.0},
                    ui::stack({}, ui::space({.width = ui::scaled(93.0)}),
                              ui::text(tr("Line {number}", {{"number", skipped.line}}),
                                       {17.0, palette::kMuted})),
                    ui::text(library_.legible(skipped.excerpt),
                             {.size = 16.0, .face = Face::Mono, .oneLine = true}, {.grow = 1.0}),
                    ui::text(tr(explain(skipped.reason)),
                             {17.0, isLoss(skipped.reason) ? palette::kOrange : palette::kSky}));
}

ui::Node Preview::skipsCard() const {
    const std::size_t total = list_->skipped.size();
    const std::size_t shown = std::min(kSkipRows, total - firstSkip_);
    ui::Node rows = ui::column({.gap = 7.0});
    for (const words::Skipped& skipped : std::span{list_->skipped}.subspan(firstSkip_, shown)) {
        rows.add(skipRow(skipped));
    }
    const Text all = trPlural("{count} skip", "{count} skips", std::ssize(list_->skipped));
    return ui::card({}, tr("Left out"),
                    ui::when(shown < total, ui::caption(rangeOf(firstSkip_, shown, total, all))),
                    std::move(rows));
}

ui::Node Preview::troubleCard() const {
    return ui::column({.grow = 1.0,
                       .padding = {70.0, 18.0},
                       .gap = 18.0,
                       .across = ui::Placing::Centre,
                       .along = ui::Placing::Centre,
                       .fill = palette::kCard},
                      ui::icon("icon-cross", 1.6),
                      ui::text(tr("This file cannot be played"),
                               {30.0, palette::kError, Face::Display, Align::Centre}),
                      ui::text(trouble_ + U'.', {.size = 22.0, .align = Align::Centre}));
}

}  // namespace qd::screens::word_lists
