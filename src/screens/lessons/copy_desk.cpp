#include "screens/lessons/copy_desk.hpp"

#include <cmath>

#include "screens/lessons/board.hpp"
#include "screens/lessons/parts.hpp"
#include "typing/keyboard/warning.hpp"

namespace qd::screens::lessons {
namespace {

/// Fingers run on for a moment, and a finished line is worth seeing.
constexpr Seconds kAfterLine = 700ms;
constexpr Seconds kDeskComesToRest{20.0};
/// Until a key is pressed, the hands wait below the bumps for this long, and then rest on them.
constexpr Seconds kBumpsInSight{2.5};
constexpr Seconds kBumpsCycle{4.5};
constexpr double kHandsBelowBumps = 1.25;
constexpr Seconds kBumpPulse{1.2};
constexpr Seconds kEachHomeKey = 600ms;
constexpr double kLargestDeskKey = 62.0;

}  // namespace

void CopyDesk::set(Text text, typing::CaseRule letterCase, Text known, Show show) {
    line_.reset();
    if (!text.empty()) {
        line_.emplace(std::move(text), letterCase, layout_.casing());
    }
    letterCase_ = letterCase;
    known_ = std::move(known);
    show_ = show;
    age_ = lastKeyAt_ = 0s;
    wrong_.clear();
    presses_.clear();
    sequence_.clear();
    hands_.drawBack(show == Show::Bumps ? kHandsBelowBumps : 0.0);
    announce();
}

void CopyDesk::handle(const Input& input) {
    const auto* typed = std::get_if<Typed>(&input.stroke);
    if (typed == nullptr || !line_ || line_->isDone()) {
        return;
    }
    lastKeyAt_ = age_;
    const char32_t wanted = line_->text()[line_->place()];
    if (line_->press(typed->character, age_ + input.sinceTick)) {
        wrong_.clear();
        context_.events.emplace_back(KeyRight{});
        announce();
    } else {
        wrong_.push_back(
            {.typed = typed->character, .wanted = wanted, .verdict = typing::Verdict::Wrong});
        context_.events.emplace_back(KeyWrong{});
    }
}

void CopyDesk::update() {
    age_ += kTick;
    const bool snaps = context_.settings.reducedMotion;
    const bool hovers = show_ == Show::Bumps && lastKeyAt_ == 0s &&
                        std::fmod(age_.count(), kBumpsCycle.count()) < kBumpsInSight.count();
    presses_.clear();
    sequence_.clear();
    if (const auto wanted = line_ ? line_->wanted() : std::nullopt; wanted && !hovers) {
        sequence_ = layout_.pressesFor(*wanted);
        const auto now = pressShown(sequence_, snaps || !isMoving() ? 0s : age_ - lastKeyAt_);
        presses_.assign(now.begin(), now.end());
    } else if (hovers) {
        presses_ = {{layout_.homeOf(typing::Finger::LeftIndex)},
                    {layout_.homeOf(typing::Finger::RightIndex)}};
    } else if (show_ == Show::HomeRow && !snaps && isMoving()) {
        const auto finger = static_cast<std::size_t>(age_ / kEachHomeKey) % 8;
        presses_ = {{layout_.homeOf(static_cast<typing::Finger>(finger))}};
    }
    hands_.update(presses_, snaps, hovers ? kHandsBelowBumps : 0.0);
}

bool CopyDesk::isDone() const {
    return line_ && line_->isDone() && age_ - lastKeyAt_ >= kAfterLine;
}

bool CopyDesk::isMoving() const {
    return age_ - lastKeyAt_ < kDeskComesToRest;
}

Text CopyDesk::warning() const {
    const auto warning = warningFor(wrong_, {.letterCase = letterCase_});
    if (warning == typing::KeyboardWarning::CapsLock) {
        return tr("Is Caps Lock on?");
    }
    return warning == typing::KeyboardWarning::Layout ? tr("Check your keyboard layout.") : Text{};
}

std::optional<Stroke> CopyDesk::suggestion() const {
    const auto wanted = line_ ? line_->wanted() : std::nullopt;
    return wanted ? std::optional<Stroke>{Typed{*wanted}} : std::nullopt;
}

ui::Node CopyDesk::view() const {
    const auto draw = [this](ui::Page& page, Rect area) {
        const double pitch =
            std::min({kLargestDeskKey, area.width / kBoardSize.x, area.height / kBoardWithHands});
        const Vec2 size{kBoardSize.x * pitch, kBoardWithHands * pitch};
        std::optional<double> bumps;
        if (show_ == Show::Bumps && !context_.settings.reducedMotion) {
            bumps = std::fmod(age_ / kBumpPulse, 1.0);
        }
        page.widgets.emplace_back(Clip{.bottom = area.bottom() + 10.0});
        Board{layout_, hands_, known_, presses_, sequence_, bumps}.describe(
            page.widgets, area.centre() - size / 2.0, pitch);
        page.widgets.emplace_back(Clip{});
    };
    ui::Node desk = ui::column({.padding = {0.0, 6.0}, .gap = 14.0});
    if (line_) {
        desk.add(lineView(*line_));
    }
    desk.add(ui::picture({.height = {120.0}, .grow = 1.0}, draw));
    return desk;
}

/// A word at a time, as a run does.
void CopyDesk::announce() {
    PromptsChanged prompts;
    if (line_ && !line_->isDone()) {
        const TextView rest = TextView{line_->text()}.substr(line_->place());
        prompts.choices.push_back(toUtf8(rest.substr(0, rest.find(U' ', 1))));
    }
    context_.events.emplace_back(std::move(prompts));
}

}  // namespace qd::screens::lessons
