#include "screens/progress/screen.hpp"

#include <algorithm>
#include <cmath>

#include "game/start_run.hpp"
#include "screens/charts/keys.hpp"
#include "screens/progress/trends.hpp"
#include "screens/setting_words.hpp"
#include "screens/start_mode.hpp"
#include "typing/adaptation/practice.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::progress {
namespace {

history::DayTotals totalsOf(const history::Profile& profile) {
    history::DayTotals sum;
    for (const auto& [day, totals] : profile.days) {
        sum += totals;
    }
    return sum;
}

Text summaryOf(const history::History& history) {
    const history::DayTotals sum = totalsOf(history.profile());
    if (sum.runs == 0) {
        return tr("{name} · no runs yet", {{"name", history.profileName()}});
    }
    const long minutes = std::lround(std::ceil(sum.typing / 1min));
    const Text time = minutes < 60 ? tr("{minutes} min", {{"minutes", minutes}})
                                   : tr("{hours} h {minutes} min",
                                        {{"hours", minutes / 60}, {"minutes", minutes % 60}});
    return trPlural("{name} · {count} run · {time} of typing",
                    "{name} · {count} runs · {time} of typing", sum.runs,
                    {{"name", history.profileName()}, {"time", time}});
}

constexpr ui::Box kScoreColumn{.width = ui::scaled(116.0)};

ui::Node recordScores(const history::Record& record) {
    const auto best = record.scoreToBeat();
    const bool hasOld = record.oldScore > Points{};
    ui::Box box = kScoreColumn;
    box.along = ui::Placing::Centre;
    return ui::column(
        box,
        ui::when(
            best || !hasOld,
            ui::text(ui::points(record.score),
                     {.size = 18.0, .face = Face::Mono, .align = Align::Right, .oneLine = true})),
        ui::when(hasOld, ui::text(tr("old {points}", {{"points", ui::points(record.oldScore)}}),
                                  {16.0, palette::kMuted, Face::Label, Align::Right})));
}

history::Series seriesOfContest(const history::Contest& contest) {
    return {contest.mode, contest.words, contest.length};
}

ui::Node recordRow(const history::Contest& contest, const history::Record& record) {
    const history::Series series = seriesOfContest(contest);
    return ui::column(
        {.gap = 1.0},
        ui::space({.height = {1.0}, .fill = palette::kEdge.faded(0.45), .radius = 0.5}),
        ui::row({.gap = 8.0},
                ui::column({.grow = 1.0, .padding = {0.0, 1.0}}, ui::text(titleOf(series)),
                           ui::caption(detailOf(series) + U" · " +
                                       settingWord(nameOf(contest.difficulty)))),
                ui::text(ui::number(record.wpm.value), {28.0, palette::kGold, Face::Display}),
                recordScores(record)));
}

/// About half a minute of words that hold the profile's weakest keys. It leads on to Play.
game::RunRequest weakKeyDrill(Context& context) {
    game::RunRequest drill;
    const auto list = readWords(context, drill);
    const Wpm speed = context.trainer.history().profile().recentSpeed(list->name).value_or(Wpm{});
    drill.practiceWords = typing::practiceText(
        {}, context.skills(), list->entries, context.blocked()->in(list->language),
        context.seeds.split(),
        std::max(typing::kDrillsOfSlowKeys, static_cast<std::size_t>(speed.value / 2.0)));
    return drill;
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
    }

    std::string_view name() const override { return "progress"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (isKey(input.stroke, Command::Enter) && !context_.skills().empty()) {
            context_.screens.replace(startMode(context_, weakKeyDrill(context_)));
            context_.events.emplace_back(Chime::MenuChoose);
        } else if (isKey(input.stroke, Command::Tab)) {
            span_ = span_ == TrendSpan::AllDays ? TrendSpan::RecentRuns : TrendSpan::AllDays;
            context_.events.emplace_back(Chime::MenuMove);
        } else if (isKey(input.stroke, Command::Left) || isKey(input.stroke, Command::Right)) {
            stepFilter(isKey(input.stroke, Command::Left) ? -1 : 1);
        } else if ((page_.overflows() ? page_ : records_).handle(input.stroke)) {
            context_.events.emplace_back(Chime::MenuMove);
        }
    }

