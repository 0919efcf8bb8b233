#include <gmock/gmock.h>

#include "render/renderer.hpp"
#include "run/cards/table.hpp"
#include "screens/layout_faults.hpp"
#include "screens/test_game.hpp"
#include "support/stretched.hpp"
#include "world/battle/boss.hpp"

namespace qd::screens {
namespace {

/// The texts of a run that the layout test's few runs would not all meet.
class HudFits : public testing::TestWithParam<double> {
protected:
    HudFits() { setLanguage(stretched); }
    void TearDown() override {
        setLanguage(english);
        EXPECT_THAT(faults.all(), testing::IsEmpty());
    }

    void paint(const std::function<void(HudView&)>& change) {
        // The HUD shrinks a line to its room. This is the height of its capitals.
        constexpr double kSmallestLegible = 7.0;
        Scene scene{.hud = game.scene().hud, .presentation = {.textSize = Percent{GetParam()}}};
        scene.hud.value().banner.reset();
        scene.hud->ribbon.hint.clear();
        change(*scene.hud);
        std::vector<WrittenLine> lines;
        renderer.watchText([&](TextView text, Rect box) {
            lines.push_back({Text{text}, box});
            EXPECT_GE(box.height, kSmallestLegible) << "shrunk: " << toUtf8(text);
        });
        renderer.paint({kPage.width, kPage.height}, scene, {}, {});
        faults.inspect(lines, kPage);
    }

    TestGame game{game::RunRequest{}};
    render::Renderer renderer{game.context().folders.assets, game.context().fonts, {}};
    LayoutFaults faults;
};

TEST_P(HudFits, EveryCard) {
    CardOfferView offer{.title = tr("Pick a card"), .places = 3, .shareLeft = 1.0};
    for (const run::CardSpec& card : run::kCardSpecs) {
        offer.cards.push_back({.card = {card.name, card.family},
                               .place = offer.cards.size(),
                               .word = tr(card.word),
                               .effect = tr(card.text)});
        if (offer.cards.size() == offer.places) {
            paint([&](HudView& hud) { hud.cardOffer = offer; });
            offer.cards.clear();
        }
    }
}

TEST_P(HudFits, EveryActsGoalSignsAndStory) {
    for (const auto& act : game.context().acts) {
        for (const run::ActPart& part : act->parts) {
            if (part.sign.empty() && part.says.empty()) {
                continue;
            }
            paint([&](HudView& hud) {
                hud.goal = {tr(Message{act->goal.text}), 0, act->goal.count};
                hud.ribbon.tip = tr(Message{part.sign});
                if (!part.says.empty()) {
                    hud.speech = {part.speaker, tr("Baron Blot"),
                                  tr(Message{toUtf8(part.says), run::kStoryContext})};
                }
            });
        }
    }
}

TEST_P(HudFits, EveryBoss) {
    for (const world::BossSpec& boss : world::kBossSpecs) {
        paint([&](HudView& hud) { hud.boss = {tr(boss.title), 1.0, 1.0, tr(boss.rule)}; });
        paint([&](HudView& hud) { hud.banner = {tr(boss.title), tr(boss.rule), 0.5}; });
    }
}

TEST_P(HudFits, AFullShelfOfSideWords) {
    const std::vector<OfferView> offers{
        {.id = 0,
         .text = U"up",
         .notes = {tr("Dare: type a tenth faster"), tr("Win: a higher multiplier"),
                   tr("Fail: lose your combo")}},
        {.id = 1, .text = U"prism", .notes = {tr("A puzzle for an emerald")}},
        {.id = 2, .text = U"boost", .notes = {tr("More time, more rings")}},
        {.id = 3, .text = U"bomb", .notes = {tr("Blast the way clear")}}};
    for (auto end = offers.begin() + 1; end != offers.end(); ++end) {
        paint([&](HudView& hud) { hud.ribbon.offers = {offers.begin(), end + 1}; });
    }
}

INSTANTIATE_TEST_SUITE_P(TextSize, HudFits, testing::Values(100.0, 200.0));

}  // namespace
}  // namespace qd::screens
