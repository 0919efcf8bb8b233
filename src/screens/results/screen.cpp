#include "screens/results/screen.hpp"

#include <fmt/format.h>

#include <utility>

#include "game/modes/spec.hpp"
#include "game/trainer.hpp"
#include "screens/charts/keys.hpp"
#include "screens/context.hpp"
#include "screens/results/cards.hpp"
#include "screens/results/poster.hpp"
#include "screens/start_mode.hpp"
#include "typing/adaptation/practice.hpp"
#include "ui/menu.hpp"
#include "ui/notice.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

// Fingers run on for a moment after a run ends.
constexpr Seconds kDeafAfterRun = 700ms;

// Below this share of the target, the next key is a long way off.
constexpr double kFarFromTarget = 0.5;

constexpr Rect kFiguresRow{464.0, 20.0, 788.0, 116.0};
constexpr Rect kRunChartCard{464.0, 150.0, 520.0, 208.0};
constexpr Rect kRunWordsCard{1000.0, 150.0, 252.0, 208.0};
constexpr Rect kRunHeatCard{464.0, 372.0, 520.0, 274.0};
constexpr Rect kRunSlowCard{1000.0, 372.0, 252.0, 274.0};

Text headlineFor(const history::PlayedRun& run) {
    switch (run.result.ending) {
        case run::Ending::OutOfLives:
            return U"Game over";
        case run::Ending::Bell:
            return U"Time up!";
        case run::Ending::FinishLine:
            return game::specOf(run.contest.mode).teaches && !run.practice ? U"Lesson clear!"
                                                                           : U"Finished!";
        case run::Ending::Unfinished:
            break;
    }
    return U"Run over";
}

Text subtitleFor(const game::RunReport& report, const game::Services& services) {
    const game::ModeSpec& mode = game::specOf(report.run.contest.mode);
    if (report.run.practice) {
        return tr("Practice");
    }
    return mode.subtitle != nullptr ? mode.subtitle(report, services) : tr(mode.label);
}

Poster posterFor(const game::RunReport& report, const game::Services& services) {
    const run::RunResult& result = report.run.result;
    Poster poster{.headline = headlineFor(report.run),
                  .subtitle = subtitleFor(report, services),
                  .emeralds = result.summary.emeralds,
                  .score = result.summary.score,
                  .isBestScore = isNewBestScore(report),
                  .advice = toText(adviceFor(report))};
    if (history::isTyping(result)) {
        poster.rank = game::rankOf(result.summary.figures, report.usualSpeed);
    }
    poster.cheers = poster.rank > game::Rank::C || isNewBestSpeed(report);
    return poster;
}

ui::KeyHints hintsAfter(const history::PlayedRun& run) {
    Text again = run.practice ? U"Play on" : U"Retry";
    if (game::specOf(run.contest.mode).teaches) {
        again = U"Next lesson";
    }
    return ui::KeyHints{{{Command::Enter, again},
                         {Command::Tab, run.result.missedWords.empty() ? U"Practise slow keys"
                                                                       : U"Practise misses"},
                         {Command::Escape, U"Menu"}},
                        {kFiguresRow.left, 682.0}};
}

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, game::RunRequest request, game::RunReport report)
        : context_{context},
          request_{std::move(request)},
          report_{std::move(report)},
          poster_{posterFor(report_, context)},
          hints_{hintsAfter(report_.run)} {
        request_.practiceWords.clear();
        layOutCards();
    }

    std::string_view name() const override { return "results"; }
    std::string_view music() const override { return "results"; }
    Activity activity() const override {
        return age_ < kDeafAfterRun || !saved_ ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        if (age_ < kDeafAfterRun) {
            return;
        }
        const Stroke stroke = hints_.translate(input.stroke);
        if (isKey(stroke, Command::Enter)) {
            play(request_);
        } else if (isKey(stroke, Command::Tab)) {
            game::RunRequest drill = request_;
            drill.practiceWords = typing::practiceText(
                report_.run.result.missedWords, report_.run.samples, report_.vocabulary->entries,
                *context_.blocked, context_.seeds.split());
            play(drill);
        } else if (isKey(stroke, Command::Escape)) {
            context_.events.emplace_back(Chime::MenuBack);
            context_.screens.backToTitle();
        }
    }

    void update() override {
        if (age_ < kDeafAfterRun && age_ + kTick >= kDeafAfterRun && celebrates_) {
            context_.events.emplace_back(Chime::Record);
        }
        age_ += kTick;
        const history::History& history = context_.trainer.history();
        if (!saved_ && !history.isSaving()) {
            saved_ = true;
            if (const auto trouble = history.trouble()) {
                context_.notice.show(*trouble);
                poster_.advice = U"This run is not saved.";
            }
        }
    }

    void describe(Scene& scene) const override {
        Widgets& widgets = scene.widgets;
        const double arrival =
            context_.settings.reducedMotion ? 1.0 : smoothStep(0.3 + age_ / kDeafAfterRun);
        widgets.emplace_back(Wash{palette::kPanel, palette::kPanel});
        describePoster(widgets, poster_, context_.windowSize, arrival);
        describeFigures(widgets, kFiguresRow, report_, arrival);
        widgets.insert(widgets.end(), cards_.begin(), cards_.end());
        if (age_ >= kDeafAfterRun) {
            hints_.describe(widgets);
        }
    }

private:
    void layOutCards() {
        const history::PlayedRun& run = report_.run;
        const settings::Settings& settings = context_.settings;
        celebrates_ = isNewBestSpeed(report_) || poster_.isBestScore;
        describeRunChart(cards_, kRunChartCard, run.result);
        if (const auto& before = report_.lessonBefore) {
            const typing::Lesson now = context_.trainer.lesson(settings);
            celebrates_ = celebrates_ || now.unlocked.size() > before->unlocked.size();
            if (now.speed && *now.speed < settings.lessonTarget * kFarFromTarget) {
                poster_.advice = U"Options has easier lesson targets.";
            }
            describeLessonProgress(cards_, kRunWordsCard, *before, now, settings.lessonTarget);
        } else {
            describeMissedWords(cards_, kRunWordsCard, run.result);
        }
        describeHeatMap(cards_, kRunHeatCard, context_.layout(), run.samples);
        describeSlowest(cards_, kRunSlowCard, run.samples);
    }

    void play(const game::RunRequest& request) {
        context_.screens.replace(startMode(context_, request));
        context_.events.emplace_back(Chime::MenuChoose);
    }

    Context& context_;
    /// What was played before any practice.
    game::RunRequest request_;
    game::RunReport report_;
    Poster poster_;
    ui::KeyHints hints_;
    Widgets cards_;
    Seconds age_{};
    bool celebrates_ = false;
    bool saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> makeResultsScreen(Context& context, game::RunRequest request,
                                          game::RunReport report) {
    return std::make_unique<ResultsScreen>(context, std::move(request), std::move(report));
}

}  // namespace qd::screens
