#include "screens/typing_test/plain_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "scene/lines_view.hpp"

namespace qd::screens::typing_test {
namespace {

constexpr double kPlainTextSize = 30.0;
constexpr double kPlainRowPitch = 1.6 * kPlainTextSize;
constexpr std::size_t kPlainRows = 3;
constexpr double kSmallRunner = 0.46;
/// He stands still once no key has come for this long.
constexpr Seconds kRunnerRests{0.9};

double shareOfTest(const run::Run& run) {
    const run::RunState state = run.state();
    if (state.setup.bell) {
        return std::min(1.0, run.clock() / *state.setup.bell);
    }
    const auto& words = state.setup.vocabulary->entries;
    std::size_t characters = 0;
    for (const Text& word : words) {
        characters += word.size() + 1;
    }
    return std::min(1.0, state.matcher.caret().value / static_cast<double>(characters - 1));
}

Text counterOfTest(const run::Run& run) {
    const run::RunState state = run.state();
    if (state.setup.bell) {
        return ui::number(std::ceil(std::max(0.0, (*state.setup.bell - run.clock()).count())));
    }
    return toText(fmt::format("{}/{}", state.matcher.passed().size(), state.planner.total()));
}

/// A thin track, along which he runs as the test goes by.
ui::Node smallRunner(const Context& context, const run::Run& run) {
    const typing::KeyLog& log = run.state().matcher.log();
    const bool runs = run.isTyping() && !context.settings.reducedMotion &&
                      run.clock() - log.back().time < kRunnerRests;
    const std::string sprite =
        fmt::format("{}-{}", artOf(run.state().setup.runner), runs ? "run" : "idle");
    return ui::picture({.height = {50.0}, .grow = 1.0}, [sprite, share = shareOfTest(run)](
                                                            ui::Page& page, Rect area) {
        const Vec2 start{area.left, area.bottom()};
        const Vec2 feet{mix(area.left + 26.0, area.right() - 20.0, share), area.bottom()};
        page.widgets.emplace_back(Line{{start, {area.right(), start.y}}, palette::kCard, 3.0});
        page.widgets.emplace_back(Line{{start, feet}, palette::kEdge, 3.0});
        page.widgets.emplace_back(Icon{.sprite = sprite,
                                       .place = feet - Vec2{0.0, 1.0},
                                       .scale = kSmallRunner,
                                       .tint = rgb(0xC9CEE8)});
    });
}

}  // namespace

ui::Node plainText(const Context& context, const play::PlayScreen& test, LinesFrame& frame) {
    const run::Run& run = test.playing();
    const Vec2 corner = (context.windowSize - Vec2{kPage.width, kPage.height}) / 2.0;
    const auto place = [&frame, corner](ui::Page& page, Rect area) {
        frame = linesFrameIn({area.left + corner.x, area.top + corner.y, area.width, area.height},
                             kPlainRows, kPlainTextSize * page.scale());
    };
    const Text speed = test.liveSpeed() > 0_wpm
                           ? tr("{speed} wpm", {{"speed", ui::number(test.liveSpeed().value)}})
                           : Text{};
    return ui::column(
        {.padding = {64.0, 0.0}, .gap = 14.0},
        ui::row(
            {.gap = 16.0, .across = ui::Placing::End},
            ui::text(counterOfTest(run),
                     {.size = 26.0, .colour = palette::kGold, .face = Face::Mono, .oneLine = true},
                     {.width = {40.0, 70.0}}),
            smallRunner(context, run),
            ui::text(speed, {18.0, palette::kMuted, Face::Label, Align::Right},
                     {.width = ui::scaled(110.0)})),
        ui::picture({.height = ui::scaled(kPlainRowPitch * kPlainRows)}, place));
}

LinesFrame pausedFrame(const Context& context, LinesFrame frame) {
    frame.rows = 1;
    frame.area.height = kPlainRowPitch * context.typeface.scale();
    frame.area.top = (context.windowSize.y + kPage.height) / 2.0 - 60.0 - frame.area.height;
    return frame;
}

}  // namespace qd::screens::typing_test
