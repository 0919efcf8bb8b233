#include "screens/prism/levels_screen.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "content/puzzles.hpp"
#include "game/trainer.hpp"
#include "screens/prism/cavern.hpp"
#include "screens/prism/pieces.hpp"
#include "screens/prism/screen.hpp"
#include "ui/menu.hpp"
#include "words/library.hpp"

namespace qd::screens {
namespace {

constexpr Rect kLevelMenuCard{368.0, 30.0, 400.0, 610.0};
constexpr Rect kLevelPreviewCard{784.0, 30.0, 468.0, 610.0};

class PrismListScreen final : public Screen {
public:
    PrismListScreen(Context& context, Script script)
        : context_{context},
          script_{script},
          shelf_{content::loadPuzzles(context.folders.assets / "puzzles")},
          menu_{context.events, ui::grownBy(kLevelMenuCard, -14.0), 48.0} {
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
        const Stroke stroke = hints_.translate(input.stroke);
        if (isKey(stroke, Command::Escape)) {
            context_.events.emplace_back(Chime::MenuBack);
            context_.screens.pop();
        } else {
            menu_.handle(stroke);
        }
    }

    void describe(Scene& scene) const override {
        Widgets& widgets = scene.widgets;
        describeCavern(widgets, context_.windowSize, 0s);
        widgets.emplace_back(Label{.text = U"PRISM",
                                   .place = {180.0, 120.0},
                                   .size = 88.0,
                                   .face = Face::Display,
                                   .align = Align::Centre,
                                   .outlined = true});
        widgets.emplace_back(
            Label{.text = toText(fmt::format("{} OF {} SOLVED", solvedCount(), shelf_.size())),
                  .place = {180.0, 192.0},
                  .size = 28.0,
                  .colour = palette::kGold,
                  .face = Face::Display,
                  .align = Align::Centre,
                  .outlined = true});
        describePrismEmerald(widgets, {180.0, 310.0}, 110.0);
        describeOnlooker(widgets, solvedCount() == shelf_.size());
        widgets.emplace_back(
            Panel{.area = kLevelMenuCard, .fill = palette::kPanel, .border = palette::kEdge});
        menu_.describe(widgets);
        describePreview(widgets, shelf_[menu_.selected()].puzzle.level);
        widgets.emplace_back(
            Panel{.area = {kLevelMenuCard.left, 652.0, 884.0, 56.0}, .fill = palette::kPanel});
        hints_.describe(widgets);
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
            items.push_back(
                {.label = toText(fmt::format("{}. ", index + 1)) + shelf_[index].puzzle.level.name,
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
        PrismVisit visit{.puzzle = shelf_[index].puzzle,
                         .caption = toText(fmt::format("LEVEL {} OF {}", index + 1, shelf_.size())),
                         .id = shelf_[index].id,
                         .onDone = moveOn};
        context_.screens.push(std::make_unique<PrismScreen>(context_, std::move(visit), script_));
    }

    static void describePreview(Widgets& widgets, const puzzle::Level& level) {
        const Rect inside = ui::grownBy(kLevelPreviewCard, -26.0);
        const PrismLayout layout{level, {inside.left, inside.top + 60.0, inside.width, 330.0}};
        widgets.emplace_back(
            Panel{.area = kLevelPreviewCard, .fill = palette::kPanel, .border = palette::kEdge});
        widgets.emplace_back(Label{.text = level.name,
                                   .place = {inside.centre().x, inside.top + 18.0},
                                   .size = 40.0,
                                   .colour = palette::kGold,
                                   .face = Face::Display,
                                   .align = Align::Centre,
                                   .maxWidth = inside.width});
        describePrismFloor(widgets, level, layout);
        describePrismFixtures(widgets, level, layout);
        describePrismEmerald(widgets,
                             layout.centreOf(level.cellsOf(puzzle::Square::Emerald).front()),
                             layout.cellSize());
        for (std::size_t index = 0; index < level.mirrors; ++index) {
            const double fromCentre =
                static_cast<double>(index) - static_cast<double>(level.mirrors - 1) / 2.0;
            describeMirror(widgets, index,
                           {.place = {inside.centre().x + fromCentre * 52.0, inside.top + 440.0}},
                           36.0);
        }
        widgets.emplace_back(Label{.text = level.hint,
                                   .place = {inside.centre().x, inside.top + 500.0},
                                   .colour = palette::kMuted,
                                   .align = Align::Centre,
                                   .maxWidth = inside.width,
                                   .wraps = true});
    }

    Context& context_;
    Script script_;
    std::vector<content::PuzzleFile> shelf_;
    ui::Menu menu_;
    ui::KeyHints hints_{
        {{Command::Enter, U"Play"}, {Command::Up, U"Choose"}, {Command::Escape, U"Back"}},
        {kLevelMenuCard.left + 14.0, 681.0}};
};

}  // namespace

std::unique_ptr<Screen> makePrismMode(Context& context,
                                      const std::optional<std::filesystem::path>& ownLevel,
                                      Script script) {
    if (ownLevel) {
        return std::make_unique<PrismScreen>(
            context,
            PrismVisit{.puzzle = content::loadPuzzle(*ownLevel), .caption = U"YOUR OWN LEVEL"},
            script);
    }
    return std::make_unique<PrismListScreen>(context, script);
}

}  // namespace qd::screens
