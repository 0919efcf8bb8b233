#include "screens/prism/board.hpp"

#include <algorithm>
#include <cmath>

#include "core/language/translation.hpp"
#include "screens/prism/beam.hpp"
#include "screens/prism/pieces.hpp"
#include "ui/parts.hpp"

namespace qd::screens::prism {
namespace {

constexpr double kTrayMirrorSize = 52.0;
constexpr double kBoardMirrorShare = 0.76;
constexpr Seconds kRefusalShown = 700ms;

/// A word that can be typed. While it matches the keys so far they are gold and underlined, and
/// once it does not it dims.
void describeOrderWord(Widgets& widgets, const Table& table, const puzzle::Order& order,
                       Vec2 centre, double size, Colour border = {}) {
    const puzzle::PrismStage& stage = table.stage();
    const TextView word = table.reader().wordFor(order);
    const TextView typed = table.reader().typed();
    const bool isLive = stage.phase() == puzzle::StagePhase::Arranging && word.starts_with(typed);
    const std::size_t done = isLive ? typed.size() : 0;
    const double width = size * fonts::kCellWidth * static_cast<double>(word.size());
    const Vec2 start{centre.x - width / 2.0, centre.y};
    const Vec2 caret{start.x + size * fonts::kCellWidth * static_cast<double>(done), centre.y};
    if (done > 0 || (isLive && stage.level().guided && stage.advice() == order)) {
        border = palette::kGold;
    }
    if (border != Colour{}) {
        widgets.emplace_back(
            Panel{.area = {start.x - 6.0, centre.y - size * 0.66, width + 12.0, size * 1.42},
                  .fill = palette::kPanel,
                  .border = border,
                  .radius = 8.0});
    }
    if (done > 0) {
        const Vec2 below{0.0, size * 0.54};
        widgets.emplace_back(Label{.text = Text{typed},
                                   .place = start,
                                   .size = size,
                                   .colour = palette::kGold,
                                   .face = Face::Typing});
        widgets.emplace_back(
            Line{.points = {start + below, caret + below}, .colour = palette::kGold});
    }
    widgets.emplace_back(Label{.text = Text{word.substr(done)},
                               .place = caret,
                               .size = size,
                               .colour = isLive ? palette::kWhite : rgb(0x8490C6),
                               .face = Face::Typing});
}

void describeSocketWords(Widgets& widgets, const Table& table, double textScale) {
    const puzzle::PrismStage& stage = table.stage();
    const double size =
        std::round(table.geometry().cellSize() * std::clamp(0.3 * textScale, 0.3, 0.42));
    // A tag keeps the word legible over the trace of a failed beam.
    const auto borderAt = [&](puzzle::Cell cell) {
        const bool isCrossed =
            stage.fired() && std::ranges::count(stage.fired()->beam.path, cell) > 0;
        return isCrossed ? palette::kEdge : Colour{};
    };
    for (const puzzle::Cell cell : stage.level().cellsOf(puzzle::Square::Socket)) {
        if (stage.phase() == puzzle::StagePhase::Arranging && !stage.mirrorAt(cell)) {
            describeOrderWord(widgets, table, puzzle::FillSocket{cell},
                              table.geometry().centreOf(cell), size, borderAt(cell));
        }
    }
}

void describeTray(ui::Page& page, const Table& table) {
    const Geometry& geometry = table.geometry();
    const Rect tray = geometry.tray();
    page.widgets.emplace_back(
        Panel{.area = tray, .fill = palette::kPanel, .border = palette::kEdge});
    for (std::size_t index = 0; index < table.stage().mirrors().size(); ++index) {
        page.widgets.emplace_back(
            Panel{.area = grownBy(geometry.traySlot(index), -3.0), .fill = palette::kCard});
    }
    const Vec2 start{tray.left + 18.0, tray.top + 24.0};
    if (Text heading = tr("MIRRORS");
        start.x + page.typeface().width(heading, ui::kCaption) < geometry.traySlot(0).left) {
        page.write(std::move(heading), start, ui::kCaption);
    }
}

void describeChoice(Widgets& widgets, const Table& table) {
    const puzzle::PrismStage& stage = table.stage();
    if (const auto chosen = stage.chosen()) {
        const auto cell = stage.mirrors()[*chosen].cell;
        widgets.emplace_back(Panel{.area = cell ? table.geometry().areaOf(*cell, 0.98)
                                                : table.geometry().traySlot(*chosen),
                                   .fill = palette::kEdge,
                                   .border = palette::kWhite});
    }
}

void describeMirrors(Widgets& widgets, const Table& table, double textScale) {
    const double cellSize = table.geometry().cellSize();
    const auto mirrors = table.stage().mirrors();
    for (std::size_t index = 0; index < mirrors.size(); ++index) {
        const bool isOut = mirrors[index].cell || table.isDragged(index);
        describeMirror(widgets, index, table.poseOf(index),
                       isOut ? cellSize * kBoardMirrorShare : kTrayMirrorSize);
    }
    const puzzle::StagePhase phase = table.stage().phase();
    for (std::size_t index = 0; index < mirrors.size(); ++index) {
        const auto [cell, facing] = mirrors[index];
        if (table.isDragged(index) || (cell && phase != puzzle::StagePhase::Arranging)) {
            continue;
        }
        // On the board the word lies along the mirror's back, clear of its bright side.
        const double side =
            facing == puzzle::MirrorFacing::UpRight || facing == puzzle::MirrorFacing::UpLeft
                ? 1.0
                : -1.0;
        const Vec2 offset{0.0, cell ? side * cellSize * 0.4 : 48.0};
        describeOrderWord(
            widgets, table, puzzle::TouchMirror{index}, table.poseOf(index).place + offset,
            cell ? std::round(cellSize * std::clamp(0.23 * textScale, 0.23, 0.3))
                 : std::min(21.0 * textScale, table.geometry().traySlot(index).width * 0.27),
            mirrorColour(index));
    }
}

}  // namespace

void describeTable(ui::Page& page, const Table& table, Seconds time, bool reducedMotion) {
    Widgets& widgets = page.widgets;
    const puzzle::PrismStage& stage = table.stage();
    const Geometry& geometry = table.geometry();
    describeFloor(widgets, stage.level(), geometry);
    describeTray(page, table);
    describeChoice(widgets, table);
    if (stage.fired()) {
        describeBeam(widgets, *stage.fired(), geometry);
    }
    describeFixtures(widgets, stage.level(), geometry);
    const Vec2 bob{0.0, 3.0 * std::sin(time.count() * 2.5)};
    const double swell = stage.phase() == puzzle::StagePhase::Won
                             ? smoothStep(stage.fired()->sinceEnd() / 250ms)
                             : 0.0;
    describeEmerald(widgets,
                    geometry.centreOf(stage.level().cellsOf(puzzle::Square::Emerald).front()) + bob,
                    geometry.cellSize() * (1.0 + 0.4 * swell));
    describeSocketWords(widgets, table, page.scale());
    describeMirrors(widgets, table, page.scale());
    if (stage.fired()) {
        describeBeamMarks(page, table, reducedMotion);
    }
    if (const auto& refusal = stage.refusal();
        refusal && refusal->cell && refusal->age < kRefusalShown) {
        widgets.emplace_back(
            Icon{.sprite = "icon-cross", .place = geometry.centreOf(*refusal->cell), .scale = 1.4});
    }
}

ui::Node orderWord(const Table& table, const puzzle::Order& order, double size) {
    const auto letters = static_cast<double>(table.reader().wordFor(order).size());
    return ui::picture(
        {.width = {12.0, size * fonts::kCellWidth * letters}, .height = ui::scaled(size * 1.3)},
        [&table, order, size](ui::Page& page, Rect area) {
            describeOrderWord(page.widgets, table, order, area.centre(), size * page.scale());
        });
}

}  // namespace qd::screens::prism
