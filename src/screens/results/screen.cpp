#include "screens/results/screen.hpp"

#include <utility>

#include "game/modes/spec.hpp"
#include "screens/charts/keys.hpp"
#include "screens/results/cards.hpp"
#include "screens/results/poster.hpp"
#include "screens/results/run_chart.hpp"
#include "screens/start_mode.hpp"
#include "typing/adaptation/practice.hpp"

namespace qd::screens::results {
namespace {

// Fingers run on for a moment after a run ends.
constexpr Seconds kDeafAfterRun = 700ms;

// Below this share of the target, the next key is a long way off.
constexpr double kFarFromTarget = 0.5;

Text headlineFor(const history::PlayedRun& run) {
    switch (run.result.ending) {
        case run::Ending::OutOfLives:
            return tr("Game over");
        case run::Ending::Bell:
            return tr("Time up!");
        case run::Ending::FinishLine:
            return game::specOf(run.contest.mode).teaches && !run.practice ? tr("Lesson clear!")
                                                                           : tr("Finished!");
        case run::Ending::Unfinished:
            break;
    }
    return tr("Run over");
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
                  .advice = adviceFor(report)};
    if (history::isTyping(result)) {
        poster.rank = game::rankOf(result.summary.figures, report.usualSpeed);
    }
    poster.cheers = poster.rank > game::Rank::C || isNewBestSpeed(report);
    return poster;
}

std::vector<ui::KeyHint> hintsAfter(const history::PlayedRun& run) {
    const Text again = run.practice ? tr("Play on") : tr("Retry");
    return {{Command::Enter, game::specOf(run.contest.mode).teaches ? tr("Next lesson") : again},
            {Command::Tab,
             run.result.missedWords.empty() ? tr("Practise slow keys") : tr("Practise misses")},
            {Command::Escape, tr("Menu")}};
}

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, game::RunRequest request, game::RunReport report)
        : context_{context},
          request_{std::move(request)},
          report_{std::move(report)},
          poster_{posterFor(report_, context)} {
        request_.practiceWords.clear();
        makeCards();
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
        const Stroke& stroke = input.stroke;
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
        } else {
            scroll_.handle(stroke);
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
                poster_.advice = tr("This run is not saved.");
            }
        }
    }

    ui::Node view() override {
        const double arrival =
            context_.settings.reducedMotion ? 1.0 : smoothStep(0.3 + age_ / kDeafAfterRun);
        std::vector<ui::KeyHint> hints = hintsAfter(report_.run);
        if (scroll_.overflows()) {
            hints.push_back({Command::Up, tr("More")});
        }
        ui::Node keys = ui::keyHints(hints);
        keys.hidden = age_ < kDeafAfterRun;
        return ui::row({.gap = 20.0}, poster_.view(arrival),
                       ui::column({.grow = 1.0, .padding = {28.0, 19.0}, .gap = 16.0},
                                  ui::scrolling(scroll_, {.grow = 1.0, .gap = 14.0},
                                                figureCards(report_, arrival), cards_),
                                  std::move(keys)));
    }

    void describe(Scene& scene) const override {
        scene.widgets.emplace_back(Wash{palette::kPanel, palette::kPanel});
        poster_.describeScenery(scene.widgets, context_.windowSize);
    }

private:
    /// Once, because a long run's take a while to work out.
    void makeCards() {
        const history::PlayedRun& run = report_.run;
        const Wpm target = context_.settings.lessonTarget;
        celebrates_ = isNewBestSpeed(report_) || poster_.isBestScore;
        ui::Node side = missedWords(run.result);
        if (const auto& before = report_.lessonBefore) {
            const typing::Lesson now = context_.trainer.lesson(context_.settings);
            celebrates_ = celebrates_ || now.unlocked.size() > before->unlocked.size();
            if (now.speed && *now.speed < target * kFarFromTarget) {
                poster_.advice = tr("Options has easier lesson targets.");
            }
            side = lessonProgress(*before, now, target);
        }
        cards_ = {ui::wrap({.gap = ui::kCardGap}, runChart(run.result), std::move(side)),
                  ui::wrap({.grow = 1.0, .gap = ui::kCardGap},
                           charts::heatMap({.width = ui::scaled(420.0), .grow = 520.0},
                                           context_.layout(), run.samples),
                           charts::slowestKeys(kSideCard, run.samples))};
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
    ui::Nodes cards_;
    ui::Scroll scroll_;
    Seconds age_{};
    bool celebrates_ = false;
    bool saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, game::RunRequest request, game::RunReport report) {
    return std::make_unique<ResultsScreen>(context, std::move(request), std::move(report));
}

}  // namespace qd::screens::results
