#pragma once

#include "typing/keyboard/layout.hpp"
#include "ui/layout/node.hpp"

namespace qd::screens::keyboards {

/// With what each key types, and the letters that lessons teach with AltGr. `layout` must outlive
/// the node, in both.
ui::Node layoutPicture(const typing::KeyboardLayout& layout);
/// Only the digits and the bumps, which every keyboard has, and one key lit.
ui::Node blankPicture(const typing::KeyboardLayout& layout, const typing::KeyPress& lit);

}  // namespace qd::screens::keyboards
