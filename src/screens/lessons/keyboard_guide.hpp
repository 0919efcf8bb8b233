#pragma once

#include <optional>

#include "screens/context.hpp"
#include "typing/keyboard/layout.hpp"
#include "typing/lessons/lesson.hpp"

namespace qd::screens::lessons {

/// The lessons' on-screen keyboard, which shows the next key and the finger that presses it.
class KeyboardGuide {
public:
    explicit KeyboardGuide(Context& context);

    /// `next` is the character that the ribbon wants, Space included.
    ui::Node view(std::optional<char32_t> next) const;

private:
    void describeKeys(Widgets& widgets, const std::vector<typing::KeyPress>& presses) const;

    const typing::KeyboardLayout& layout_;
    typing::Lesson lesson_;
};

}  // namespace qd::screens::lessons
