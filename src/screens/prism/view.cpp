#include "screens/prism/view.hpp"

#include <algorithm>
#include <cmath>

#include "screens/prism/beam.hpp"
#include "screens/prism/cavern.hpp"
#include "screens/prism/coach.hpp"
#include "screens/prism/pieces.hpp"

namespace qd::screens {
namespace {

constexpr double kTypingAdvance = 0.6;
constexpr double kTrayMirrorSize = 52.0;
constexpr double kBoardMirrorShare = 0.76;
constexpr Seconds kRefusalShown = 700ms;

/// A word that can be typed. While it matches the keys so far they are gold and underlined, and
/// once it does not it dims.
void describeOrderWord(Widgets& widgets, const PrismTable& table, const puzzle::Order& order,
                       Vec2 centre, double size, Colour border = {}) {
    const puzzle::PrismStage& stage = table.stage();
    const TextView word = table.reader().wordFor(order);
    const TextView typed = table.reader().typed();
    const bool isLive = stage.phase() == puzzle::StagePhase::Arranging && word.starts_with(typed);
    const std::size_t done = isLive ? typed.size() : 0;
    const double width = size * kTypingAdvance * static_cast<double>(word.size());
    const Vec2 start{centre.x - width / 2.0, centre.y};
    const Vec2 caret{start.x + size * kTypingAdvance * static_cast<double>(done), centre.y};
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

void describeSocketWords(Widgets& widgets, const PrismTable& table) {
    const puzzle::PrismStage& stage = table.stage();
    const double size = std::round(table.layout().cellSize() * 0.3);
    // A tag keeps the word legible over the trace of a failed beam.
    const auto borderAt = [&](puzzle::Cell cell) {
        const bool isCrossed =
            stage.fired() && std::ranges::count(stage.fired()->beam.path, cell) > 0;
        return isCrossed ? palette::kEdge : Colour{};
    };
    for (const puzzle::Cell cell : stage.level().cellsOf(puzzle::Square::Socket)) {
        if (stage.phase() == puzzle::StagePhase::Arranging && !stage.mirrorAt(cell)) {
            describeOrderWord(widgets, table, puzzle::FillSocket{cell},
                              table.layout().centreOf(cell), size, borderAt(cell));
        }
    }
}

void describeTray(Widgets& widgets, const PrismTable& table) {
    widgets.emplace_back(
        Panel{.area = kPrismTray, .fill = palette::kPanel, .border = palette::kEdge});
    for (std::size_t index = 0; index < table.stage().mirrors().size(); ++index) {
        widgets.emplace_back(Panel{.area = ui::grownBy(table.layout().traySlot(index), -3.0),
                                   .fill = palette::kCard});
    }
    if (table.layout().traySlot(0).left - kPrismTray.left > 90.0) {
        widgets.emplace_back(Label{.text = U"MIRRORS",
                                   .place = {kPrismTray.left + 18.0, kPrismTray.top + 24.0},
                                   .size = 16.0,
                                   .colour = palette::kMuted});
    }
    const auto button = [&](Rect area, const puzzle::Order& order, double size, TextView meaning,
                            Colour colour) {
        widgets.emplace_back(Panel{.area = area, .fill = palette::kPanel, .border = colour});
        describeOrderWord(widgets, table, order, {area.left + 64.0, area.centre().y}, size);
        widgets.emplace_back(Label{.text = Text{meaning},
                                   .place = {area.right() - 16.0, area.centre().y},
                                   .size = 16.0,
                                   .colour = palette::kMuted,
                                   .align = Align::Right});
    };
    button(kPrismBackButton, puzzle::TakeBack{}, 24.0, U"TO THE TRAY", palette::kEdge);
    button(kPrismFireButton, puzzle::FireBeam{}, 32.0, U"THE BEAM", palette::kSky);
}

void describeChoice(Widgets& widgets, const PrismTable& table) {
    const puzzle::PrismStage& stage = table.stage();
    if (const auto chosen = stage.chosen()) {
        const auto cell = stage.mirrors()[*chosen].cell;
        widgets.emplace_back(Panel{
            .area = cell ? table.layout().areaOf(*cell, 0.98) : table.layout().traySlot(*chosen),
            .fill = palette::kEdge,
            .border = palette::kWhite});
    }
}

void describeMirrors(Widgets& widgets, const PrismTable& table) {
    const double cellSize = table.layout().cellSize();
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
        describeOrderWord(widgets, table, puzzle::TouchMirror{index},
                          table.poseOf(index).place + offset,
                          cell ? std::round(cellSize * 0.23) : 21.0, mirrorColour(index));
    }
}

void describeTries(Widgets& widgets, int triesLeft) {
    constexpr Rect kArea{80.0, 134.0, 200.0, 44.0};
    widgets.emplace_back(
        Panel{.area = kArea, .fill = palette::kPanel, .border = palette::kEdge, .radius = 22.0});
    widgets.emplace_back(Label{.text = U"TRIES",
                               .place = {kArea.left + 20.0, kArea.centre().y},
                               .size = 16.0,
                               .colour = palette::kMuted});
    for (int index = 0; index < puzzle::kPrismTries; ++index) {
        widgets.emplace_back(Icon{.sprite = index < triesLeft ? "icon-star" : "icon-cross",
                                  .place = {kArea.left + 96.0 + 36.0 * index, kArea.centre().y},
                                  .scale = 0.9});
    }
}

void describeSpeech(Widgets& widgets, const PrismRemark& remark) {
    constexpr double kSize = 21.0;
    constexpr double kWidth = 276.0;
    constexpr double kBottom = 396.0;
    // Wrapping leaves the ends of lines empty, hence the margin.
    const double lines = std::ceil(ui::labelWidth(remark.body, kSize) * 1.08 / kWidth);
    const double height = 72.0 + lines * kSize * 1.3;
    const Rect bubble{24.0, kBottom - height, kWidth + 36.0, height};
    const double left = bubble.left + 18.0;
    widgets.emplace_back(
        Polygon{{{232.0, kBottom - 1.0}, {268.0, kBottom - 1.0}, {236.0, kBottom + 28.0}},
                remark.colour,
                remark.colour});
    widgets.emplace_back(
        Panel{.area = bubble, .fill = palette::kPanel, .border = remark.colour, .radius = 18.0});
    widgets.emplace_back(Label{.text = remark.title,
                               .place = {left, bubble.top + 34.0},
                               .size = 30.0,
                               .colour = remark.colour,
                               .face = Face::Display,
                               .maxWidth = kWidth});
    widgets.emplace_back(Label{.text = remark.body,
                               .place = {left, bubble.top + 72.0},
                               .size = kSize,
                               .maxWidth = kWidth,
                               .wraps = true});
}

}  // namespace

void describePrismTable(Widgets& widgets, const PrismTable& table, Seconds time,
                        bool reducedMotion) {
    const puzzle::PrismStage& stage = table.stage();
    const PrismLayout& layout = table.layout();
    describePrismFloor(widgets, stage.level(), layout);
    describeTray(widgets, table);
    describeChoice(widgets, table);
    if (stage.fired()) {
        describeBeam(widgets, *stage.fired(), layout);
    }
    describePrismFixtures(widgets, stage.level(), layout);
    const Vec2 bob{0.0, 3.0 * std::sin(time.count() * 2.5)};
    const double swell = stage.phase() == puzzle::StagePhase::Won
                             ? smoothStep(stage.fired()->sinceEnd() / 250ms)
                             : 0.0;
    describePrismEmerald(
        widgets, layout.centreOf(stage.level().cellsOf(puzzle::Square::Emerald).front()) + bob,
        layout.cellSize() * (1.0 + 0.4 * swell));
    describeSocketWords(widgets, table);
    describeMirrors(widgets, table);
    if (stage.fired()) {
        describeBeamMarks(widgets, table, reducedMotion);
    }
    if (const auto& refusal = stage.refusal();
        refusal && refusal->cell && refusal->age < kRefusalShown) {
        widgets.emplace_back(
            Icon{.sprite = "icon-cross", .place = layout.centreOf(*refusal->cell), .scale = 1.4});
    }
}

void describePrismSide(Widgets& widgets, const PrismTable& table, TextView caption) {
    constexpr double kMiddle = 180.0;
    constexpr double kWidth = 316.0;
    const puzzle::PrismStage& stage = table.stage();
    widgets.emplace_back(Label{.text = stage.level().name,
                               .place = {kMiddle, 54.0},
                               .size = 50.0,
                               .face = Face::Display,
                               .align = Align::Centre,
                               .maxWidth = kWidth,
                               .outlined = true});
    widgets.emplace_back(Label{.text = Text{caption},
                               .place = {kMiddle, 104.0},
                               .size = 24.0,
                               .colour = palette::kGold,
                               .face = Face::Display,
                               .align = Align::Centre,
                               .maxWidth = kWidth,
                               .outlined = true});
    describeTries(widgets, stage.triesLeft());
    describeOnlooker(widgets, stage.phase() == puzzle::StagePhase::Won);
    describeSpeech(widgets, remarkOn(table));
}

}  // namespace qd::screens
