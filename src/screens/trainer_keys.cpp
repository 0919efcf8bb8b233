#include "screens/trainer_keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "screens/page.hpp"
#include "screens/trainer_chart.hpp"

namespace qd {
namespace {

// Weakness at which a key earns each of its pips.
constexpr std::array kPipThresholds{kClearlyWeak, 1.5, 2.0};
constexpr double kQuickKey = 0.8;
constexpr double kWidestHeatKey = 54.0;
constexpr std::size_t kSlowKeysShown = 4;
constexpr std::size_t kSlowPairsShown = 3;
constexpr double kSlowRowHeight = 28.0;

Colour heatOf(double weakness) {
    if (weakness < kClearlyWeak) {
        return mix(rgb(0x2B4488), rgb(0x4470C0),
                   (weakness - kQuickKey) / (kClearlyWeak - kQuickKey));
    }
    return mix(rgb(0xFFD98A), palette::kError,
               (weakness - kClearlyWeak) / (kPipThresholds.back() - kClearlyWeak));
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
std::vector<BoardKey> keysWorthShowing(const KeyboardLayout& layout, const Skills& skills) {
    const auto isUsed = [&skills](const BoardKey& key) {
        return skills.contains({key.plain}) || skills.contains({key.shifted}) ||
               (key.row > 0 && isLetter(key.plain));
    };
    std::vector<BoardKey> shown;
    for (const BoardKey& key : layout.keys) {
        if (std::ranges::any_of(layout.keys, [&](const BoardKey& other) {
                return other.row == key.row && (key.row == 0 || other.column >= key.column) &&
                       isUsed(other);
            })) {
            shown.push_back(key);
        }
    }
    return shown;
}

/// In keys.
Rect boundsOnBoard(std::span<const BoardKey> keys) {
    Vec2 least = placeOnBoard(keys.front());
    Vec2 most = least;
    for (const BoardKey& key : keys) {
        const Vec2 place = placeOnBoard(key);
        least.x = std::min(least.x, place.x);
        most = {std::max(most.x, place.x), place.y};
    }
    return {least.x, least.y, most.x - least.x + 1.0, most.y - least.y + 1.0};
}

void describeSlowRow(Widgets& widgets, Rect row, const RankedSkill& ranked, double worst) {
    const Colour heat = heatOf(ranked.weakness);
    const double middle = row.centre().y;
    const Rect cap{row.left, row.top + 1.0, 36.0, row.height - 3.0};
    describeLetterKey(widgets, cap, ranked.keys, heat);
    const bool slipped = ranked.skill.missRate >= 0.05;
    const double meterWidth = row.width - 172.0 + (slipped ? 0.0 : 52.0);
    describeMeter(widgets, {cap.right() + 8.0, middle - 5.0, meterWidth, 10.0},
                  ranked.weakness / worst, heat);
    Label figure{
        .place = {row.right(), middle}, .size = 16.0, .face = Face::Mono, .align = Align::Right};
    figure.text = ranked.skill.time > 0s ? toText(fmt::format("{:.0f} ms", ranked.skill.time / 1ms))
                                         : U"missed";
    widgets.emplace_back(figure);
    if (slipped) {
        figure.text = toText(fmt::format("×{:.0f}%", 100.0 * ranked.skill.missRate));
        figure.place.x -= 74.0;
        figure.colour = palette::kPink;
        figure.maxWidth = 48.0;
        widgets.emplace_back(figure);
    }
}

}  // namespace

Vec2 placeOnBoard(const BoardKey& key) {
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
    widgets.emplace_back(Label{.text = Text{legend},
                               .place = top.centre() - Vec2{0.0, area.height * 0.04},
                               .size = std::max(17.0, area.height * 0.46),
                               .colour = isLight ? palette::kPanel : palette::kWhite,
                               .face = Face::Mono,
                               .align = Align::Centre,
                               .maxWidth = area.width - 4.0});
}

void describeHeatMap(Widgets& widgets, Rect card, const KeyboardLayout& layout,
                     const Skills& skills) {
    describeCard(widgets, card, U"Key speed");
    describeHeatLegend(widgets, card);
    std::map<char32_t, double> weaknesses;
    for (const RankedSkill& ranked : weakestFirst(skills, Reach::Key)) {
        // The weakest comes first, and speaks for all the characters of its key.
        if (const auto presses = layout.pressesFor(ranked.keys.front()); !presses.empty()) {
            weaknesses.emplace(presses.back().key.plain, ranked.weakness);
        }
    }
    const std::vector<BoardKey> keys = keysWorthShowing(layout, skills);
    if (keys.empty()) {
        return;
    }
    const Rect bounds = boundsOnBoard(keys);
    const Rect room{card.left + 16.0, card.top + 46.0, card.width - 32.0, card.height - 60.0};
    const double across = std::min(kWidestHeatKey, room.width / bounds.width);
    const Vec2 pitch{across, std::min(across * 1.15, room.height / bounds.height)};
    for (const BoardKey& key : keys) {
        const Vec2 offset = placeOnBoard(key) - bounds.centre();
        const Rect cap{room.centre().x + offset.x * pitch.x + 2.5,
                       room.centre().y + offset.y * pitch.y + 2.5, pitch.x - 5.0, pitch.y - 5.0};
        const auto found = weaknesses.find(key.plain);
        if (found == weaknesses.end()) {
            widgets.emplace_back(
                Panel{.area = cap, .border = palette::kEdge.faded(0.5), .radius = 8.0});
            widgets.emplace_back(Label{.text = {key.plain},
                                       .place = cap.centre() - Vec2{0.0, cap.height * 0.09},
                                       .size = std::max(17.0, cap.height * 0.46),
                                       .colour = palette::kMuted.faded(0.6),
                                       .face = Face::Mono,
                                       .align = Align::Centre});
        } else {
            describeLetterKey(widgets, cap, Text{key.plain}, heatOf(found->second));
            describePips(widgets, {cap.centre().x, cap.top + cap.height * 0.8}, found->second, 2.4);
        }
    }
}

void describeSlowest(Widgets& widgets, Rect card, const Skills& skills) {
    describeCard(widgets, card, U"Slowest keys");
    std::vector<RankedSkill> keys = weakestFirst(skills, Reach::Key);
    std::vector<RankedSkill> pairs = weakestFirst(skills, Reach::Pair);
    if (keys.empty()) {
        describeEmptyCard(widgets, card, "None timed yet");
        return;
    }
    keys.resize(std::min(keys.size(), kSlowKeysShown));
    pairs.resize(std::min(pairs.size(), kSlowPairsShown));
    const double worst = std::max(keys.front().weakness, pairs.empty() ? 0.0 : pairs[0].weakness);
    Rect row{card.left + kCardPadding, card.top + 40.0, card.width - 2.0 * kCardPadding,
             kSlowRowHeight};
    for (const RankedSkill& key : keys) {
        describeSlowRow(widgets, row, key, worst);
        row.top += kSlowRowHeight;
    }
    if (!pairs.empty()) {
        widgets.emplace_back(captionAt({row.left, row.top + 15.0}, "PAIRS"));
        row.top += kSlowRowHeight;
    }
    for (const RankedSkill& pair : pairs) {
        describeSlowRow(widgets, row, pair, worst);
        row.top += kSlowRowHeight;
    }
}

}  // namespace qd
