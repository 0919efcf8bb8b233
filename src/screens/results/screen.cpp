#include "screens/results/screen.hpp"

#include <utility>

#include "game/modes/spec.hpp"
#include "game/typing_test/prepare.hpp"
#include "screens/charts/keys.hpp"
#include "screens/map/screen.hpp"
#include "screens/results/act_results.hpp"
#include "screens/results/cards.hpp"
#include "screens/results/daily.hpp"
#include "screens/results/poster.hpp"
#include "screens/results/run_chart.hpp"
#include "screens/results/score.hpp"
#include "screens/results/test_cards.hpp"
#include "screens/results/winnings.hpp"
#include "screens/results/wording.hpp"
#include "screens/start_mode.hpp"
#include "typing/adaptation/practice.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::results {
namespace {

// Fingers run on for a moment after a run ends.
constexpr Seconds kDeafAfterRun = 700ms;
/// Where Tab plays again.
constexpr char32_t kPractiseKey = U'P';

/// Where one run follows another for a record, Tab starts the next, and a letter practises.
bool tabPlaysAgain(const history::PlayedRun& run) {
    return game::hasTests(run.contest.mode) || game::specOf(run.contest.mode).rules.paceRises;
}

/// Such a run's results open on its score, and have the keys on a second page.
bool isPlayedForScore(const history::PlayedRun& run) {
    return game::specOf(run.contest.mode).rules.paceRises && !run.practice;
}

class ResultsScreen final : public Screen {
public:
    ResultsScreen(Context& context, game::RunRequest request, game::RunReport report)
        : context_{context},
          request_{std::move(request)},
          report_{std::move(report)},
          poster_{posterFor(report_, context)} {
        request_.practiceWords.clear();
        if (isTest_ && request_.test.repeated) {
            poster_.advice = tr("The same words again set no record.");
        }
        makeCards();
        if (report_.won.act) {
            act_.emplace(context, request_, report_, *report_.won.act);
        } else {
            winnings_ = winningsNote(report_);
            celebrates_ = celebrates_ || !report_.won.unlocks.empty();
        }
    }

    std::string_view name() const override { return "results"; }
    std::string_view music() const override { return "results"; }
    Activity activity() const override {
        const bool moves = age_ < kDeafAfterRun || (act_ && act_->isArriving());
        return moves || !saved_ ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        const auto* typed = std::get_if<Typed>(&stroke);
        // A letter among others is late typing, which must not cost what the clipboard holds.
        const bool standsAlone =
            typed != nullptr && age_ - std::exchange(lastLetter_, age_) >= kDeafAfterRun;
        // No finger runs on to Tab, so a test's need not wait.
        if (isTest_ && (isKey(stroke, Command::Tab) || isKey(stroke, Command::BackTab))) {
            play(isKey(stroke, Command::Tab) ? nextTest(request_)
                                             : repeatedTest(request_, report_.run.seed));
            return;
        }
        if (age_ < kDeafAfterRun) {
            return;
        }
        if (act_ && act_->handle(stroke)) {
            return;
        }
        if (standsAlone && ui::isShortcut(typed->character, kCopyKey)) {
            copyLine();
        } else if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            turnPage();
        } else if (isKey(stroke, Command::Enter) ||
                   (tabPlaysAgain_ && isKey(stroke, Command::Tab))) {
            play(request_.test.repeated ? nextTest(request_) : request_);
        } else if (isKey(stroke, Command::Tab) ||
                   (tabPlaysAgain_ && standsAlone &&
                    ui::isShortcut(typed->character, kPractiseKey))) {
            practise();
        } else if (isKey(stroke, Command::Escape)) {
            context_.events.emplace_back(Chime::MenuBack);
            map::leaveRun(context_, request_);
        } else {
            scroll_.handle(stroke);
        }
    }

    void update() override {
        if (age_ < kDeafAfterRun && age_ + kTick >= kDeafAfterRun && celebrates_) {
            context_.events.emplace_back(Chime::Record);
        }
        age_ += kTick;
        if (act_) {
            act_->update();
        }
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
        ui::Node keys = hints();
        // A test has too many keys to name the scroll bar's as well.
        if (scroll_.overflows() && !isTest_) {
            keys.add(ui::keyHints({{Command::Up, tr("More")}}).children);
        }
        if (hasTwoPages()) {
            keys.add(ui::clickable(ui::keyHints({{Command::Left, otherPageName()}}),
                                   [this] { turnPage(); }));
        }
        poster_.speed = act_ && onFirstPage_ ? act_->speedLine() : Text{};
        keys.hidden = age_ < kDeafAfterRun;
        return ui::row({.gap = 20.0},
                       poster_.view(arrival, hasRoomOnPoster() ? winnings_ : std::nullopt),
                       ui::column({.grow = 1.0, .padding = {28.0, 19.0}, .gap = 16.0},
                                  ui::scrolling(scroll_, {.grow = 1.0, .gap = 14.0}, page(arrival)),
                                  std::move(keys)));
    }

