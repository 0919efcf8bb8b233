#include "screens/screen_stack.hpp"

#include <utility>

namespace qd::screens {

void ScreenStack::push(std::unique_ptr<Screen> screen) {
    changes_.push_back({Step::Push, std::move(screen)});
}

void ScreenStack::pop() {
    changes_.push_back({Step::Pop});
}

void ScreenStack::replace(std::unique_ptr<Screen> screen) {
    pop();
    push(std::move(screen));
}

void ScreenStack::replaceAfter(const std::function<void()>& work) {
    const std::ptrdiff_t place = std::ssize(changes_);
    work();
    changes_.insert(changes_.begin() + place, Change{Step::Pop});
}

void ScreenStack::backToTitle() {
    changes_.push_back({Step::BackToTitle});
}

void ScreenStack::quit() {
    changes_.push_back({Step::Quit});
}

bool ScreenStack::applyChanges() {
    if (changes_.empty()) {
        return false;
    }
    while (!changes_.empty()) {
        for (Change& change : std::exchange(changes_, {})) {
            apply(std::move(change));
        }
    }
    if (!isEmpty()) {
        top().shown();
    }
    return true;
}

void ScreenStack::apply(Change change) {
    switch (change.step) {
        case Step::Push:
            screens_.push_back(std::move(change.screen));
            break;
        case Step::Pop:
            if (!isEmpty()) {
                screens_.pop_back();
            }
            break;
        case Step::BackToTitle:
            while (screens_.size() > 1) {
                screens_.pop_back();
            }
            break;
        case Step::Quit:
            while (!isEmpty()) {
                top().close();
                screens_.pop_back();
            }
            // Whatever a closing screen asked to show next is not wanted.
            changes_.clear();
            break;
    }
}

}  // namespace qd::screens
