#include "screens/play/storyteller.hpp"

#include <array>

#include "core/language/translation.hpp"

namespace qd::screens::play {
namespace {

/// A young reader's, with time to notice that there is something to read.
constexpr CharRate kReadingSpeed{14.0};
constexpr Seconds kTimeToNotice{1.5};

Text speakersName(Speaker speaker) {
    constexpr std::array kNames{message("Narrator"), message("Quill"), message("Pip"),
                                message("Moss"),     message("Juno"),  message("Baron Blot")};
    return tr(kNames.at(static_cast<std::size_t>(speaker)));
}

}  // namespace

Banner actBanner(const run::Run& run) {
    const run::RunSetup& setup = run.state().setup;
    return {.title = tr(Message{setup.act->title}),
            .detail = tr(Message{setup.zones.at(indexOf(setup.act->zone)).title})};
}

void Storyteller::Showing::follow(const run::ActPart* current, std::size_t characters) {
    leftToRead -= kTick;
    if (characters > 0 && current != part) {
        part = current;
        leftToRead = kTimeToNotice + Chars{static_cast<double>(characters)} / kReadingSpeed;
    } else if (characters == 0 && leftToRead <= 0s) {
        part = nullptr;
    }
}

void Storyteller::update(const run::Run& run) {
    const run::ActPart* part = run.part();
    speech_.follow(part, part != nullptr ? part->says.size() : 0);
    sign_.follow(part, part != nullptr ? part->sign.size() : 0);
}

void Storyteller::describe(const run::Run& run, HudView& hud) const {
    const run::RunState state = run.state();
    const run::Act& act = *state.setup.act;
    hud.goal = {tr(Message{act.goal.text}), run.feats()[act.goal.feat], act.goal.count};
    const run::ActPart* part = run.part();
    hud.progress = part == nullptr
                       ? 1.0
                       : act.shareAt(*part, state.course[state.matcher.current()].plan.throughPart);
    if (hud.cardOffer) {
        return;
    }
    // A rush's counter and a boss's bar have the bubble's place.
    if (speech_.part != nullptr && !hud.boss && !hud.rush) {
        const std::string says = toUtf8(speech_.part->says);
        const Speaker speaker = speech_.part->speaker;
        hud.speech = {speaker, speakersName(speaker), tr(Message{says, run::kStoryContext})};
        hud.ribbon.tip.clear();
    }
    const bool bossHasGone =
        sign_.part != nullptr && !hud.boss && sign_.part->line.section == run::Section::Boss;
    if (state.matcher.offers().isOpen(typing::Offer::Fork)) {
        hud.ribbon.tip = tr("Type “{word}” to try the high road, or just keep going",
                            {{"word", state.matcher.offers().textOf(typing::Offer::Fork)}});
    } else if (sign_.part != nullptr && !bossHasGone) {
        hud.ribbon.tip = tr(Message{sign_.part->sign});
    }
}

}  // namespace qd::screens::play
