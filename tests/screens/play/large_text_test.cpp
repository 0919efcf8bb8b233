#include <gtest/gtest.h>

#include <map>

#include "render/renderer.hpp"
#include "screens/test_game.hpp"

namespace qd::screens {
namespace {

/// The height of each line of a HUD's text, as it is painted.
std::map<Text, double> textHeightsOf(TestGame& game, const HudView& hud, Percent textSize) {
    render::Renderer renderer{game.context().folders.assets, game.context().fonts, {}};
    std::map<Text, double> heights;
    renderer.watchText([&](TextView text, Rect box) { heights[Text{text}] = box.height; });
    renderer.paint({kPage.width, kPage.height},
                   {.hud = hud, .presentation = {.textSize = textSize}}, {}, {});
    return heights;
}

TEST(LargeText, WhatARunTellsThePlayerGrowsWithIt) {
    TestGame game{game::RunRequest{}};
    HudView hud = game.scene().hud.value();
    const Text hint = hud.ribbon.hint;
    hud.ribbon.offers = {{.text = U"side", .notes = {U"Note"}}};
    hud.goal = {U"Goal", 0, 3};
    hud.boss = {U"Boss", 1.0, 1.0, U"Rule"};
    hud.banner = {U"Zone", U"Detail", 0.5};
    const auto expectGrowth = [&](const std::vector<Text>& texts) {
        const auto usual = textHeightsOf(game, hud, Percent{100.0});
        const auto large = textHeightsOf(game, hud, Percent{200.0});
        for (const Text& text : texts) {
            EXPECT_GT(large.at(text), 1.6 * usual.at(text)) << toUtf8(text);
        }
    };
    expectGrowth({hint, U"side", U"Note", U"Goal", U"Rule", U"Detail"});

    hud.cardOffer = {.cards = {{.card = {{"anchor"}}, .word = U"anchor", .effect = U"Effect"}},
                     .places = 1};
    expectGrowth({U"Effect"});
}

}  // namespace
}  // namespace qd::screens
