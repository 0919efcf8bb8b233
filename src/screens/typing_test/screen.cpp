#include "screens/typing_test/screen.hpp"

#include "core/names.hpp"
#include "game/typing_test/names.hpp"
#include "game/typing_test/prepare.hpp"
#include "scene/lines_view.hpp"
#include "screens/play/screen.hpp"
#include "screens/typing_test/line.hpp"
#include "screens/typing_test/plain_view.hpp"
#include "screens/typing_test/starters.hpp"

namespace qd::screens::typing_test {
namespace {

std::unique_ptr<Screen> startWithFocus(Context& context, const game::RunRequest& request,
                                       Dial focus);

LineState lineStateFor(const Context& context, const game::RunRequest& request, Dial focus) {
    LineState state{choiceIn(context, request),
                    context.settings.errors == settings::ErrorRule::Free, focus};
    state.choice.plain = isPlainTest(context, request);
    return state;
}

/// Remembers it, and returns the request for its test.
game::RunRequest adoptLine(Context& context, const game::RunRequest& request, LineState state) {
    const auto errors = state.freeErrors ? settings::ErrorRule::Free : settings::ErrorRule::Stop;
    if (errors != context.settings.errors) {
        context.changeSetting("errors", nameOf(errors));
    }
    // What the `text` setting brings about is no choice of the line's.
    state.choice.plain = context.settings.textLook == settings::TextLook::Lines
                             ? request.test.plain
                             : state.choice.plain;
    rememberChoice(context, state.choice);
    return withChoice(context, game::nextTest(request), state.choice);
}

/// A run, with the line above it until its first key, and the keys that start another.
class TestScreen final : public Screen {
public:
    TestScreen(Context& context, const game::PreparedRun& run, Dial focus)
        : context_{context},
          request_{run.request},
          record_{run.report.recordBefore ? std::optional{run.report.recordBefore->wpm}
                                          : std::nullopt},
          play_{context, run},
          line_{context, lineStateFor(context, request_, focus), [this] { followLine(); }} {}

    std::string_view name() const override { return play_.name(); }
    void update() override { play_.update(); }
    Activity activity() const override { return play_.activity(); }
    std::string_view music() const override { return setup().quiet ? "" : play_.music(); }
    std::optional<Stroke> suggestion() const override { return play_.suggestion(); }
    std::optional<Seconds> bell() const override { return play_.bell(); }
    void close() override { play_.close(); }

    /// The options may have changed the rules meanwhile.
    void shown() override {
        const bool freeErrors = context_.settings.errors == settings::ErrorRule::Free;
        if (!hasBegun() && (freeErrors != setup().typing.freeErrors ||
                            isPlainTest(context_, request_) != setup().quiet)) {
            restart(request_);
        }
    }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        const bool isOver = play_.playing().phase() == run::Phase::Over;
        if (isKey(stroke, Command::Tab) && !isOver) {
            restart(game::nextTest(request_));
        } else if (isKey(stroke, Command::BackTab) && !isOver) {
            // Words that have only been looked at still make a fair test.
            if (hasBegun()) {
                restart(game::repeatedTest(request_, setup().seed));
            }
        } else if (!showsLine() || !line_.handle(stroke)) {
            play_.handle(input);
        }
    }

    ui::Node view() override {
        if (play_.isPaused()) {
            return play_.view();
        }
        return isPlain() ? plainPage() : stagePage();
    }

    void describe(Scene& scene) const override {
        if (!isPlain()) {
            play_.describe(scene);
        } else {
            play_.describePlain(scene, play_.isPaused() ? pausedFrame(context_, frame_) : frame_);
        }
    }

private:
    const run::RunSetup& setup() const { return play_.playing().state().setup; }
    bool hasBegun() const { return play_.playing().isTyping() || play_.playing().clock() > 0s; }
    bool showsLine() const { return !hasBegun() && !play_.isPaused(); }
    /// The collision overlay needs the stage.
    bool isPlain() const { return setup().quiet && !context_.settings.groundCollision; }

    void restart(const game::RunRequest& request) {
        // First, because if the words have gone, the test is still there to go on with.
        readWords(context_, request);
        play_.abandon();
        context_.screens.replace(startWithFocus(context_, request, line_.state().focus));
    }

    void followLine() {
        if (!line_.state().choice.plain &&
            context_.settings.textLook == settings::TextLook::Lines) {
            context_.changeSetting("text", nameOf(settings::TextLook::Ribbon));
        }
        restart(adoptLine(context_, request_, line_.state()));
    }

