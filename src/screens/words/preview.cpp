#include "screens/words/preview.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "core/errors.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr double kChipTextSize = 20.0;
constexpr double kChipCell = 0.6 * kChipTextSize;
constexpr double kChipHeight = 34.0;
constexpr double kChipPadding = 10.0;
constexpr double kChipGap = 7.0;
constexpr double kEntriesHeadHeight = 62.0;
constexpr double kSkipsHeadHeight = 42.0;
constexpr double kSkipRowHeight = 26.0;
constexpr std::size_t kSkipRows = 4;

/// `12 words`, or `1 - 40 of 1365 words`.
Text rangeCaption(std::size_t first, std::size_t shown, std::size_t total, std::string_view what) {
    return toText(shown == total
                      ? fmt::format("{} {}", total, what)
                      : fmt::format("{} – {} of {} {}", first + 1, first + shown, total, what));
}

std::string_view nounFor(const words::WordList& list) {
    const bool phrases = list.entries.front().find(U' ') != Text::npos;
    if (list.entries.size() == 1) {
        return phrases ? "entry" : "word";
    }
    return phrases ? "entries" : "words";
}

void describeCardCaption(Widgets& widgets, Rect card, double middle, Text text, Colour colour) {
    widgets.emplace_back(Label{.text = std::move(text),
                               .place = {card.right() - ui::kCardPadding, card.top + middle},
                               .size = 18.0,
                               .colour = colour,
                               .align = Align::Right,
                               .maxWidth = 280.0});
}

/// Titles and the like are meant to be skipped. The others may be a loss.
bool isLoss(words::SkipReason reason) {
    return reason == words::SkipReason::TooLong || reason == words::SkipReason::NoGlyph ||
           reason == words::SkipReason::NoKey || reason == words::SkipReason::EmptyCell ||
           reason == words::SkipReason::NotText;
}

}  // namespace

WordPreview::WordPreview(words::WordLibrary& library, const words::WordListFile& file, Rect area)
    : library_{library}, area_{area} {
    try {
        list_ = library.load(file.file.string());
    } catch (const BadInput& cause) {
        trouble_ = cause.what();
        if (const std::string prefix = file.file.string() + ": "; trouble_.starts_with(prefix)) {
            trouble_.erase(0, prefix.size());
        }
    }
}

bool WordPreview::hasMorePages() const {
    Widgets unused;
    return list_ && (describeEntries(unused) < list_->entries.size() ||
                     skipsPerPage() < list_->skipped.size());
}

void WordPreview::turnPage() {
    if (!list_) {
        return;
    }
    Widgets unused;
    firstEntry_ = (firstEntry_ + describeEntries(unused)) % list_->entries.size();
    firstSkip_ += skipsPerPage();
    firstSkip_ = firstSkip_ < list_->skipped.size() ? firstSkip_ : 0;
}

void WordPreview::describe(Widgets& widgets) const {
    if (!list_) {
        describeTrouble(widgets);
        return;
    }
    const Rect card = entriesCard();
    ui::describeCard(widgets, card);
    widgets.emplace_back(Label{.text = list_->title,
                               .place = {card.left + ui::kCardPadding, card.top + 32.0},
                               .size = 30.0,
                               .colour = palette::kGold,
                               .face = Face::Display,
                               .maxWidth = card.width - 330.0});
    const std::size_t shown = describeEntries(widgets);
    describeCardCaption(widgets, card, 32.0,
                        rangeCaption(firstEntry_, shown, list_->entries.size(), nounFor(*list_)),
                        palette::kLime);
    if (hasRemarks()) {
        describeSkips(widgets);
    }
}

bool WordPreview::hasRemarks() const {
    return !list_->skipped.empty() || !list_->note.empty();
}

std::size_t WordPreview::skipsPerPage() const {
    return std::min(list_->skipped.size(), kSkipRows - (list_->note.empty() ? 0 : 1));
}

Rect WordPreview::entriesCard() const {
    Rect card = area_;
    if (hasRemarks()) {
        const auto rows = static_cast<double>(skipsPerPage() + (list_->note.empty() ? 0 : 1));
        card.height -= ui::kCardGap + kSkipsHeadHeight + rows * kSkipRowHeight + 10.0;
    }
    return card;
}

