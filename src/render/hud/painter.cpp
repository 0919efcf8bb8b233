#include "render/hud/painter.hpp"

#include <algorithm>

#include "render/hud/banner.hpp"
#include "render/hud/lower_panels.hpp"
#include "render/hud/story.hpp"
#include "scene/lines_view.hpp"

namespace qd::render {

namespace {

constexpr Seconds kFlightTime{0.75};

LowerHud lowerHudFor(const PaintContext& context, const HudView& hud) {
    const Vec2 window = context.viewport.size;
    const Percent textSize = context.presentation.textSize;
    return hud.lines
               ? LowerHud::aroundLines(
                     LinesStrip::in(window, textSize, hud.weapons.has_value()).panel, textSize)
               : LowerHud::in(window, textSize);
}

}  // namespace

void HudPainter::react(PaintContext& context, const Event& event, const HudView& hud,
                       const Transform& world) {
    const auto inWindow = [&](Vec2 place) { return context.viewport.window.undo(world(place)); };
    notices_.react(event, context.now);
    if (std::holds_alternative<KeyRight>(event)) {
        ribbon_.noteRightKey();
    } else if (const auto* word = std::get_if<WordDone>(&event)) {
        ribbon_.noteWord(*word, context.now);
    } else if (const auto* played = std::get_if<CardPlayed>(&event)) {
        cards_.notePlayed(played->card, context.now);
    } else if (const auto* card = std::get_if<CardTaken>(&event)) {
        const std::size_t held = std::max<std::size_t>(hud.heldCards.size(), 1);
        launch(context, {.sprite = &context.art("card", card->card.text).frames.front(),
                         .from = {context.viewport.size.x / 2.0, 260.0},
                         .to = CardPainter::heldSlot(held - 1, held),
                         .size = 0.4});
    } else if (const auto* won = std::get_if<EmeraldWon>(&event)) {
        const int index = std::clamp(won->held - 1, 0, kAllEmeralds - 1);
        launch(context, {.sprite = &context.art("emerald").looped(index + 0.5),
                         .from = inWindow(won->place),
                         .to = UpperPanels::emeraldSocket(context.viewport.size, index),
                         .emerald = true});
    } else if (const auto* taken = std::get_if<PowerUpTaken>(&event);
               taken != nullptr && hud.weapons) {
        const auto& held = hud.weapons->powerUps;
        const auto slot = std::ranges::find(held, taken->kind, &PowerUpView::kind) - held.begin();
        launch(context, {.sprite = &context.art("icon", nameOf(taken->kind)).frames.front(),
                         .from = inWindow(taken->place),
                         .to = UpperPanels::powerUpSlot(static_cast<std::size_t>(slot))});
    }
}

void HudPainter::launch(const PaintContext& context, Flight flight) {
    if (context.presentation.reducedMotion) {
        return;
    }
    // It starts where it can be seen, even if the course has left it behind.
    const Vec2 size = context.viewport.size;
    flight.from = {std::clamp(flight.from.x, 80.0, size.x - 80.0),
                   std::clamp(flight.from.y, 120.0, size.y - kRibbonClearance - 60.0)};
    flight.began.mark(context.now);
    flights_.push_back(flight);
}

void HudPainter::paint(PaintContext& context, const HudView& hud) {
    context.canvas.setTransform(context.viewport.window);
    if (hud.plain) {
        ribbon_.paint(context, hud, {});
        return;
    }
    std::erase_if(flights_, [&](const Flight& flight) {
        return flight.began.progress(context.now, kFlightTime) >= 1.0;
    });
    if (hud.banner) {
        paintBanner(context, *hud.banner);
    }
    upper_.paint(context, hud,
                 static_cast<int>(std::ranges::count(flights_, true, &Flight::emerald)));
    cards_.paintHeld(context, hud);
    for (const Flight& flight : flights_) {
        // It rises and swells, so that it can be recognised, and then darts home.
        const double share = flight.began.progress(context.now, kFlightTime);
        const double shown = easeOut(share / 0.35);
        const double homing = smoothStep((share - 0.4) / 0.6);
        const Vec2 place = mix(flight.from - Vec2{0.0, 70.0 * shown}, flight.to, homing);
        const double scale = mix(1.0 + shown, 0.9, homing);
        const Sprite& glow = context.art("glow").frames.front();
        context.canvas.sprite(glow, place, 64.0 * scale / glow.bounds.width,
                              {.tint = palette::kWhite.faded(0.8), .glows = true});
        context.canvas.sprite(*flight.sprite, place, scale * flight.size);
    }
    cards_.paintOffer(context, hud);
    const LowerHud layout = lowerHudFor(context, hud);
    paintLowerPanels(context, hud, layout);
    if (hud.goal && !hud.cardOffer) {
        paintGoal(context, *hud.goal);
    }
    if (hud.speech) {
        paintSpeech(context, *hud.speech);
    }
    const double left = std::min(layout.fuel.left, layout.ribbon.left);
    const Rect strip{left, layout.ribbon.top, layout.ribbon.right() - left, layout.ribbon.height};
    sideWords_.paint(context, hud, strip);
    notices_.paint(context, hud, strip);
    const double wordEnd = ribbon_.paint(context, hud, layout.ribbon);
    cards_.paintPops(context, hud, {wordEnd + 48.0, layout.ribbon.top - 2.0});
}

}  // namespace qd::render
