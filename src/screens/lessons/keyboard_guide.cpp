#include "screens/lessons/keyboard_guide.hpp"

#include <algorithm>

#include "core/overloaded.hpp"
#include "screens/lessons/board.hpp"
#include "screens/lessons/wording.hpp"

namespace qd::screens::lessons {
namespace {

/// Between the read-outs at the top of the window.
constexpr double kGuidePitch = 35.0;
/// Below the rings, while a rush's counter or a boss's bar has its place.
constexpr double kAsidePitch = 24.0;
constexpr ui::Length kAsideTop{50.0, 70.0};
constexpr double kGuideMargin = 10.0;
constexpr Seconds kGuideFadesIn = 150ms;
constexpr Seconds kGuideFadesOut = 700ms;
/// A hesitation is longer than both.
constexpr Seconds kShortestHesitation{1.2};
constexpr Chars kKeysOfHesitation{2.5};

/// Its shapes overlap, so they sink into the panel's colour where they would show through each
/// other.
void sinkIntoPanel(std::span<Widget> widgets, double share) {
    const auto sink = [share](Colour& colour) {
        colour = mix(colour, palette::kPanel.faded(colour.alpha / 255.0), share);
    };
    for (Widget& widget : widgets) {
        std::visit(Overloaded{[&](Panel& panel) { sink(panel.fill); },
                              [&](Label& label) { sink(label.colour); },
                              [&](Line& line) { sink(line.colour); },
                              [&](Disc& disc) { sink(disc.colour); }, [](auto& /*other*/) {}},
                   widget);
    }
}

}  // namespace

KeyboardGuide::KeyboardGuide(Context& context, const game::LessonPlan& plan)
    : context_{context},
      layout_{context.layout()},
      keys_{plan.exercise.keys},
      hesitation_{std::max(kShortestHesitation, kKeysOfHesitation / toCharRate(plan.speed))} {
    const typing::Skills& skills = context.skills();
    const Text needed = (plan.isReplay ? Text{} : plan.lesson.fresh) + plan.exercise.hard;
    std::ranges::copy_if(keys_, std::back_inserter(known_), [&](char32_t key) {
        return !plan.isGentle() && !typing::holds(needed, key) && isKnown(skills, key);
    });
}

void KeyboardGuide::update(const run::Run& run) {
    const typing::Matcher& matcher = run.state().matcher;
    isAside_ = run.state().boss.isOn() || run.state().rush.stage() != run::Rush::Stage::None;
    presses_.clear();
    if (!matcher.atEnd()) {
        presses_ = layout_.pressesFor((matcher.takenBack() + matcher.upcoming()).front());
    }
    const double step = isNeeded(run) ? kTick / kGuideFadesIn : -(kTick / kGuideFadesOut);
    hands_.update(pressNow(), context_.settings.reducedMotion);
    presence_ = std::clamp(presence_ + step, 0.0, 1.0);
}

std::span<const typing::KeyPress> KeyboardGuide::pressNow() const {
    return pressShown(presses_, context_.settings.reducedMotion ? 0s : sinceKey_);
}

bool KeyboardGuide::isNeeded(const run::Run& run) {
    const typing::Matcher& matcher = run.state().matcher;
    if (matcher.atEnd()) {
        return false;
    }
    sinceKey_ = std::exchange(caret_, matcher.caret()) == matcher.caret() ? sinceKey_ + kTick : 0s;
    if (sinceKey_ > hesitation_ || matcher.showsSlip()) {
        faltered_ = matcher.current();
    }
    return run.phase() == run::Phase::Waiting || faltered_ == matcher.current() ||
           !typing::holdsAll(known_, matcher.words()[matcher.current()]);
}

ui::Node KeyboardGuide::view() const {
    if (presence_ <= 0.0) {
        return {};
    }
    // The picture goes a little ahead of its panel.
    const double shown = std::clamp(presence_ * 1.4 - 0.4, 0.0, 1.0);
    const double pitch = isAside_ ? kAsidePitch : kGuidePitch;
    const auto draw = [this, shown, pitch](ui::Page& page, Rect area) {
        if (shown <= 0.0) {
            return;
        }
        const std::size_t first = page.widgets.size();
        page.widgets.emplace_back(Clip{.bottom = area.bottom()});
        Board{layout_, hands_, keys_, pressNow(), presses_}.describe(
            page.widgets, {area.centre().x - kBoardSize.x * pitch / 2.0, area.top + kGuideMargin},
            pitch);
        page.widgets.emplace_back(Clip{});
        sinkIntoPanel(std::span{page.widgets}.subspan(first), 1.0 - shown);
    };
    ui::Node panel = ui::column(
        {.width = {(kBoardSize.x + 1.5) * pitch}, .fill = palette::kPanel.faded(presence_ * 2.5)},
        ui::picture({.height = {kGuideMargin + 5.15 * pitch}}, draw));
    if (isAside_) {
        return ui::column({.padding = {12.0, 0.0}, .across = ui::Placing::Start},
                          ui::space({.height = kAsideTop}), std::move(panel));
    }
    panel.add(ui::text(fingersFor(presses_),
                       {.colour = palette::kWhite.faded(shown), .align = Align::Centre},
                       {.height = {12.0, 22.0}, .padding = {18.0, 6.0}}));
    panel.children.back().hidden = shown <= 0.0;
    return ui::column({.padding = {0.0, 12.0}, .across = ui::Placing::Centre}, std::move(panel));
}

}  // namespace qd::screens::lessons
