#include "screens/prism/screen.hpp"

#include <algorithm>
#include <utility>

#include "content/puzzles.hpp"
#include "screens/prism/board.hpp"
#include "screens/prism/cavern.hpp"
#include "screens/prism/coach.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::prism {
namespace {

/// How long a run's stage shows its ending.
constexpr Seconds kFarewell = 2s;

/// It stands above the buttons, or in the side column if large text leaves no room there.
ui::Node turnHint() {
    return ui::keyHints({{Command::Tab, tr("Turn")}});
}

class PrismScreen final : public Screen {
public:
    PrismScreen(Context& context, Visit visit, const TypedLanguage& language)
        : context_{context}, visit_{std::move(visit)}, table_{visit_.puzzle, language} {}

    std::string_view name() const override { return "prism"; }
    Activity activity() const override { return Activity::Playing; }
    std::string_view music() const override { return "prism"; }
    void handle(const Input& input) override;
    void update() override;
    ui::Node view() override;
    void describe(Scene& scene) const override {
        describeCavern(scene.widgets, context_.windowSize, time());
    }
    std::optional<Stroke> suggestion() const override;

private:
    bool isOver() const;
    bool isWon() const { return table_.stage().phase() == puzzle::StagePhase::Won; }
    Seconds time() const { return context_.settings.reducedMotion ? 0s : time_; }
    ui::Node side();
    ui::Node button(const puzzle::Order& order, double size, Text meaning, Colour border);
    ui::Node verdict() const;
    void announcePrompts();
    void leave();

