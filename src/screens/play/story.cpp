#include "screens/play/story.hpp"

#include <array>

#include "core/translation.hpp"

namespace qd::screens::play {
namespace {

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

void describeAct(const run::Run& run, HudView& hud) {
    const run::RunState state = run.state();
    const run::Act& act = *state.setup.act;
    hud.goal = {tr(Message{act.goal.text}), run.result().feats[act.goal.feat], act.goal.count};
    const run::ActPart* part = run.part();
    if (part == nullptr) {
        hud.progress = 1.0;
        return;
    }
    hud.progress = act.shareAt(*part, state.course[state.matcher.current()].plan.throughPart);
    if (hud.cardOffer) {
        return;
    }
    if (!part->sign.empty()) {
        hud.ribbon.tip = tr(Message{part->sign});
    }
    if (!part->says.empty()) {
        const std::string says = toUtf8(part->says);
        hud.speech = {part->speaker, speakersName(part->speaker), tr(Message{says})};
    }
}

}  // namespace qd::screens::play
