#include "screens/spelling/bridge.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "game/spelling/asking.hpp"
#include "screens/spelling/colours.hpp"
#include "screens/spelling/valley.hpp"

namespace qd::screens::spelling {
namespace {

/// A longer bridge scrolls.
constexpr double kWidestSpan = 988.0;
/// These three follow the text size.
constexpr double kPlankWordSize = 20.0;
/// A word shrinks to this much a letter before its plank grows.
constexpr double kLeastPlankLetter = 9.6;
constexpr double kWidestPlank = 420.0;
constexpr double kPostSetBack = 26.0;
constexpr Seconds kPlankFalls = 220ms;
constexpr Seconds kPlankSparkles = 700ms;

double gapWidthFor(std::size_t count) {
    constexpr std::size_t kMostInSight = 10;
    return count > kMostInSight ? 120.0 : std::min(kWidestSpan / static_cast<double>(count), 150.0);
}

double plankHeightFor(double textScale) {
    return 22.0 + kPlankWordSize * textScale;
}

/// With cut corners, which dashes make round.
std::vector<Vec2> outlineOfGap(Rect area) {
    constexpr double kCut = 4.0;
    return {{area.left + kCut, area.top},         {area.right() - kCut, area.top},
            {area.right(), area.top + kCut},      {area.right(), area.bottom() - kCut},
            {area.right() - kCut, area.bottom()}, {area.left + kCut, area.bottom()},
            {area.left, area.bottom() - kCut},    {area.left, area.top + kCut}};
}

/// `burst` runs from 0 to 1.
void scatterStars(Widgets& widgets, Vec2 centre, double burst) {
    for (int star = 1; star <= 5; ++star) {
        const Vec2 way = direction(Radians{std::numbers::pi * star / 6.0});
        widgets.emplace_back(Icon{"star", centre + way * (40.0 + 50.0 * burst), 1.0 - burst});
    }
}

}  // namespace

struct Bridge::Span {
    Rect seen;
    /// The left edge of each plank, and then the right edge of the last.
    std::vector<double> edges;
    double ground{};
    double pan{};
    double quill{};
    double cardBottom{};