    Context& context_;
    Visit visit_;
    Table table_;
    /// From the last layout.
    Rect board_;
    ui::Scroll sideScroll_;
    Text lastRemark_;
    std::vector<std::string> prompts_;
    Seconds time_{};
};

void PrismScreen::handle(const Input& input) {
    const Stroke& stroke = input.stroke;
    const bool goesOn = isOver() && isKey(stroke, Command::Enter);
    if (goesOn && !visit_.isTimed && table_.stage().phase() == puzzle::StagePhase::Lost) {
        context_.events.emplace_back(Chime::MenuChoose);
        table_ = Table{visit_.puzzle, table_.reader().language()};
    } else if (goesOn || isKey(stroke, Command::Escape)) {
        context_.events.emplace_back(Chime::MenuBack);
        leave();
    } else if (!sideScroll_.handle(stroke)) {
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
    if (visit_.isTimed && isOver() && stage.fired()->sinceEnd() >= kFarewell) {
        leave();
    }
}

ui::Node PrismScreen::view() {
    const auto draw = [this](ui::Page& page, Rect tray) {
        table_.place(board_, tray, page.scale());
        describeTable(page, table_, time(), context_.settings.reducedMotion);
    };
    ui::Node controls =
        ui::row({.gap = 14.0}, ui::picture({.height = {130.0}, .grow = 1.0}, draw),
                ui::column({.width = {196.0, 30.0}, .gap = 6.0},
                           ui::when(!context_.typeface.isLarge(), turnHint()),
                           button(puzzle::TakeBack{}, 24.0, tr("TO THE TRAY"), palette::kEdge),
                           button(puzzle::FireBeam{}, 30.0, tr("THE BEAM"), palette::kSky)));
    controls.children.back().hidden = isOver();
    return ui::row({.padding = {24.0, 24.0}, .gap = 32.0}, side(),
                   ui::column({.grow = 1.0, .gap = 19.0},
                              ui::picture({.grow = 1.0, .padding = {12.0, 6.0}},
                                          [this](ui::Page& /*page*/, Rect area) { board_ = area; }),
                              ui::stack({}, std::move(controls), ui::when(isOver(), verdict()))));
}

ui::Node PrismScreen::side() {
    ui::Node tries = ui::row({.padding = {20.0, 7.0},
                              .gap = 7.0,
                              .fill = palette::kPanel,
                              .border = palette::kEdge,
                              .radius = 22.0},
                             ui::text(tr("TRIES"), ui::kCaption, {.padding = {4.0, 0.0}}));
    for (int index = 0; index < puzzle::kPrismTries; ++index) {
        tries.add(ui::icon(index < table_.stage().triesLeft() ? "icon-star" : "icon-cross", 0.9));
    }
    const Remark remark = remarkOn(table_);
    const auto tail = [colour = remark.colour](ui::Page& page, Rect area) {
        const Vec2 root{area.right() - 104.0, area.top - 1.0};
        page.widgets.emplace_back(
            Polygon{{root, root + Vec2{36.0, 0.0}, {root.x + 4.0, area.bottom()}}, colour, colour});
    };
    ui::Node above = ui::scrolling(
        sideScroll_, {.grow = 1.0, .gap = 10.0},
        ui::text(tr(Message{toUtf8(table_.stage().level().name)}), {.size = 50.0,
                                                                    .face = Face::Display,
                                                                    .align = Align::Centre,
                                                                    .outlined = true,
                                                                    .oneLine = true}),
        ui::banner(visit_.caption, 24.0, palette::kGold),
        ui::row({.along = ui::Placing::Centre}, std::move(tries)),
        ui::when(context_.typeface.isLarge() && !isOver(), turnHint()),
        ui::column({.grow = 1.0, .along = ui::Placing::End},
                   ui::column({.padding = {18.0, 16.0},
                               .gap = 8.0,
                               .fill = palette::kPanel,
                               .border = remark.colour,
                               .radius = 18.0},
                              ui::text(remark.title, {context_.typeface.isLarge() ? 23.0 : 30.0,
                                                      remark.colour, Face::Display}),
                              ui::text(remark.body, {.size = 21.0})),
                   ui::picture({.height = {24.0}}, tail)));
    if (std::exchange(lastRemark_, remark.body) != remark.body) {
        sideScroll_.reveal(above.children.size() - 1);
    }
    ui::Node hints =
        ui::keyHints({{Command::Escape, visit_.isTimed ? tr("Back to the run") : tr("Leave")}},
                     {.padding = {20.0, 0.0}});
    hints.hidden = isOver();
    return sideColumn(std::move(above), isWon(), std::move(hints));
}

ui::Node PrismScreen::button(const puzzle::Order& order, double size, Text meaning, Colour border) {
    // The board needs the room more.
    meaning = context_.typeface.isLarge() ? Text{} : meaning;
    return ui::clickable(
        ui::wrap({.grow = 1.0,
                  .padding = {14.0, 6.0},
                  .gap = 2.0,
                  .across = ui::Placing::Centre,
                  .fill = palette::kPanel,
                  .border = border},
                 orderWord(table_, order, size),
                 ui::text(std::move(meaning), {16.0, palette::kMuted, Face::Label, Align::Right},
                          {.grow = 1.0})),
        [this, order] { table_.give(order, context_.events); });
}

ui::Node PrismScreen::verdict() const {
    const Colour colour = isWon() ? palette::kLime : palette::kError;
    std::vector<ui::KeyHint> hints{{Command::Enter, tr("Carry on")}};
    if (!visit_.isTimed && !isWon()) {
        hints = {{Command::Enter, tr("Try again")}, {Command::Escape, tr("Leave")}};
    }
    return ui::wrap(
        {.padding = {30.0, 14.0},
         .gap = 12.0,
         .across = ui::Placing::Centre,
         .fill = palette::kPanel,
         .border = colour},
        ui::column(
            {.grow = 1.0},
            ui::text(isWon() ? tr("STAGE CLEAR!") : tr("OUT OF TRIES"),
                     {.size = 60.0, .colour = colour, .face = Face::Display, .oneLine = true}),
            ui::when(isWon() && visit_.isTimed,
                     ui::text(tr(visit_.prize), {.colour = palette::kGold}))),
        ui::keyHints(hints));
}

std::optional<Stroke> PrismScreen::suggestion() const {
    if (table_.stage().phase() == puzzle::StagePhase::Arranging) {
        return table_.reader().keyTowards(table_.stage().advice());
    }
    if (isOver() && !visit_.isTimed && table_.stage().fired()->sinceEnd() >= kFarewell) {
        return Command::Enter;
    }
    return std::nullopt;
}

bool PrismScreen::isOver() const {
    return table_.stage().phase() == puzzle::StagePhase::Won ||
           table_.stage().phase() == puzzle::StagePhase::Lost;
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

}  // namespace

std::unique_ptr<Screen> openLevel(Context& context, Visit visit, const TypedLanguage& language) {
    return std::make_unique<PrismScreen>(context, std::move(visit), language);
}

std::unique_ptr<Screen> openStage(Context& context, std::function<void(bool won)> onDone,
                                  const TypedLanguage& language) {
    const auto shelf = content::loadPuzzles(context.folders.assets / "puzzles");
    const auto& solved = context.trainer.history().profile().solvedLevels;
    const auto fresh = std::ranges::find_if(
        shelf, [&](const content::PuzzleFile& each) { return !solved.contains(each.id); });
    // Someone who has solved them all gets one from the harder half.
    const content::PuzzleFile& chosen =
        fresh != shelf.end() ? *fresh
                             : context.seeds.pick(std::span{shelf}.subspan(shelf.size() / 2));
    return openLevel(
        context, {chosen.puzzle, tr("Prism stage"), chosen.id, true, std::move(onDone)}, language);
}

std::unique_ptr<Screen> openDoor(Context& context, std::function<void(bool won)> onDone,
                                 const TypedLanguage& language) {
    const auto shelf = content::loadPuzzles(context.folders.assets / "puzzles");
    // The first level teaches, so it is for those who have yet to solve it.
    const bool isTaught = context.trainer.history().profile().solvedLevels.contains(shelf.at(0).id);
    const content::PuzzleFile& chosen = shelf.at(isTaught && shelf.size() > 1 ? 1 : 0);
    return openLevel(context,
                     {chosen.puzzle, tr("Prism door"), chosen.id, true, std::move(onDone),
                      message("The vault is open!")},
                     language);
}

}  // namespace qd::screens::prism
