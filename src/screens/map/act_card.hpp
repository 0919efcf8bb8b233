#pragma once

#include "game/adventure/levels.hpp"
#include "screens/context.hpp"

namespace qd::screens::map {

/// What a level is, and what has been won in it. With large text it does without its picture and
/// its button.
ui::Node actCard(const Context& context, const game::Level& level, std::size_t stop,
                 ui::Scroll& scroll);

}  // namespace qd::screens::map