    ui::Node view() override {
        std::vector<ui::KeyHint> hints{{Command::Escape, tr("Back")}};
        if (!context_.skills().empty()) {
            hints.insert(hints.begin(), ui::KeyHint{Command::Enter, tr("Practise slow keys")});
        }
        if (!profile_.recent.empty()) {
            hints.push_back(
                {Command::Tab, span_ == TrendSpan::AllDays ? tr("Recent runs") : tr("Day by day")});
        }
        if (filters_.size() > 1) {
            hints.push_back({Command::Left, tr("Which runs")});
        }
        if (page_.overflows() || records_.overflows()) {
            hints.push_back({Command::Up, page_.overflows() ? tr("More") : tr("More records")});
        }
        return ui::titledPage(
            tr("Progress"), summaryOf(context_.trainer.history()),
            ui::scrolling(page_, {.gap = 12.0}, ui::when(filters_.size() > 1, filterRow()),
                          trends(shown_, span_),
                          ui::wrap({.grow = 1.0, .gap = ui::kCardGap}, recordsCard(),
                                   charts::heatMap({.width = {140.0, 260.0}, .grow = 468.0},
                                                   context_.layout(), context_.skills()),
                                   charts::slowestKeys({.width = ui::scaled(230.0), .grow = 252.0},
                                                       context_.skills()))),
            hints);
    }

private:
    void stepFilter(int way) {
        filter_.step(way, filters_.size());
        shown_ = runsThrough(filters_[filter_.index()], profile_);
        page_.reveal(0);
    }

    ui::Node filterRow() {
        const RunFilter& filter = filters_[filter_.index()];
        const auto step = [this](int way) { stepFilter(way); };
        return ui::row(
            {.gap = 10.0}, ui::arrow(-1, palette::kSky, step), ui::arrow(1, palette::kSky, step),
            ui::wrap({.grow = 1.0, .gap = 14.0, .across = ui::Placing::Centre},
                     ui::text(filter.name(), {22.0, palette::kSky}), ui::caption(filter.detail())));
    }

    ui::Node recordsCard() {
        constexpr ui::Box kBox{.width = ui::scaled(400.0), .grow = 432.0};
        ui::Node rows = ui::scrolling(records_, {.height = ui::scaled(88.0)});
        for (const auto& [contest, record] : profile_.records) {
            if (filters_[filter_.index()].admits(seriesOfContest(contest))) {
                rows.add(recordRow(contest, record));
            }
        }
        if (rows.children.empty()) {
            return ui::card(kBox, tr("Records"), {}, ui::emptyNote(tr("Finish a run to set one")));
        }
        return ui::card(
            kBox, tr("Records"),
            ui::row({.gap = 8.0}, ui::caption(tr("WPM")),
                    ui::text(tr("SCORE"), {16.0, palette::kMuted, Face::Label, Align::Right},
                             kScoreColumn),
                    ui::when(records_.overflows(), ui::space({.width = {6.0}}))),
            std::move(rows));
    }

    Context& context_;
    const history::Profile& profile_;
    std::vector<RunFilter> filters_ = filtersFor(profile_);
    ui::Focus filter_{context_.events};
    ShownRuns shown_ = runsThrough({}, profile_);
    TrendSpan span_ = TrendSpan::RecentRuns;
    ui::Scroll page_;
    ui::Scroll records_;
};

}  // namespace

std::unique_ptr<Screen> open(Context& context) {
    return std::make_unique<ProgressScreen>(context);
}

}  // namespace qd::screens::progress
