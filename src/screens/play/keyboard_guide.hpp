#pragma once

#include <optional>

#include "scene/widgets.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::screens {

struct Context;

/// The lessons' on-screen keyboard, which shows the next key and the finger that presses it.
class KeyboardGuide {
public:
    explicit KeyboardGuide(Context& context);

    /// `next` is the character that the ribbon wants, Space included.
    void describe(std::optional<char32_t> next, Widgets& widgets) const;

private:
    const typing::KeyboardLayout& layout_;
    typing::Lesson lesson_;
};

}  // namespace qd::screens
