#include "screens/prism/screen.hpp"

#include <algorithm>
#include <utility>

#include "content/puzzles.hpp"
#include "game/trainer.hpp"
#include "screens/prism/cavern.hpp"
#include "screens/prism/view.hpp"
#include "ui/menu.hpp"

namespace qd::screens {
namespace {

/// How long a run's stage shows its ending.
constexpr Seconds kPrismFarewell = 2s;

PrismVisit visitFromRun(Context& context, std::function<void(bool won)> onDone) {
    const auto shelf = content::loadPuzzles(context.folders.assets / "puzzles");
    const auto& solved = context.trainer.history().profile().solvedLevels;
    const auto fresh = std::ranges::find_if(
        shelf, [&](const content::PuzzleFile& each) { return !solved.contains(each.id); });
    // Someone who has solved them all gets one from the harder half.
    const content::PuzzleFile& chosen =
        fresh != shelf.end() ? *fresh
                             : context.seeds.pick(std::span{shelf}.subspan(shelf.size() / 2));
    return {.puzzle = chosen.puzzle,
            .caption = U"PRISM STAGE",
            .id = chosen.id,
            .isTimed = true,
            .onDone = std::move(onDone)};
}

}  // namespace

PrismScreen::PrismScreen(Context& context, PrismVisit visit, Script script)
    : context_{context}, visit_{std::move(visit)}, table_{visit_.puzzle, script} {}

PrismScreen::PrismScreen(Context& context, std::function<void(bool won)> onDone, Script script)
    : PrismScreen{context, visitFromRun(context, std::move(onDone)), script} {}

void PrismScreen::handle(const Input& input) {
    const Stroke stroke = hints().translate(input.stroke);
    const bool goesOn = isOver() && isKey(stroke, Command::Enter);
    if (goesOn && !visit_.isTimed && table_.stage().phase() == puzzle::StagePhase::Lost) {
        context_.events.emplace_back(Chime::MenuChoose);
        table_ = PrismTable{visit_.puzzle, table_.reader().script()};
    } else if (goesOn || isKey(stroke, Command::Escape)) {
        context_.events.emplace_back(Chime::MenuBack);
        leave();
    } else {
        table_.handle(stroke, context_.events);
    }
    announcePrompts();
}

void PrismScreen::update() {
    time_ += kTick;
    const puzzle::PrismStage& stage = table_.stage();
    const bool wasFiring = stage.phase() == puzzle::StagePhase::Firing;
    table_.step(context_.events);
    if (wasFiring && stage.phase() == puzzle::StagePhase::Won && visit_.id) {
        context_.trainer.history().markSolved(*visit_.id);
    }
    announcePrompts();
    if (visit_.isTimed && isOver() && stage.fired()->sinceEnd() >= kPrismFarewell) {
        leave();
    }
}

void PrismScreen::describe(Scene& scene) const {
    const bool reducedMotion = context_.settings.reducedMotion;
    const Seconds time = reducedMotion ? 0s : time_;
    describeCavern(scene.widgets, context_.windowSize, time);
    describePrismSide(scene.widgets, table_, visit_.caption);
    describePrismTable(scene.widgets, table_, time, reducedMotion);
    if (isOver()) {
        describeVerdict(scene.widgets);
    }
    hints().describe(scene.widgets);
}

std::optional<Stroke> PrismScreen::suggestion() const {
    if (table_.stage().phase() == puzzle::StagePhase::Arranging) {
        return table_.reader().keyTowards(table_.stage().advice());
    }
    if (isOver() && !visit_.isTimed && table_.stage().fired()->sinceEnd() >= kPrismFarewell) {
        return Command::Enter;
    }
    return std::nullopt;
}

bool PrismScreen::isOver() const {
    return table_.stage().phase() == puzzle::StagePhase::Won ||
           table_.stage().phase() == puzzle::StagePhase::Lost;
}

ui::KeyHints PrismScreen::hints() const {
    constexpr Vec2 kOnLedge{44.0, 684.0};
    if (!isOver()) {
        return ui::KeyHints{{{Command::Escape, visit_.isTimed ? U"Back to the run" : U"Leave"}},
                            kOnLedge};
    }
    if (visit_.isTimed || table_.stage().phase() == puzzle::StagePhase::Won) {
        return ui::KeyHints{{{Command::Enter, U"Carry on"}}, {1030.0, kPrismTray.centre().y}};
    }
    return ui::KeyHints{{{Command::Enter, U"Try again"}, {Command::Escape, U"Leave"}},
                        {880.0, kPrismTray.centre().y}};
}

void PrismScreen::describeVerdict(Widgets& widgets) const {
    const bool won = table_.stage().phase() == puzzle::StagePhase::Won;
    const Colour colour = won ? palette::kLime : palette::kError;
    Rect banner = kPrismTray;
    banner.width = kPrismFireButton.right() - banner.left;
    widgets.emplace_back(Panel{.area = banner, .fill = palette::kPanel, .border = colour});
    widgets.emplace_back(Label{.text = won ? U"STAGE CLEAR!" : U"OUT OF TRIES",
                               .place = {banner.left + 36.0, banner.centre().y},
                               .size = 64.0,
                               .colour = colour,
                               .face = Face::Display,
                               .maxWidth = 450.0});
}

void PrismScreen::announcePrompts() {
    std::vector<std::string> prompts;
    if (table_.stage().phase() == puzzle::StagePhase::Arranging) {
        prompts = table_.reader().prompts();
    }
    if (prompts != prompts_) {
        prompts_ = prompts;
        context_.events.emplace_back(PromptsChanged{std::move(prompts)});
    }
}

void PrismScreen::leave() {
    // A run announces its own.
    if (!visit_.isTimed && !prompts_.empty()) {
        context_.events.emplace_back(PromptsChanged{});
    }
    if (visit_.onDone) {
        visit_.onDone(table_.stage().phase() == puzzle::StagePhase::Won);
    }
    context_.screens.pop();
}

}  // namespace qd::screens
