#include "world/actions/player_action.hpp"

#include <array>

#include "world/actions/hurt_action.hpp"
#include "world/actions/jump_action.hpp"
#include "world/actions/loop_action.hpp"
#include "world/actions/roll_action.hpp"
#include "world/actions/run_action.hpp"
#include "world/actions/smash_action.hpp"
#include "world/actions/spin_action.hpp"
#include "world/actions/spring_action.hpp"
#include "world/actions/transform_action.hpp"

namespace qd::world {
namespace {

template <typename Action>
std::unique_ptr<PlayerAction> make() {
    return std::make_unique<Action>();
}

/// In the order of `ActionKind`.
constexpr std::array kActionMakers{make<RunAction>,   make<RollAction>,   make<JumpAction>,
                                   make<SmashAction>, make<SpringAction>, make<LoopAction>,
                                   make<SpinAction>,  make<HurtAction>,   make<TransformAction>};
static_assert(kActionMakers.size() == namesOf(ActionKind{}).size());

}  // namespace

std::unique_ptr<PlayerAction> makeAction(ActionKind kind) {
    return kActionMakers.at(static_cast<std::size_t>(kind))();
}

}  // namespace qd::world
