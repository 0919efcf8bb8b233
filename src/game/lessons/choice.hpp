#pragma once

namespace qd::game {

struct LessonChoice {};

}  // namespace qd::game
