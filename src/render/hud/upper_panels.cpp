#include "render/hud/upper_panels.hpp"

#include <algorithm>
#include <cmath>

#include "render/drawing/shapes.hpp"
#include "render/hud/banner.hpp"
#include "render/hud/race.hpp"
#include "render/hud/style.hpp"
#include "render/text/caption.hpp"

namespace qd::render {

namespace {

constexpr Seconds kPopTime{0.18};
constexpr Seconds kLastSeconds{5.0};
constexpr double kTopMargin = 16.0;
constexpr double kStackGap = 6.0;
constexpr double kSocketStep = 35.0;
constexpr double kTrayHeight = 46.0;

void paintSlab(Canvas& canvas, const Rect& area) {
    paintPanel(canvas, {.area = area, .fill = palette::kPanel, .radius = 6.0, .slanted = true});
}

Rect centredBox(const PaintContext& context, double top, double width, double height) {
    return {(context.viewport.size.x - width) / 2.0, top, width, height};
}

Colour accuracyColour(Percent accuracy) {
    if (accuracy >= Percent{94.5}) {
        return palette::kLime;
    }
    return accuracy >= Percent{84.5} ? palette::kGold : palette::kOrange;
}

void paintPowerUps(PaintContext& context, const std::vector<PowerUpView>& powerUps) {
    for (std::size_t index = 0; index < powerUps.size(); ++index) {
        const Vec2 centre = UpperPanels::powerUpSlot(index);
        const double left = std::clamp(powerUps[index].shareLeft, 0.0, 1.0);
        fillDisc(context.canvas, centre, 22.0, palette::kPanel);
        strokeCircle(context.canvas, centre, 19.0, 3.5,
                     left < 0.25 ? palette::kError : palette::kTeal, left);
        context.icon("icon", nameOf(powerUps[index].kind), centre, 0.82);
    }
}

double paintSuperTimer(PaintContext& context, double share, double top) {
    const Rect area = centredBox(context, top, 268.0, kTrayHeight);
    paintPanel(context.canvas,
               {.area = area, .fill = palette::kPanel, .border = palette::kGold, .radius = 23.0});
    const double y = area.centre().y;
    const double taken = context.lettering.write(
        tr("SUPER"), {area.left + 20.0, y},
        {.face = Face::Display, .size = 25.0, .colour = palette::kGold, .maxWidth = 150.0});
    paintGauge(context.canvas, {area.left + 32.0 + taken, y - 6.0, 216.0 - taken, 12.0}, share,
               palette::kGold);
    return area.bottom();
}

void paintProgress(PaintContext& context, double share) {
    const Rect area{context.viewport.size.x - 238.0, 114.0, 200.0, 28.0};
    const double y = area.centre().y;
    paintSlab(context.canvas, area);
    const Text heading = tr("GOAL");
    const double more = overhangOf(context, heading, 50.0);
    writeHeading(context, heading, {area.left + 14.0, y});
    paintGauge(context.canvas, {area.left + 70.0 + more, y - 4.0, 114.0 - more, 8.0}, share,
               palette::kLime);
}

void paintBestScore(PaintContext& context, Points best, Points score) {
    const bool passed = score > best;
    const Rect area{10.0, 113.0, 186.0, 24.0};
    paintPanel(context.canvas, {.area = area,
                                .fill = passed ? palette::kGold : palette::kPanel,
                                .radius = 5.0,
                                .slanted = true});
    context.icon("icon", "crown", {area.left + 22.0, area.centre().y}, 0.6);
    context.lettering.write(
        passed ? tr("NEW BEST")
               : tr("BEST {score}", {{"score", Caption{}.whole(best.value).text()}}),
        {area.right() - 12.0, area.centre().y},
        {Face::Label, 16.0, passed ? palette::kOutline : palette::kMuted, Align::Right, false,
         134.0});
}

}  // namespace

double UpperPanels::Pop::scale(const PaintContext& context, std::int64_t figure) {
    if (figure_ && figure != *figure_) {
        changed_.mark(context.now);
    }
    figure_ = figure;
    // In three steps, because every size is another set of glyphs.
    const double steps = std::ceil(changed_.left(context.now, kPopTime) * 3.0);
    return context.presentation.reducedMotion ? 1.0 : 1.0 + 0.06 * steps;
}

Vec2 UpperPanels::emeraldSocket(Vec2 windowSize, int index) {
    return {windowSize.x / 2.0 + kSocketStep * (index - (kAllEmeralds - 1) / 2.0),
            kTopMargin + kTrayHeight / 2.0};
}

Vec2 UpperPanels::powerUpSlot(std::size_t index) {
    return {38.0 + 50.0 * static_cast<double>(index), 166.0};
}

void UpperPanels::paint(PaintContext& context, const HudView& hud, int emeraldsInFlight) {
    const double speedLeft = paintSpeedAndCombo(context, hud);
    if (hud.race) {
        paintRace(context, *hud.race, speedLeft - 20.0);
        return;
    }
    paintRingsAndScore(context, hud);
    if (hud.weapons) {
        paintPowerUps(context, hud.weapons->powerUps);
    }
    double top = kTopMargin;
    if (hud.bestScore) {
        paintBestScore(context, *hud.bestScore, hud.score);
    }
    if (hud.cardOffer) {
        // Its header has the middle to itself.
        return;
    }
    if (hud.rush && hud.rush->begun) {
        top = paintRushCounter(context, *hud.rush, top) + kStackGap;
    } else if (hud.superLeft) {
        top = paintSuperTimer(context, *hud.superLeft, top) + kStackGap;
    } else if (hud.emeralds) {
        top = paintEmeralds(context, *hud.emeralds - emeraldsInFlight, top) + kStackGap;
    }
    if (hud.bell) {
        top = paintClock(context, *hud.bell, top) + kStackGap;
    }
    if (hud.progress) {
        paintProgress(context, *hud.progress);
    }
    if (hud.boss) {
        paintBossBar(context, *hud.boss, top);
    } else {
        laggingHealth_ = 1.0;
    }
    lastFrame_ = context.now;
}

void UpperPanels::paintRingsAndScore(PaintContext& context, const HudView& hud) {
    paintSlab(context.canvas, {22.0, kTopMargin, hud.lives ? 236.0 : 138.0, 54.0});
    const Text heading = tr("SCORE");
    const double more = overhangOf(context, heading, 58.0);
    paintSlab(context.canvas, {14.0, 76.0, 196.0 + more, 32.0});
    const double ringPop = rings_.scale(context, hud.rings.value);
    const double lifePop = lives_.scale(context, hud.lives.value_or(0));
    context.icon("ring", {}, {53.0, 43.0}, ringPop);
    if (hud.lives) {
        context.icon(artOf(hud.runner, hud.superLeft.has_value()), "face", {183.0, 43.0}, lifePop);
        context.lettering.write(Caption{}.add(U"×").whole(*hud.lives).text(), {211.0, 45.0},
                                {.face = Face::Display, .size = 27.0 * lifePop, .maxWidth = 40.0});
    }
    const bool exposed = hud.lives && hud.rings.value == 0;
    context.lettering.write(Caption{}.whole(hud.rings.value).text(), {78.0, 43.0},
                            {.face = Face::Display,
                             .size = 38.0 * ringPop,
                             .colour = exposed ? palette::kError : palette::kGold,
                             .maxWidth = 76.0});
    writeHeading(context, heading, {28.0, 92.0});
    const double scorePop = mix(1.0, score_.scale(context, hud.score.value), 0.5);
    context.lettering.write(
        Caption{}.whole(hud.score.value).text(), {196.0 + more, 92.0},
        {.face = Face::Display, .size = 24.0 * scorePop, .align = Align::Right, .maxWidth = 108.0});
}

double UpperPanels::paintSpeedAndCombo(PaintContext& context, const HudView& hud) {
    const double right = context.viewport.size.x;
    const Text speed = tr("WPM");
    const Text accuracy = tr("ACC");
    const Text combo = tr("COMBO");
    // Each figure is that much further from the right edge than it is in English.
    const double accuracyRight = right - overhangOf(context, accuracy, 38.0);
    const double speedRight = accuracyRight - overhangOf(context, speed, 46.0);
    const double comboRight = right - overhangOf(context, combo, 66.0);
    paintSlab(context.canvas, {speedRight - 278.0, kTopMargin, 258.0 + right - speedRight, 54.0});
    paintSlab(context.canvas, {comboRight - 230.0, 76.0, 200.0 + right - comboRight, 32.0});
    paintGauge(context.canvas, {right - 146.0, 88.0, 58.0, 8.0}, hud.comboProgress, palette::kGold);
    context.lettering.write(
        Caption{}.whole(std::llround(hud.wpm.value)).text(), {speedRight - 193.0, 43.0},
        {.face = Face::Display, .size = 44.0, .align = Align::Right, .maxWidth = 74.0});
    writeHeading(context, speed, {speedRight - 188.0, 52.0});
    // Rounded down, so that 100% means no slip at all.
    context.lettering.write(tr("{share}%", {{"share", static_cast<int>(hud.accuracy.value)}}),
                            {accuracyRight - 71.0, 47.0},
                            {.face = Face::Display,
                             .size = 30.0,
                             .colour = accuracyColour(hud.accuracy),
                             .align = Align::Right,
                             .maxWidth = 68.0});
    writeHeading(context, accuracy, {accuracyRight - 66.0, 52.0});
    writeHeading(context, combo, {comboRight - 216.0, 92.0});
    const double pop = combo_.scale(context, hud.comboTier);
    context.lettering.write(Caption{}.add(U"×").whole(hud.comboTier).text(), {right - 44.0, 92.0},
                            {.face = Face::Display,
                             .size = 26.0 * pop * pop,
                             .colour = hud.comboTier > 1 ? palette::kGold : palette::kWhite,
                             .align = Align::Right,
                             .maxWidth = 40.0});
    return speedRight - 278.0;
}

double UpperPanels::paintEmeralds(PaintContext& context, int held, double top) {
    const Rect area = centredBox(context, top, 268.0, kTrayHeight);
    paintPanel(context.canvas, {.area = area,
                                .fill = palette::kPanel,
                                .border = held >= kAllEmeralds ? palette::kGold : Colour{},
                                .radius = 23.0});
    const double pop = emeralds_.scale(context, held);
    const Animation& gems = context.art("emerald");
    for (int index = 0; index < kAllEmeralds; ++index) {
        const Vec2 place = context.canvas.snapped(emeraldSocket(context.viewport.size, index));
        if (index < held) {
            context.canvas.sprite(gems.looped(index + 0.5), place,
                                  0.86 * (index == held - 1 ? pop * pop : 1.0));
        } else {
            context.icon("emerald", "socket", place, 0.86);
        }
    }
    return area.bottom();
}

double UpperPanels::paintClock(PaintContext& context, Seconds bell, double top) {
    const Rect area = centredBox(context, top, 132.0, 54.0);
    paintSlab(context.canvas, area);
    const auto seconds = static_cast<std::int64_t>(std::ceil(std::max(bell.count(), 0.0)));
    const bool closing = bell <= kLastSeconds;
    Caption time;
    time.whole(seconds / 60).add(seconds % 60 < 10 ? U":0" : U":").whole(seconds % 60);
    context.lettering.write(time.text(), area.centre(),
                            {.face = Face::Display,
                             .size = 42.0 * clock_.scale(context, closing ? seconds : -1),
                             .colour = closing ? palette::kError : palette::kWhite,
                             .align = Align::Centre,
                             .maxWidth = 112.0});
    return area.bottom();
}

double UpperPanels::paintBossBar(PaintContext& context, const BossBar& boss, double top) {
    Canvas& canvas = context.canvas;
    laggingHealth_ = std::max(boss.health, approach(laggingHealth_, boss.health,
                                                    context.now - lastFrame_, Seconds{0.35}));
    const Rect area = centredBox(context, top, 540.0, 44.0);
    paintSlab(canvas, area);
    const Rect bar{area.left + 190.0, area.top + 10.0, area.width - 208.0, 15.0};
    paintGauge(canvas, bar, laggingHealth_ > 0.01 ? laggingHealth_ : 0.0, palette::kWhite);
    if (boss.health > 0.0) {
        const double width = std::max(bar.width * std::min(boss.health, 1.0), bar.height);
        paintPanel(canvas,
                   {.area = {bar.left, bar.top, width, bar.height}, .fill = palette::kError});
    }
    paintGauge(canvas, {bar.left, bar.bottom() + 5.0, bar.width, 5.0}, boss.timeLeft,
               palette::kMuted);
    context.icon("badge", nameOf(Badge::Boss), {area.left + 28.0, area.centre().y});
    context.lettering.write(boss.title, {area.left + 52.0, area.centre().y},
                            {.face = Face::Display, .size = 24.0, .maxWidth = 128.0});
    const double growth = textGrowth(context);
    const double size = 19.0 + growth;
    const double text =
        std::min(context.lettering.width(boss.rule, Face::Label, size), 380.0 + 14.0 * growth);
    const Rect rule = centredBox(context, area.bottom() + 3.0, text + 32.0, size + 7.0);
    paintPanel(canvas, {.area = rule, .fill = palette::kGold, .radius = 5.0, .slanted = true});
    context.lettering.write(boss.rule, rule.centre(),
                            {Face::Label, size, palette::kOutline, Align::Centre, false, text});
    return rule.bottom();
}

}  // namespace qd::render