std::size_t WordPreview::describeEntries(Widgets& widgets) const {
    const Rect card = entriesCard();
    const double left = card.left + ui::kCardPadding;
    const double room = card.width - 2.0 * ui::kCardPadding;
    Rect chip{.left = left, .top = card.top + kEntriesHeadHeight, .height = kChipHeight};
    std::size_t index = firstEntry_;
    for (; index < list_->entries.size(); ++index) {
        const Text& entry = list_->entries[index];
        chip.width =
            std::min(room, static_cast<double>(entry.size()) * kChipCell + 2.0 * kChipPadding);
        if (chip.right() > left + room) {
            chip.left = left;
            chip.top += kChipHeight + kChipGap;
        }
        if (chip.bottom() > card.bottom() - kChipGap) {
            break;
        }
        widgets.emplace_back(Panel{.area = chip, .fill = palette::kPanel, .radius = 8.0});
        widgets.emplace_back(Label{.text = entry,
                                   .place = chip.centre(),
                                   .size = kChipTextSize,
                                   .face = Face::Typing,
                                   .align = Align::Centre,
                                   .maxWidth = room - kChipPadding});
        chip.left = chip.right() + kChipGap;
    }
    return index - firstEntry_;
}

void WordPreview::describeSkips(Widgets& widgets) const {
    constexpr double kLineRoom = 100.0;
    constexpr double kReasonRoom = 250.0;
    const double top = entriesCard().bottom() + ui::kCardGap;
    const Rect card{area_.left, top, area_.width, area_.bottom() - top};
    const double room = card.width - 2.0 * ui::kCardPadding;
    ui::describeCard(widgets, card, U"Left out");
    Label label{
        .place = {card.left + ui::kCardPadding, top + kSkipsHeadHeight + kSkipRowHeight / 2.0},
        .size = 17.0,
        .colour = palette::kMuted,
        .maxWidth = room};
    if (!list_->note.empty()) {
        label.text = library_.legible(toText(list_->note));
        widgets.emplace_back(label);
        label.place.y += kSkipRowHeight;
    }
    const std::size_t shown = std::min(skipsPerPage(), list_->skipped.size() - firstSkip_);
    if (shown < list_->skipped.size()) {
        describeCardCaption(widgets, card, 24.0,
                            rangeCaption(firstSkip_, shown, list_->skipped.size(), "skips"),
                            palette::kMuted);
    }
    for (std::size_t index = firstSkip_; index < firstSkip_ + shown; ++index) {
        const words::Skipped& skipped = list_->skipped[index];
        label.text = toText(fmt::format("Line {}", skipped.line));
        label.maxWidth = kLineRoom - kChipGap;
        widgets.emplace_back(label);
        widgets.emplace_back(Label{.text = library_.legible(skipped.excerpt),
                                   .place = label.place + Vec2{kLineRoom, 0.0},
                                   .size = 16.0,
                                   .face = Face::Mono,
                                   .maxWidth = room - kLineRoom - kReasonRoom - kChipGap});
        widgets.emplace_back(
            Label{.text = tr(explain(skipped.reason)),
                  .place = label.place + Vec2{room, 0.0},
                  .size = label.size,
                  .colour = isLoss(skipped.reason) ? palette::kOrange : palette::kSky,
                  .align = Align::Right,
                  .maxWidth = kReasonRoom});
        label.place.y += kSkipRowHeight;
    }
}

void WordPreview::describeTrouble(Widgets& widgets) const {
    ui::describeCard(widgets, area_);
    const Vec2 centre = area_.centre();
    widgets.emplace_back(
        Icon{.sprite = "icon-cross", .place = centre - Vec2{0.0, 100.0}, .scale = 1.6});
    widgets.emplace_back(Label{.text = U"This file cannot be played",
                               .place = centre - Vec2{0.0, 40.0},
                               .size = 32.0,
                               .colour = palette::kError,
                               .face = Face::Display,
                               .align = Align::Centre});
    Text reason = library_.legible(toText(trouble_));
    reason.front() = upperCase(reason.front());
    widgets.emplace_back(Label{.text = reason + U'.',
                               .place = centre + Vec2{0.0, 14.0},
                               .size = 22.0,
                               .align = Align::Centre,
                               .maxWidth = area_.width - 140.0,
                               .wraps = true});
}

}  // namespace qd::screens
