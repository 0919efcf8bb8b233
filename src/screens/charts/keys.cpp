#include "screens/charts/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <map>

#include "screens/charts/chart.hpp"
#include "ui/page.hpp"

namespace qd::screens {
namespace {

// Weakness at which a key earns each of its pips.
constexpr std::array kPipThresholds{typing::kClearlyWeak, 1.5, 2.0};
constexpr double kQuickKey = 0.8;
constexpr double kWidestHeatKey = 54.0;
constexpr std::size_t kSlowKeysShown = 4;
constexpr std::size_t kSlowPairsShown = 3;
// One try of a pair says nothing.
constexpr int kTriesOfShownPair = 2;
constexpr double kSlowRowHeight = 28.0;

Colour heatOf(double weakness) {
    if (weakness < typing::kClearlyWeak) {
        return mix(rgb(0x2B4488), rgb(0x4470C0),
                   (weakness - kQuickKey) / (typing::kClearlyWeak - kQuickKey));
    }
    return mix(rgb(0xFFD98A), palette::kError,
               (weakness - typing::kClearlyWeak) / (kPipThresholds.back() - typing::kClearlyWeak));
}

Label legendOnKey(Rect key, TextView legend, Colour colour) {
    return {.text = Text{legend},
            .place = {key.centre().x, key.top + key.height * 0.43},
            .size = std::max(16.0, key.height * 0.46),
            .colour = colour,
            .face = Face::Mono,
            .align = Align::Centre,
            .maxWidth = key.width - 4.0};
}

void describePips(Widgets& widgets, Vec2 centre, double weakness, double radius) {
    const auto pips =
        std::ranges::count_if(kPipThresholds, [weakness](double from) { return weakness >= from; });
    for (int pip = 0; pip < pips; ++pip) {
        const double offset = pip - static_cast<double>(pips - 1) / 2.0;
        widgets.emplace_back(
            Disc{centre + Vec2{offset * radius * 3.0, 0.0}, radius, palette::kPanel});
    }
}

void describeHeatLegend(Widgets& widgets, Rect card) {
    const double middle = card.top + 24.0;
    double left = card.right() - 186.0;
    widgets.emplace_back(captionAt({left - 8.0, middle}, "fast", Align::Right));
    for (const double weakness :
         {kQuickKey, 1.1, kPipThresholds[0], kPipThresholds[1], kPipThresholds[2]}) {
        const Rect swatch{left, middle - 7.0, 23.0, 14.0};
        widgets.emplace_back(Panel{.area = swatch, .fill = heatOf(weakness), .radius = 4.0});
        describePips(widgets, swatch.centre(), weakness, 2.0);
        left += 25.0;
    }
    widgets.emplace_back(captionAt({left + 6.0, middle}, "slow"));
}

/// Each row's letters and whatever else was typed, with the keys between them.
std::vector<typing::BoardKey> keysWorthShowing(const typing::KeyboardLayout& layout,
                                               const typing::Skills& skills) {
    const auto isUsed = [&skills](const typing::BoardKey& key) {
        return skills.contains({key.plain}) || skills.contains({key.shifted}) ||
               (key.row > 0 && isLetter(key.plain));
    };
    std::vector<typing::BoardKey> shown;
    for (const typing::BoardKey& key : layout.keys) {
        if (std::ranges::any_of(layout.keys, [&](const typing::BoardKey& other) {
                return other.row == key.row && (key.row == 0 || other.column >= key.column) &&
                       isUsed(other);
            })) {
            shown.push_back(key);
        }
    }
    return shown;
}

/// In keys.
Rect boundsOnBoard(std::span<const typing::BoardKey> keys) {
    Vec2 least = placeOnBoard(keys.front());
    Vec2 most = least;
    for (const typing::BoardKey& key : keys) {
        const Vec2 place = placeOnBoard(key);
        least.x = std::min(least.x, place.x);
        most = {std::max(most.x, place.x), place.y};
    }
    return {least.x, least.y, most.x - least.x + 1.0, most.y - least.y + 1.0};
}

/// Returns the room for the next row.
Rect describeSlowRows(Widgets& widgets, Rect row, std::span<const typing::RankedSkill> weakest) {
    for (const auto& [keys, skill, weakness] : weakest) {
        const double middle = row.centre().y;
        const Rect cap{row.left, row.top + 1.0, 34.0, row.height - 3.0};
        describeLetterKey(widgets, cap, keys, heatOf(weakness));
        describeMeter(widgets, {cap.right() + 8.0, middle - 5.0, 56.0, 10.0},
                      weakness / weakest.front().weakness, heatOf(weakness));
        const auto describeColumn = [&](double right, const std::string& text, Colour colour) {
            widgets.emplace_back(Label{.text = toText(text),
                                       .place = {right, middle},
                                       .size = 15.0,
                                       .colour = colour,
                                       .face = Face::Mono,
                                       .align = Align::Right,
                                       .maxWidth = 66.0});
        };
        describeColumn(row.right() - 46.0,
                       skill.time > 0s ? fmt::format("{:.0f} ms", skill.time / 1ms) : "-",
                       palette::kWhite);
        const long slips = std::lround(100.0 * skill.missRate);
        describeColumn(row.right(), fmt::format("{}%", slips),
                       slips > 0 ? palette::kPink : palette::kMuted);
        row.top += row.height;
    }
    return row;
}

}  // namespace

Vec2 placeOnBoard(const typing::BoardKey& key) {
    constexpr std::array kRowIndents{0.0, 1.5, 1.75, 2.25};
    return {kRowIndents.at(key.row) + static_cast<double>(key.column),
            static_cast<double>(key.row)};
}

void describeLetterKey(Widgets& widgets, Rect area, TextView legend, Colour face) {
    const bool isLight = face.red + 2 * face.green > 380;
    const double radius = area.height / 6.0;
    const Rect top{area.left, area.top, area.width, area.height * 0.9};
    widgets.emplace_back(
        Panel{.area = area, .fill = mix(face, palette::kPanel, 0.4), .radius = radius});
    widgets.emplace_back(Panel{.area = top, .fill = face, .radius = radius});
    widgets.emplace_back(legendOnKey(area, legend, isLight ? palette::kPanel : palette::kWhite));
}

void describeIdleKey(Widgets& widgets, Rect area, char32_t legend) {
    widgets.emplace_back(
        Panel{.area = area, .border = palette::kEdge.faded(0.5), .radius = area.height / 6.0});
    widgets.emplace_back(legendOnKey(area, Text{legend}, palette::kMuted.faded(0.6)));
}

void describeHeatMap(Widgets& widgets, Rect card, const typing::KeyboardLayout& layout,
                     const typing::Skills& skills) {
    ui::describeCard(widgets, card, U"Key speed");
    describeHeatLegend(widgets, card);
    std::map<char32_t, double> weaknesses;
    for (const typing::RankedSkill& ranked : weakestFirst(skills, typing::Reach::Key)) {
        // The weakest comes first, and speaks for all the characters of its key.
        if (const auto presses = layout.pressesFor(ranked.keys.front()); !presses.empty()) {
            weaknesses.emplace(presses.back().key.plain, ranked.weakness);
        }
    }
    const std::vector<typing::BoardKey> keys = keysWorthShowing(layout, skills);
    if (keys.empty()) {
        return;
    }
    const Rect bounds = boundsOnBoard(keys);
    const Rect room{card.left + 16.0, card.top + 46.0, card.width - 32.0, card.height - 60.0};
    const double across = std::min(kWidestHeatKey, room.width / bounds.width);
    const Vec2 pitch{across, std::min(across * 1.15, room.height / bounds.height)};
    for (const typing::BoardKey& key : keys) {
        const Vec2 offset = placeOnBoard(key) - bounds.centre();
        const Rect cap{room.centre().x + offset.x * pitch.x + 2.5,
                       room.centre().y + offset.y * pitch.y + 2.5, pitch.x - 5.0, pitch.y - 5.0};
        const auto found = weaknesses.find(key.plain);
        if (found == weaknesses.end()) {
            describeIdleKey(widgets, cap, key.plain);
        } else {
            describeLetterKey(widgets, cap, Text{key.plain}, heatOf(found->second));
            describePips(widgets, {cap.centre().x, cap.top + cap.height * 0.8}, found->second, 2.4);
        }
    }
}

void describeSlowest(Widgets& widgets, Rect card, const typing::Skills& skills) {
    ui::describeCard(widgets, card, U"Slowest keys");
    std::vector<typing::RankedSkill> keys = weakestFirst(skills, typing::Reach::Key);
    std::vector<typing::RankedSkill> pairs = weakestFirst(skills, typing::Reach::Pair);
    if (keys.empty()) {
        describeEmptyCard(widgets, card, "None timed yet");
        return;
    }
    describeCardTag(widgets, card, "SLIPS", palette::kMuted);
    std::erase_if(pairs, [](const typing::RankedSkill& pair) {
        return pair.skill.tries < kTriesOfShownPair;
    });
    keys.resize(std::min(keys.size(), kSlowKeysShown));
    pairs.resize(std::min(pairs.size(), kSlowPairsShown));
    Rect row = describeSlowRows(widgets,
                                {card.left + ui::kCardPadding, card.top + 40.0,
                                 card.width - 2.0 * ui::kCardPadding, kSlowRowHeight},
                                keys);
    if (!pairs.empty()) {
        widgets.emplace_back(captionAt({row.left, row.top + 15.0}, "PAIRS"));
        row.top += row.height;
        describeSlowRows(widgets, row, pairs);
    }
}

}  // namespace qd::screens
