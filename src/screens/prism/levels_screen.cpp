#include "screens/prism/levels_screen.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/puzzles.hpp"
#include "screens/prism/cavern.hpp"
#include "screens/prism/pieces.hpp"
#include "screens/prism/screen.hpp"

namespace qd::screens::prism {
namespace {

Text titleOf(const puzzle::Level& level) {
    return tr(Message{toUtf8(level.name)});
}

ui::Node previewOf(const puzzle::Level& level, const Text& hint) {
    const auto draw = [&level](ui::Page& page, Rect area) {
        const Geometry geometry{level, {area.left, area.top, area.width, area.height - 80.0}};
        describeFloor(page.widgets, level, geometry);
        describeFixtures(page.widgets, level, geometry);
        describeEmerald(page.widgets,
                        geometry.centreOf(level.cellsOf(puzzle::Square::Emerald).front()),
                        geometry.cellSize());
        for (std::size_t index = 0; index < level.mirrors; ++index) {
            const double fromCentre =
                static_cast<double>(index) - static_cast<double>(level.mirrors - 1) / 2.0;
            describeMirror(page.widgets, index,
                           {.place = {area.centre().x + fromCentre * 52.0, area.bottom() - 30.0}},
                           36.0);
        }
    };
    return ui::column({.grow = 468.0,
                       .padding = {26.0, 22.0},
                       .gap = 20.0,
                       .fill = palette::kPanel,
                       .border = palette::kEdge},
                      ui::text(titleOf(level), {.size = 40.0,
                                                .colour = palette::kGold,
                                                .face = Face::Display,
                                                .align = Align::Centre,
                                                .oneLine = true}),
                      ui::picture({.height = {200.0}, .grow = 1.0}, draw),
                      ui::column({.height = ui::scaled(74.0)}, ui::emptyNote(hint)));
}

class LevelsScreen final : public Screen {
public:
    LevelsScreen(Context& context, TypedLanguage language)
        : context_{context},
          language_{std::move(language)},
          shelf_{content::loadPuzzles(context.folders.assets / "puzzles")} {
        listLevels();
        selectUnsolvedFrom(0);
    }

    std::string_view name() const override { return "levels"; }
    std::string_view music() const override { return "prism"; }
    std::optional<Stroke> suggestion() const override {
        if (solvedCount() == shelf_.size()) {
            return Command::Escape;
        }
        return isSolved(shelf_[menu_.selected()]) ? Command::Down : Command::Enter;
    }

    void shown() override { listLevels(); }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    void describe(Scene& scene) const override {
        describeCavern(scene.widgets, context_.windowSize, 0s);
    }

    ui::Node view() override {
        const auto emerald = [](ui::Page& page, Rect area) {
            describeEmerald(page.widgets, area.centre(), 110.0);
        };
        ui::Node heading = ui::column(
            {.grow = 1.0, .gap = 8.0}, ui::space({.height = {40.0}}), ui::banner(tr("Prism"), 88.0),
            ui::banner(
                tr("{solved} of {all} solved", {{"solved", solvedCount()}, {"all", shelf_.size()}}),
                28.0, palette::kGold),
            ui::picture({.grow = 1.0}, emerald));
        const ui::MenuHelp help = context_.menuHelp();
        return ui::row(
            {.padding = {24.0, 24.0}, .gap = 32.0},
            sideColumn(std::move(heading), solvedCount() == shelf_.size(), {}),
            ui::column({.grow = 1.0, .gap = 12.0},
                       ui::row({.grow = 1.0, .gap = ui::kCardGap},
                               ui::column({.grow = 400.0,
                                           .padding = {14.0, 14.0},
                                           .fill = palette::kPanel,
                                           .border = palette::kEdge},
                                          menu_.view(help)),
                               ui::when(help == ui::MenuHelp::Elsewhere,
                                        previewOf(shelf_[menu_.selected()].puzzle.level,
                                                  menu_.items().at(menu_.selected()).help))),
                       ui::keyHints({{Command::Enter, tr("Play")},
                                     {Command::Up, tr("Choose")},
                                     {Command::Escape, tr("Back")}},
                                    {.padding = {14.0, 9.0}, .fill = palette::kPanel})));
    }

private:
    bool isSolved(const content::PuzzleFile& level) const {
        return context_.trainer.history().profile().solvedLevels.contains(level.id);
    }

    std::size_t solvedCount() const {
        return static_cast<std::size_t>(std::ranges::count_if(
            shelf_, [this](const content::PuzzleFile& each) { return isSolved(each); }));
    }

    void listLevels() {
        std::vector<ui::MenuItem> items;
        items.reserve(shelf_.size());
        for (std::size_t index = 0; index < shelf_.size(); ++index) {
            items.push_back({.label = toText(fmt::format("{}. ", index + 1)) +
                                      titleOf(shelf_[index].puzzle.level),
                             .help = tr(Message{toUtf8(shelf_[index].puzzle.level.hint)}),
                             .icon = isSolved(shelf_[index]) ? "icon-check" : "emerald-socket",
                             .choose = [this, index] { play(index); }});
        }
        menu_.setItems(std::move(items));
    }

    void selectUnsolvedFrom(std::size_t start) {
        for (std::size_t step = 0; step < shelf_.size(); ++step) {
            if (const std::size_t index = (start + step) % shelf_.size();
                !isSolved(shelf_[index])) {
                menu_.select(index);
                return;
            }
        }
    }

    void play(std::size_t index) {
        const auto moveOn = [this, index](bool won) {
            if (won) {
                selectUnsolvedFrom(index);
            }
        };
        Visit visit{.puzzle = shelf_[index].puzzle,
                    .caption = tr("Level {number} of {all}",
                                  {{"number", index + 1}, {"all", shelf_.size()}}),
                    .id = shelf_[index].id,
                    .onDone = moveOn};
        context_.screens.push(openLevel(context_, std::move(visit), language_));
    }

    Context& context_;
    TypedLanguage language_;
    std::vector<content::PuzzleFile> shelf_;
    ui::Menu menu_{context_.events, {.pitch = 48.0}};
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, const std::optional<std::filesystem::path>& ownLevel,
                             const TypedLanguage& language) {
    if (ownLevel) {
        return openLevel(
            context,
            Visit{.puzzle = content::loadPuzzle(*ownLevel), .caption = tr("Your own level")},
            language);
    }
    return std::make_unique<LevelsScreen>(context, language);
}

}  // namespace qd::screens::prism
