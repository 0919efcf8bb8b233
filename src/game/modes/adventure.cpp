#include "game/modes/adventure.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "content/acts/act_file.hpp"
#include "core/errors.hpp"

namespace qd::game {
namespace {

/// A level of the adventure by its name, or else a file. With no name, the first level. Throws
/// `BadInput` if it is neither, or the file has a mistake.
std::shared_ptr<const run::Act> findAct(const GameSetup& game, const RunRequest& request) {
    const std::string name = request.act.value_or(game.acts.at(0)->name);
    const auto level =
        std::ranges::find_if(game.acts, [&name](const auto& act) { return act->name == name; });
    if (level != game.acts.end()) {
        return *level;
    }
    if (std::error_code ignored; !std::filesystem::exists(name, ignored)) {
        throw BadInput{fmt::format("--act cannot be '{}'. Allowed: {} to {}, or a file that exists",
                                   name, game.acts.front()->name, game.acts.back()->name)};
    }
    return content::loadAct(name, game.zones);
}

}  // namespace

void prepareAct(const RunDraft& draft) {
    run::RunSetup& setup = draft.setup;
    setup.act = findAct(draft.services, draft.request);
    setup.firstZone = setup.act->zone;
    setup.gentler = draft.request.gentler;
    for (const typing::BoardKey& key : draft.services.layout().keys) {
        (isLeft(key.finger) ? setup.leftHand : setup.rightHand) += key.plain;
    }
}

}  // namespace qd::game
