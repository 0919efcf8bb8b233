#include "render/hud/notices.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "core/overloaded.hpp"
#include "render/drawing/shapes.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

constexpr Seconds kNoticeTime{1.9};

std::optional<Notice> noticeOf(const Event& event) {
    using Result = std::optional<Notice>;
    const auto figure = [](Points points) { return Text{Caption{}.whole(points.value).text()}; };
    return std::visit(
        Overloaded{[&](const RushEnded& rush) -> Result {
                       if (!rush.cleared) {
                           return Notice{tr("Rush over. No bonus"), palette::kMuted, "icon-cross"};
                       }
                       return Notice{
                           tr("Rush cleared! +{points}", {{"points", figure(rush.points)}}),
                           palette::kLime, "icon-star"};
                   },
                   [](const DareEnded& dare) -> Result {
                       return dare.won ? Notice{tr("Dare won!"), palette::kLime, "icon-star"}
                                       : Notice{tr("Dare lost"), palette::kMuted, "icon-cross"};
                   },
                   [](const PairTaken& pair) -> Result {
                       if (pair.tookUpper && !pair.won) {
                           return Notice{tr("A slip: no prize"), palette::kMuted, "icon-cross"};
                       }
                       return std::nullopt;
                   },
                   [&](const RingsBanked& bank) -> Result {
                       return Notice{tr("Banked! +{points}", {{"points", figure(bank.points)}}),
                                     palette::kGold, "badge-bank"};
                   },
                   [](const BestScorePassed& /*passed*/) -> Result {
                       return Notice{tr("New best score!"), palette::kGold, "icon-crown"};
                   },
                   [](const LifeGained& /*gained*/) -> Result {
                       return Notice{tr("Extra life!"), palette::kLime, "icon-heart"};
                   },
                   [](const auto& /*other*/) -> Result { return std::nullopt; }},
        event);
}

/// Lays plates out from left to right, and leaves out any that would not fit.
class NoticeRow {
public:
    NoticeRow(PaintContext& context, const Rect& ribbon)
        : context_{context},
          size_{kUsualSize + textGrowth(context) / 2.0},
          corner_{HeroLane::in(context.viewport.size).right, ribbon.top - height() - 17.0},
          end_{ribbon.right()} {}

    /// `width` holds a plate still whose text changes.
    void add(const Notice& notice, std::optional<double> width = {}) {
        const double usual = width.value_or(
            std::min(context_.lettering.width(notice.text, Face::Display, kUsualSize), 380.0));
        const double text = usual * size_ / kUsualSize;
        const Rect area{corner_.x, corner_.y, text + 66.0, height()};
        if (area.right() > end_) {
            return;
        }
        paintPanel(context_.canvas, {.area = area,
                                     .fill = notice.colour,
                                     .border = palette::kOutline,
                                     .radius = 6.0,
                                     .slanted = true});
        context_.icon(notice.sprite, {}, {area.left + 26.0, area.centre().y}, 0.9);
        context_.lettering.write(
            notice.text, {area.left + 48.0, area.centre().y},
            {Face::Display, size_, palette::kOutline, Align::Left, false, text});
        corner_.x = area.right() + 8.0;
    }

private:
    static constexpr double kUsualSize = 24.0;

    double height() const { return size_ + 12.0; }

    PaintContext& context_;
    /// It grows less than other text, because it stands in front of the course.
    double size_;
    Vec2 corner_;
    double end_;
};

void addDare(NoticeRow& row, const DareView& dare) {
    const std::string sprite = "badge-" + std::string{nameOf(dare.badge)};
    if (!dare.lead) {
        row.add({dare.rule, colourOf(dare.badge), sprite});
        return;
    }
    const Text seconds{Caption{}.decimal(std::abs(dare.lead->count()), 1).text()};
    row.add(
        *dare.lead >= 0s
            ? Notice{tr("{seconds} s ahead", {{"seconds", seconds}}), palette::kLime, sprite}
            : Notice{tr("{seconds} s behind", {{"seconds", seconds}}), palette::kOrange, sprite},
        150.0);
}

}  // namespace

void Notices::react(const Event& event, Seconds now) {
    missions_.react(event);
    if (auto notice = noticeOf(event)) {
        passing_.push_back({.notice = std::move(*notice)});
        passing_.back().began.mark(now);
    }
}

void Notices::paint(PaintContext& context, const HudView& hud, const Rect& ribbon) {
    std::erase_if(passing_, [&](const Passing& passing) {
        return passing.began.progress(context.now, kNoticeTime) >= 1.0;
    });
    if (hud.ribbon.mood == Mood::GameOver) {
        return;
    }
    missions_.paint(context, hud);
    NoticeRow row{context, ribbon};
    if (hud.rush && !hud.rush->begun) {
        row.add({tr("RUSH! Get ready"), mix(palette::kGold, palette::kPink, throb(context, 0.5s)),
                 "icon-flame"});
    }
    if (hud.dare) {
        addDare(row, *hud.dare);
    }
    for (const Passing& passing : passing_) {
        row.add(passing.notice);
    }
}

}  // namespace qd::render