    double deckAt(double x) const {
        const double length = edges.back() - edges.front();
        const double share = std::clamp((x - edges.front()) / length, 0.0, 1.0);
        return ground + std::min(length / 48.0, 24.0) * 4.0 * share * (1.0 - share);
    }
    double railAt(double x) const { return ground - 76.0 + 1.7 * (deckAt(x) - ground); }
};

Bridge::Bridge(Context& context, const game::Quiz& quiz)
    : context_{context},
      quiz_{quiz},
      gapWidth_{gapWidthFor(quiz.questions().size())},
      planks_(quiz.questions().size(), Plank{.width = gapWidth_}) {}

double Bridge::textScale() const {
    return std::max(1.0, context_.typeface.scale());
}

double Bridge::goal() const {
    return quiz_.isOver() ? static_cast<double>(planks_.size())
                          : static_cast<double>(quiz_.place()) - 1.0;
}

void Bridge::update() {
    time_ += kTick;
    const bool snaps = context_.settings.reducedMotion;
    for (std::size_t index = 0; index < planks_.size(); ++index) {
        Plank& plank = planks_[index];
        plank.age += kTick;
        if (const game::Standing now = quiz_.standings()[index];
            std::exchange(plank.standing, now) != now) {
            plank.age = {};
            if (now == game::Standing::Spelt) {
                plank.word = game::spellingsOf(quiz_.questions()[index].word).front();
            }
        }
        const double needed = kLeastPlankLetter * static_cast<double>(plank.word.size()) + 16.0;
        const double width = std::max(gapWidth_, std::min(needed, kWidestPlank) * textScale());
        plank.width = snaps ? width : approach(plank.width, width, kTick, Seconds{0.1});
    }
    const double ahead = goal() - place_;
    const double planksASecond = std::max(2.6, 3.0 * std::abs(ahead));
    const double stride = planksASecond * kTick.count();
    place_ = snaps || std::abs(ahead) <= stride ? goal() : place_ + std::copysign(stride, ahead);
}

Bridge::Span Bridge::spanBelow(double cardBottom) const {
    // Large text has no count under the bridge.
    const double lowest = context_.typeface.isLarge() ? 690.0 - plankHeightFor(textScale()) : 570.0;
    Span span{.seen = ui::windowAround(context_.windowSize),
              .edges = {0.0},
              .ground = std::clamp(cardBottom + 160.0, 494.0, lowest),
              .cardBottom = cardBottom};
    for (const Plank& plank : planks_) {
        span.edges.push_back(span.edges.back() + plank.width);
    }
    const double length = span.edges.back();
    const auto standAt = [&](double place) {
        if (place < 0.0 || place >= static_cast<double>(planks_.size())) {
            return place < 0.0 ? -32.0 : length + 60.0;
        }
        const auto index = static_cast<std::size_t>(place);
        return (span.edges[index] + span.edges[index + 1]) / 2.0;
    };
    const double behind = std::floor(place_);
    const double quill = mix(standAt(behind), standAt(behind + 1.0), place_ - behind);
    span.pan = std::clamp(quill - kWidestSpan / 2.0, 0.0, std::max(length - kWidestSpan, 0.0));
    const double left = (kPage.width - std::min(length, kWidestSpan)) / 2.0 - span.pan;
    for (double& edge : span.edges) {
        edge += left;
    }
    span.quill = quill + left;
    return span;
}

void Bridge::describe(Widgets& widgets, double cardBottom, bool listens) const {
    const Span span = spanBelow(cardBottom);
    const bool still = context_.settings.reducedMotion;
    drawValley(widgets, span.seen, still ? 0.0 : span.pan, still ? Seconds{} : time_);
    drawBank(widgets, span.seen, {span.edges.front() - 4.0, span.ground}, -1.0);
    drawBank(widgets, span.seen, {span.edges.back() + 4.0, span.ground}, 1.0);
    drawRopes(widgets, span);
    for (std::size_t index = 0; index < planks_.size(); ++index) {
        if (span.edges[index + 1] > span.seen.left && span.edges[index] < span.seen.right()) {
            drawPlank(widgets, span, index);
        }
    }
    drawQuill(widgets, span, listens);
    if (context_.settings.groundCollision) {
        drawCollision(widgets, span);
    }
}

/// The deck is the only ground here, and nothing has a hitbox. The colours are those of a run.
void Bridge::drawCollision(Widgets& widgets, const Span& span) {
    constexpr double kHypotenuse = 260.0;
    constexpr double kNormalLength = 130.0;
    const Vec2 feet{span.quill, span.deckAt(span.quill)};
    const Vec2 along =
        direction(angleOf({2.0, span.deckAt(feet.x + 1.0) - span.deckAt(feet.x - 1.0)}));
    const Vec2 from = feet - along * (kHypotenuse / 2.0);
    const Vec2 to = feet + along * (kHypotenuse / 2.0);
    const Vec2 corner = from.y < to.y ? Vec2{from.x, to.y} : Vec2{to.x, from.y};
    const auto stroke = [&widgets](std::vector<Vec2> points, Colour colour) {
        widgets.emplace_back(Line{points, palette::kOutline, 5.0});
        widgets.emplace_back(Line{std::move(points), colour, 2.5});
    };
    stroke({from, corner, to}, palette::kSky);
    stroke({from, to}, palette::kWhite);
    stroke({feet, feet + normalOf(along) * kNormalLength}, palette::kPink);
    widgets.emplace_back(Disc{feet, 6.0, palette::kError});
}

void Bridge::drawRopes(Widgets& widgets, const Span& span) const {
    for (std::size_t index = 1; index < planks_.size(); ++index) {
        if (const double x = span.edges[index]; x > span.seen.left && x < span.seen.right()) {
            widgets.emplace_back(
                Line{{{x, span.railAt(x)}, {x, span.deckAt(x) + 8.0}}, rgb(0xB98554), 3.0});
        }
    }
    const double first = span.edges.front() - kPostSetBack;
    const double last = span.edges.back() + kPostSetBack;
    const double from = std::max(first, span.seen.left - 10.0);
    const double to = std::min(last, span.seen.right() + 10.0);
    std::vector<Vec2> rail;
    std::vector<Vec2> deck;
    constexpr int kPieces = 24;
    for (int piece = 0; piece <= kPieces; ++piece) {
        const double x = mix(from, to, static_cast<double>(piece) / kPieces);
        rail.push_back({x, span.railAt(x)});
        deck.push_back({x, span.deckAt(x) - 3.0});
    }
    for (const auto& [points, width] : {std::pair{rail, 9.0}, std::pair{deck, 7.0}}) {
        widgets.emplace_back(Line{points, rgb(0x7A4430), width});
        widgets.emplace_back(Line{points, rgb(0xF2CE8E), width - 4.0});
        widgets.emplace_back(Line{points, rgb(0xDDB070), width - 4.0, true});
    }
    for (const double post : {first, last}) {
        widgets.emplace_back(Icon{"bridge-post", {post, span.ground}});
    }
}

void Bridge::drawPlank(Widgets& widgets, const Span& span, std::size_t index) const {
    const Plank& plank = planks_[index];
    const double middle = (span.edges[index] + span.edges[index + 1]) / 2.0;
    Rect area{span.edges[index] + 2.0, span.deckAt(middle), plank.width - 4.0,
              plankHeightFor(textScale())};
    const bool isAsked = !quiz_.isOver() && quiz_.place() == index;
    const auto write = [&](const Text& text, double size, Colour colour) {
        if (area.top > span.cardBottom && area.left >= span.seen.left &&
            area.right() <= span.seen.right()) {
            widgets.emplace_back(Label{text,
                                       {middle, area.centre().y - 2.0},
                                       size * textScale(),
                                       colour,
                                       Face::Typing,
                                       Align::Centre,
                                       area.width - 10.0});
        }
    };
    if (plank.standing == game::Standing::Waiting) {
        area = grownBy(area, -1.0);
        if (isAsked) {
            widgets.emplace_back(
                Panel{.area = area, .fill = palette::kWhite.faded(0.55), .radius = 7.0});
        }
        widgets.emplace_back(Line{outlineOfGap(area), isAsked ? kDeepTeal : rgb(0x7E9A78),
                                  isAsked ? 3.0 : 2.0, true});
    } else {
        const bool moves = !context_.settings.reducedMotion;
        const double unfallen = moves ? 1.0 - std::min(plank.age / kPlankFalls, 1.0) : 0.0;
        area.top -= 60.0 * unfallen * unfallen;
        const bool isSpelt = plank.standing == game::Standing::Spelt;
        widgets.emplace_back(
            Panel{.area = area, .fill = isAsked ? kDeepTeal : palette::kOutline, .radius = 8.0});
        Rect wood = grownBy(area, -2.2);
        widgets.emplace_back(Panel{.area = wood, .fill = rgb(0xD9984E), .radius = 6.0});
        wood.height -= 6.0;
        widgets.emplace_back(
            Panel{.area = wood, .fill = isSpelt ? rgb(0xF7CB84) : rgb(0xEBD9BC), .radius = 6.0});
        widgets.emplace_back(
            Line{{{wood.left + 7.0, wood.top + 3.0}, {wood.right() - 7.0, wood.top + 3.0}},
                 rgb(0xFFE7B8),
                 2.5});
        if (const double burst = plank.age / kPlankSparkles; isSpelt && moves && burst < 1.0) {
            scatterStars(widgets, area.centre(), burst);
        }
    }
    if (isAsked) {
        write(U"?", 24.0, kDeepTeal);
    } else if (!plank.word.empty() &&
               (quiz_.isOver() || !game::givesAway(quiz_.question(), plank.word))) {
        write(plank.word, kPlankWordSize, kInk);
    }
}

void Bridge::drawQuill(Widgets& widgets, const Span& span, bool listens) const {
    // The run's sprites, as large as the one that listens.
    constexpr double kRunnerScale = 1.72;
    const Vec2 feet{span.quill, span.deckAt(span.quill)};
    if (place_ != goal()) {
        widgets.emplace_back(Icon{.sprite = "hero-run",
                                  .place = feet,
                                  .scale = kRunnerScale,
                                  .mirrored = goal() < place_});
    } else if (!listens) {
        widgets.emplace_back(Icon{quiz_.isOver() ? "hero-cheer" : "hero-idle", feet, kRunnerScale});
    } else {
        widgets.emplace_back(Icon{"bridge-listen", feet});
        if (context_.voicing == Voicing::Speaking) {
            widgets.emplace_back(
                Icon{"bridge-waves", feet + Vec2{-116.0, -130.0}, 1.0, Radians{0.28}});
        }
    }
}

}  // namespace qd::screens::spelling
