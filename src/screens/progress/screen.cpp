#include "screens/progress/screen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "game/trainer.hpp"
#include "screens/charts/chart.hpp"
#include "screens/charts/keys.hpp"
#include "screens/context.hpp"
#include "screens/progress/trends.hpp"
#include "ui/menu.hpp"
#include "ui/notice.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

constexpr Rect kSpeedTrendCard{48.0, 108.0, 680.0, 244.0};
constexpr Rect kAccuracyTrendCard{744.0, 108.0, 488.0, 244.0};
constexpr Rect kRecordsCard{48.0, 368.0, 432.0, 274.0};
constexpr Rect kProfileHeatCard{496.0, 368.0, 468.0, 274.0};
constexpr Rect kProfileSlowCard{980.0, 368.0, 252.0, 274.0};
constexpr std::size_t kRecordsShown = 5;
constexpr double kRecordRowHeight = 44.0;

history::DayTotals totalsOf(const history::Profile& profile) {
    history::DayTotals sum;
    for (const auto& [day, totals] : profile.days) {
        sum += totals;
    }
    return sum;
}

Text remarkOn(const history::History& history) {
    const history::DayTotals sum = totalsOf(history.profile());
    if (sum.runs == 0) {
        return toText(history.profileName() + " · no runs yet");
    }
    const long minutes = std::lround(std::ceil(sum.typing / 1min));
    const std::string hours = minutes < 60 ? "" : fmt::format("{} h ", minutes / 60);
    return toText(fmt::format("{} · {} run{} · {}{} min of typing", history.profileName(), sum.runs,
                              sum.runs == 1 ? "" : "s", hours, minutes % 60));
}

void describeRecord(Widgets& widgets, double top, const history::Contest& contest,
                    const history::Record& record) {
    const double left = kRecordsCard.left + ui::kCardPadding;
    const double right = kRecordsCard.right() - ui::kCardPadding;
    Text title = toText(nameOf(contest.mode));
    title.front() = upperCase(title.front());
    if (contest.length > 0s) {
        title += toText(fmt::format(" {} s", contest.length.count()));
    }
    widgets.emplace_back(Line{
        .points = {{left, top}, {right, top}}, .colour = palette::kEdge.faded(0.45), .width = 1.0});
    widgets.emplace_back(Label{.text = title, .place = {left, top + 14.0}});
    Label detail = captionAt({left, top + 33.0},
                             fmt::format("{} · {}", contest.words, nameOf(contest.difficulty)));
    detail.maxWidth = 190.0;
    widgets.emplace_back(detail);
    const double middle = top + kRecordRowHeight / 2.0;
    widgets.emplace_back(Label{.text = toText(fmt::format("{:.0f}", record.wpm.value)),
                               .place = {right - 110.0, middle},
                               .size = 28.0,
                               .colour = palette::kGold,
                               .face = Face::Display,
                               .align = Align::Right});
    widgets.emplace_back(Label{.text = toText(std::to_string(record.score.value)),
                               .place = {right, middle},
                               .size = 18.0,
                               .face = Face::Mono,
                               .align = Align::Right,
                               .maxWidth = 96.0});
}

class ProgressScreen final : public Screen {
public:
    explicit ProgressScreen(Context& context)
        : context_{context}, profile_{context.trainer.history().profile()} {
        if (totalsOf(profile_).runs > std::ssize(profile_.recent) && profile_.days.size() > 1) {
            span_ = TrendSpan::AllDays;
        }
        if (const auto trouble = context.trainer.history().trouble()) {
            context.notice.show(*trouble);
        }
        layOut();
    }

    std::string_view name() const override { return "progress"; }

    void handle(const Input& input) override {
        const Stroke stroke = hints().translate(input.stroke);
        const auto* pointer = std::get_if<Pointer>(&stroke);
        const auto wheels = [pointer](Gesture way) {
            return pointer != nullptr && pointer->gesture == way;
        };
        if (isKey(stroke, Command::Escape)) {
            context_.events.emplace_back(Chime::MenuBack);
            context_.screens.pop();
            return;
        }
        if (isKey(stroke, Command::Tab)) {
            span_ = span_ == TrendSpan::AllDays ? TrendSpan::RecentRuns : TrendSpan::AllDays;
        } else if ((isKey(stroke, Command::Up) || wheels(Gesture::WheelUp)) && firstRecord_ > 0) {
            --firstRecord_;
        } else if ((isKey(stroke, Command::Down) || wheels(Gesture::WheelDown)) &&
                   firstRecord_ + kRecordsShown < profile_.records.size()) {
            ++firstRecord_;
        } else {
            return;
        }
        context_.events.emplace_back(Chime::MenuMove);
        layOut();
    }

    void describe(Scene& scene) const override {
        scene.widgets.insert(scene.widgets.end(), page_.begin(), page_.end());
    }

private:
    ui::KeyHints hints() const {
        std::vector<ui::KeyHint> offered{{Command::Escape, U"Back"}};
        if (!profile_.recent.empty()) {
            offered.push_back(
                {Command::Tab, span_ == TrendSpan::AllDays ? U"Recent runs" : U"Day by day"});
        }
        if (profile_.records.size() > kRecordsShown) {
            offered.push_back({Command::Up, U"More records"});
        }
        return ui::KeyHints{offered};
    }

    void layOut() {
        page_.clear();
        ui::describePage(page_, U"Progress", remarkOn(context_.trainer.history()));
        describeTrends(page_, kSpeedTrendCard, kAccuracyTrendCard, profile_, span_);
        layOutRecords();
        describeHeatMap(page_, kProfileHeatCard, context_.layout(), profile_.skills);
        describeSlowest(page_, kProfileSlowCard, profile_.skills);
        hints().describe(page_);
    }

    void layOutRecords() {
        ui::describeCard(page_, kRecordsCard, U"Records");
        if (profile_.records.empty()) {
            describeEmptyCard(page_, kRecordsCard, "Finish a run to set one");
            return;
        }
        describeCardTag(page_, kRecordsCard, "SCORE", palette::kMuted);
        page_.emplace_back(captionAt({kRecordsCard.right() - 128.0, kRecordsCard.top + 24.0}, "WPM",
                                     Align::Right));
        auto record = std::next(profile_.records.begin(), static_cast<long>(firstRecord_));
        for (std::size_t row = 0; row < kRecordsShown && record != profile_.records.end();
             ++row, ++record) {
            describeRecord(page_,
                           kRecordsCard.top + 44.0 + static_cast<double>(row) * kRecordRowHeight,
                           record->first, record->second);
        }
    }

    Context& context_;
    const history::Profile& profile_;
    TrendSpan span_ = TrendSpan::RecentRuns;
    std::size_t firstRecord_{};
    Widgets page_;
};

}  // namespace

std::unique_ptr<Screen> makeProgressScreen(Context& context) {
    return std::make_unique<ProgressScreen>(context);
}

}  // namespace qd::screens