    void describe(Scene& scene) const override {
        scene.widgets.emplace_back(Wash{palette::kPanel, palette::kPanel});
        poster_.describeScenery(scene.widgets, context_.windowSize);
    }

private:
    bool hasRoomOnPoster() const { return context_.typeface.scale() <= 1.0; }
    bool hasTwoPages() const { return isTest_ || report_.won.act || isPlayedForScore(report_.run); }

    ui::Node hints() {
        const history::PlayedRun& run = report_.run;
        if (act_) {
            return ui::keyHints(act_->hints());
        }
        const ui::KeyHint again{Command::Enter, againLabel(run)};
        const ui::KeyHint leave{Command::Escape,
                                map::hasLevel(context_, request_) ? tr("Map") : tr("Menu")};
        if (!tabPlaysAgain_) {
            return ui::keyHints({again, {Command::Tab, practiceLabel(run)}, leave});
        }
        ui::Node keys =
            isTest_ ? ui::keyHints({{Command::Tab, tr("Next")}, {Command::BackTab, tr("Repeat")}})
                    : ui::keyHints({again});
        keys.add(ui::clickable(
            ui::letterHint(kPractiseKey, isTest_ ? tr("Practise") : practiceLabel(run)),
            [this] { practise(); }));
        keys.add(ui::keyHints({leave}).children);
        keys.box.gap = isTest_ ? 0.0 : keys.box.gap;
        return keys;
    }

    Text otherPageName() const {
        if (act_) {
            return onFirstPage_ ? tr("Figures") : tr("Medals");
        }
        if (onFirstPage_) {
            return tr("Keys");
        }
        return isTest_ ? tr("Words") : tr("Score");
    }

    ui::Nodes page(double arrival) {
        if (act_ && onFirstPage_) {
            return act_->view();
        }
        return ui::column({}, figureCards(report_, arrival),
                          hasRoomOnPoster() ? std::nullopt : winnings_,
                          onFirstPage_ ? firstPage(arrival) : cards_)
            .children;
    }

    ui::Nodes firstPage(double arrival) { return isTest_ ? testCards_ : scorePage(arrival); }

    ui::Nodes scorePage(double arrival) {
        // A node only to gather the rows, of which one is optional.
        ui::Node page =
            ui::column({}, scoreCard(report_, arrival), handAndLastWord(report_.run.result));
        page.add(calendar_ ? ui::wrap({.gap = ui::kCardGap}, *calendar_,
                                      shareCard(line_, copied_, [this] { copyLine(); }))
                           : cards_.front());
        page.children.back().box.grow = 1.0;
        return std::move(page.children);
    }

    void turnPage() {
        if (hasTwoPages()) {
            onFirstPage_ = !onFirstPage_;
            scroll_.reveal(0);
            context_.events.emplace_back(Chime::MenuMove);
        }
    }

    void copyLine() {
        if (!line_.empty()) {
            copied_ = true;
            context_.events.emplace_back(CopyText{toUtf8(line_)});
            context_.events.emplace_back(Chime::MenuChoose);
        }
    }

    /// Once, because a long run's take a while to work out.
    void makeCards() {
        const history::PlayedRun& run = report_.run;
        celebrates_ = isNewBestSpeed(report_) || poster_.isBestScore;
        ui::Node side = missedWords(run.result);
        if (isTest_) {
            testCards_ = testCards(context_, request_, report_);
        }
        if (run.daily) {
            const history::Profile& profile = context_.trainer.history().profile();
            calendar_ = dailyCalendar(profile, run.day);
            line_ = lineToShare(profile, run.day);
        }
        cards_ = {ui::wrap({.gap = ui::kCardGap},
                           isTest_ ? testChart(run.result) : runChart(run.result), std::move(side)),
                  ui::wrap({.grow = 1.0, .gap = ui::kCardGap},
                           charts::heatMap({.width = ui::scaled(420.0), .grow = 520.0},
                                           context_.layout(), run.samples),
                           charts::slowestKeys(kSideCard, run.samples))};
    }

    void practise() {
        game::RunRequest drill = request_.test.repeated ? nextTest(request_) : request_;
        drill.practiceWords = typing::practiceText(
            report_.run.result.missedWords, report_.run.samples, report_.vocabulary->entries,
            *report_.vocabulary->blocked, context_.seeds.split());
        play(drill);
    }

    void play(const game::RunRequest& request) {
        context_.screens.replace(startMode(context_, request));
        context_.events.emplace_back(Chime::MenuChoose);
    }

    Context& context_;
    /// What was played before any practice.
    game::RunRequest request_;
    game::RunReport report_;
    bool isTest_ = isTest(request_);
    bool tabPlaysAgain_ = tabPlaysAgain(report_.run);
    Poster poster_;
    /// The chart's row, and then the keyboard's.
    ui::Nodes cards_;
    ui::Nodes testCards_;
    std::optional<ui::Node> calendar_;
    Text line_;
    std::optional<ui::Node> winnings_;
    std::optional<ActResults> act_;
    /// Of two: the score, the medals or a test's words, with the keys on the second.
    bool onFirstPage_ = hasTwoPages();
    bool copied_ = false;
    Seconds lastLetter_{};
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