    static ui::Node quietHint(Text keys, Text meaning, std::optional<Command> key = {}) {
        ui::Node hint =
            ui::row({.gap = 7.0, .across = ui::Placing::Centre},
                    ui::text(std::move(keys), {15.0, palette::kWhite, Face::Mono},
                             {.padding = {6.0, 3.0}, .fill = palette::kCard, .radius = 5.0}),
                    ui::caption(std::move(meaning)), ui::space({.width = {8.0}}));
        hint.key = key;
        return hint;
    }

    std::optional<ui::Node> recordToBeat() const {
        if (!record_ || !showsLine() || request_.test.repeated) {
            return std::nullopt;
        }
        return ui::row(
            {.gap = 7.0, .across = ui::Placing::Centre}, ui::icon("icon-crown", 0.6),
            ui::caption(tr("Best {speed} wpm", {{"speed", ui::number(record_->value, 1)}}),
                        palette::kGold),
            ui::space({.width = {16.0}}));
    }

    ui::Node quietHints() const {
        return ui::wrap(
            {.gap = 6.0, .along = ui::Placing::Centre}, recordToBeat(),
            ui::when(showsLine(), quietHint(U"←→", tr("Choose"))),
            ui::when(showsLine(), quietHint(U"↑↓", tr("Change"))),
            quietHint(tr("Tab"), tr("New words"), Command::Tab),
            ui::when(!showsLine(), quietHint(tr("Shift+Tab"), tr("Same words"), Command::BackTab)),
            quietHint(tr("Esc"), tr("Menu"), Command::Escape));
    }

    Text remark() const {
        if (request_.test.repeated) {
            return tr("The same words again, so this is practice.");
        }
        return showsLine() ? line_.help() : Text{};
    }

    ui::Node plainPage() {
        const Text warning = play_.keyboardHint();
        ui::Node line = line_.view();
        line.hidden = !showsLine();
        // The text keeps its place as what is above and below it comes and goes.
        const ui::Node room = ui::space({.grow = 1.0});
        const bool isLarge = context_.typeface.isLarge();
        return ui::stack(
            {.padding = {24.0, isLarge ? 10.0 : 36.0}},
            ui::column({}, std::move(line), room, plainText(context_, play_, frame_), room,
                       ui::space({.height = {isLarge ? 0.0 : 50.0, 60.0}})),
            ui::column({.gap = 10.0, .along = ui::Placing::End},
                       ui::text(warning.empty() ? remark() : warning,
                                {16.0, warning.empty() ? palette::kMuted : palette::kOrange,
                                 Face::Label, Align::Centre}),
                       quietHints()));
    }

    ui::Node stagePage() {
        if (!showsLine()) {
            return {};
        }
        // In the sky, clear of the read-outs above and the runner below.
        return ui::column(
            {.padding = {context_.typeface.scale() > 1.0 ? 16.0 : 90.0, 162.0}},
            ui::column({.padding = {14.0, 12.0},
                        .gap = 8.0,
                        .fill = palette::kPanel,
                        .border = palette::kEdge},
                       line_.view(),
                       ui::text(remark(), {16.0, palette::kWhite, Face::Label, Align::Centre}),
                       quietHints()));
    }

    Context& context_;
    game::RunRequest request_;
    std::optional<Wpm> record_;
    play::PlayScreen play_;
    OptionLine line_;
    /// Where the last layout put the plain view's lines.
    LinesFrame frame_ = linesFrameIn({88.0, 0.0, 1104.0, 0.0}, 3, 30.0 * context_.typeface.scale());
};

std::unique_ptr<Screen> startWithFocus(Context& context, const game::RunRequest& request,
                                       Dial focus) {
    const auto list = readWords(context, request);
    return std::make_unique<TestScreen>(context, prepareRun(context, request, *list), focus);
}

}  // namespace

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    if (const auto choice = rememberedChoice(context)) {
        return start(context, withChoice(context, request, *choice));
    }
    return openStarters(context, [&context, request](const LineState& state) {
        context.screens.replace(start(context, adoptLine(context, request, state)));
    });
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    return isTest(request) ? startWithFocus(context, request, Dial::Measure)
                           : play::open(context, request);
}

Text status(Context& context) {
    const auto choice = rememberedChoice(context);
    if (choice && choice->measure == game::TestMeasure::Passage) {
        return tr("passage");
    }
    return choice ? sizeText(choice->kind(), choice->length) : Text{};
}

}  // namespace qd::screens::typing_test
