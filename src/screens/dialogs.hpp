#pragma once

#include <functional>
#include <memory>

#include "screens/context.hpp"

// Small screens that ask one thing. Each is pushed, and closes itself on Escape or once its answer
// has been taken. If taking it throws `BadInput`, that is shown and the screen stays.
namespace qd::screens {

struct Question {
    Text title;
    Text detail;
    /// What Enter does.
    Text action;
    /// What stands in an empty line. Without it, a name is asked for.
    Text prompt;
};

std::unique_ptr<Screen> askLine(Context& context, Question question, const Text& start,
                                std::size_t longest, std::function<void(const Text&)> take);

struct Option {
    Text label;
    Text value;
    std::function<void()> take;
};
std::unique_ptr<Screen> askWhich(Context& context, Question question, std::vector<Option> options);

/// It starts on the safe answer.
std::unique_ptr<Screen> askIfSure(Context& context, Question question, std::function<void()> go);

}  // namespace qd::screens
