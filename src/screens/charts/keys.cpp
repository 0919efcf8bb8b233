#include "screens/charts/keys.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <optional>
#include <span>

#include "typing/keyboard/shape.hpp"
#include "ui/layout/page.hpp"
#include "ui/parts.hpp"

namespace qd::screens::charts {
namespace {

// Weakness at which a key earns each of its pips.
constexpr std::array kPipThresholds{typing::kClearlyWeak, 1.5, 2.0};
constexpr double kQuickKey = 0.8;
constexpr double kWidestHeatKey = 54.0;
constexpr std::size_t kMostAccentsShown = 12;
/// In keys.
constexpr double kGapAboveAccents = 0.2;
constexpr std::size_t kSlowKeysShown = 4;
constexpr std::size_t kSlowPairsShown = 3;
// One try of a pair says nothing.
constexpr int kTriesOfShownPair = 2;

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

/// A key cap whose legend is dark or light, to suit its face.
void describeLetterKey(Widgets& widgets, Rect area, TextView legend, Colour face) {
    const bool isLight = face.red + 2 * face.green > 380;
    const double radius = area.height / 6.0;
    const Rect top{area.left, area.top, area.width, area.height * 0.9};
    widgets.emplace_back(
        Panel{.area = area, .fill = mix(face, palette::kPanel, 0.4), .radius = radius});
    widgets.emplace_back(Panel{.area = top, .fill = face, .radius = radius});
    widgets.emplace_back(legendOnKey(area, legend, isLight ? palette::kPanel : palette::kWhite));
}

/// The outline of a key that is not in use.
void describeIdleKey(Widgets& widgets, Rect area, char32_t legend) {
    widgets.emplace_back(
        Panel{.area = area, .border = palette::kEdge.faded(0.5), .radius = area.height / 6.0});
    widgets.emplace_back(legendOnKey(area, Text{legend}, palette::kMuted.faded(0.6)));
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

ui::Node heatLegend() {
    const auto draw = [](ui::Page& page, Rect area) {
        Rect swatch{area.left, area.centre().y - 7.0, 23.0, 14.0};
        for (const double weakness :
             {kQuickKey, 1.1, kPipThresholds[0], kPipThresholds[1], kPipThresholds[2]}) {
            page.widgets.emplace_back(
                Panel{.area = swatch, .fill = heatOf(weakness), .radius = 4.0});
            describePips(page.widgets, swatch.centre(), weakness, 2.0);
            swatch.left += 25.0;
        }
    };
    return ui::row({.gap = 8.0}, ui::caption(tr("fast")), ui::picture({.width = {123.0}}, draw),
                   ui::caption(tr("slow")));
}

struct HeatKey {
    /// In keys.
    Vec2 place;
    Text legend;
    std::optional<double> weakness;
};

/// A letter that takes AltGr or a dead key has a cap of its own, since its key has another use.
bool hasOwnCap(char32_t character, std::span<const typing::KeyPress> presses) {
    return isLetter(character) && (presses.size() > 1 || presses.front().withAltGr);
}

/// Each row's letters and whatever else was typed, with the keys between them.
std::vector<HeatKey> keysWorthShowing(const typing::KeyboardLayout& layout,
                                      const std::map<char32_t, double>& weaknesses) {
    const auto isUsed = [&weaknesses](const typing::BoardKey& key) {
        return weaknesses.contains(key.plain) || (key.row > 0 && isLetter(key.plain));
    };
    std::vector<HeatKey> shown;
    for (const typing::BoardKey& key : layout.keys) {
        if (std::ranges::any_of(layout.keys, [&](const typing::BoardKey& other) {
                return other.row == key.row && (key.row == 0 || other.column >= key.column) &&
                       isUsed(other);
            })) {
            const auto found = weaknesses.find(key.plain);
            shown.push_back(
                {placeOnBoard(key), layout.legendOf(key.plain),
                 found != weaknesses.end() ? std::optional{found->second} : std::nullopt});
        }
    }
    return shown;
}

/// In keys.
Rect boundsOnBoard(std::span<const HeatKey> keys) {
    Vec2 least = keys.front().place;
    Vec2 most = least;
    for (const HeatKey& key : keys) {
        least.x = std::min(least.x, key.place.x);
        most = {std::max(most.x, key.place.x), key.place.y};
    }
    return {least.x, least.y, most.x - least.x + 1.0, most.y - least.y + 1.0};
}

/// The accented letters are a row below the others, in place of the space bar.
std::vector<HeatKey> heatKeysOf(const typing::KeyboardLayout& layout,
                                const typing::Skills& skills) {
    std::map<char32_t, double> ofKeys;
    std::map<char32_t, double> ofAccents;
    // The weakest comes first, and speaks for all the characters of its cap.
    for (const typing::RankedSkill& ranked : weakestFirst(skills, typing::Reach::Key)) {
        const char32_t character = ranked.keys.front();
        const std::vector<typing::KeyPress> presses = layout.pressesFor(character);
        if (presses.empty()) {
            continue;
        }
        if (!hasOwnCap(character, presses)) {
            ofKeys.emplace(presses.front().key.plain, ranked.weakness);
        } else if (ofAccents.size() < kMostAccentsShown) {
            ofAccents.emplace(lowerCase(character), ranked.weakness);
        }
    }
    std::vector<HeatKey> keys = keysWorthShowing(layout, ofKeys);
    if (keys.empty()) {
        return keys;
    }
    const Rect bounds = boundsOnBoard(keys);
    Vec2 place{bounds.centre().x - static_cast<double>(ofAccents.size()) / 2.0,
               bounds.bottom() + kGapAboveAccents};
    for (const auto& [letter, weakness] : ofAccents) {
        keys.push_back({place, {letter}, weakness});
        place.x += 1.0;
    }
    return keys;
}

void drawHeatKeys(ui::Page& page, Rect room, std::span<const HeatKey> keys) {
    Widgets& widgets = page.widgets;
    const Rect bounds = boundsOnBoard(keys);
    const double across = std::min(kWidestHeatKey * page.scale(), room.width / bounds.width);
    const Vec2 pitch{across, std::min(across * 1.15, room.height / bounds.height)};
    for (const HeatKey& key : keys) {
        const Vec2 offset = key.place - bounds.centre();
        const Rect cap{room.centre().x + offset.x * pitch.x + 2.5,
                       room.centre().y + offset.y * pitch.y + 2.5, pitch.x - 5.0, pitch.y - 5.0};
        if (key.weakness) {
            describeLetterKey(widgets, cap, key.legend, heatOf(*key.weakness));
            describePips(widgets, {cap.centre().x, cap.top + cap.height * 0.8}, *key.weakness, 2.4);
        } else {
            describeIdleKey(widgets, cap, key.legend.empty() ? U' ' : key.legend.front());
        }
    }
}

ui::Node slowRow(const typing::RankedSkill& ranked, double worst) {
    const auto figure = [](double width, Text text, Colour colour) {
        return ui::stack({}, ui::space({.width = ui::scaled(width)}),
                         ui::text(std::move(text), {15.0, colour, Face::Mono, Align::Right}));
    };
    const Colour heat = heatOf(ranked.weakness);
    const Seconds time = ranked.skill.time;
    const long slips = std::lround(100.0 * ranked.skill.missRate);
    return ui::row(
        {.gap = 7.0, .across = ui::Placing::Centre},
        ui::picture({.width = ui::scaled(34.0), .height = ui::scaled(25.0)},
                    [heat, keys = ranked.keys](ui::Page& page, Rect cap) {
                        describeLetterKey(page.widgets, cap, keys, heat);
                    }),
        ui::meter({.height = {10.0}, .grow = 1.0}, ranked.weakness / worst, heat),
        figure(66.0, time > 0s ? tr("{time} ms", {{"time", ui::number(time / 1ms)}}) : U"-",
               palette::kWhite),
        figure(38.0, ui::percent(static_cast<double>(slips)),
               slips > 0 ? palette::kPink : palette::kMuted));
}

}  // namespace

ui::Node heatMap(ui::Box box, const typing::KeyboardLayout& layout, const typing::Skills& skills) {
    const std::vector<HeatKey> keys = heatKeysOf(layout, skills);
    const auto draw = [keys](ui::Page& page, Rect room) {
        if (!keys.empty()) {
            drawHeatKeys(page, room, keys);
        }
    };
    const double rows = keys.empty() ? 0.0 : boundsOnBoard(keys).height;
    const double room = std::max(1.0, rows / typing::kKeyRows);
    return ui::card(box, tr("Key speed"), heatLegend(),
                    ui::picture({.height = {120.0 * room, 60.0 * room}}, draw));
}

ui::Node slowestKeys(ui::Box box, const typing::Skills& skills) {
    std::vector<typing::RankedSkill> keys = weakestFirst(skills, typing::Reach::Key);
    std::vector<typing::RankedSkill> pairs = weakestFirst(skills, typing::Reach::Pair);
    if (keys.empty()) {
        return ui::card(box, tr("Weakest keys"), {}, ui::emptyNote(tr("None timed yet")));
    }
    std::erase_if(pairs, [](const typing::RankedSkill& pair) {
        return pair.skill.tries < kTriesOfShownPair;
    });
    keys.resize(std::min(keys.size(), kSlowKeysShown));
    pairs.resize(std::min(pairs.size(), kSlowPairsShown));
    ui::Node rows = ui::column({.gap = 2.5});
    for (const typing::RankedSkill& key : keys) {
        rows.add(slowRow(key, keys.front().weakness));
    }
    rows.add(
        ui::when(!pairs.empty(), ui::text(tr("PAIRS"), ui::kCaption, {.padding = {0.0, 3.0}})));
    for (const typing::RankedSkill& pair : pairs) {
        rows.add(slowRow(pair, pairs.front().weakness));
    }
    return ui::card(box, tr("Weakest keys"), ui::caption(tr("SLIPS")), std::move(rows));
}

}  // namespace qd::screens::charts
