#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "screens/screen.hpp"

namespace qd::screens {

/// The screens that are open. Only the top one is updated and shown. Changes wait until `handle`
/// or `update` has returned, so a screen is never destroyed in the middle of its own call.
class ScreenStack {
public:
    void push(std::unique_ptr<Screen> screen);
    void pop();
    void replace(std::unique_ptr<Screen> screen);
    /// Pops, and then makes whatever changes `work` asks for. If that throws, nothing changes.
    void replaceAfter(const std::function<void()>& work);
    /// Pops every screen above the title.
    void backToTitle();
    /// Closes every screen, which ends the program.
    void quit();

    /// Makes the changes that were asked for. Returns whether there were any.
    bool applyChanges();
    bool isEmpty() const { return screens_.empty(); }
    Screen& top() const { return *screens_.back(); }

private:
    enum class Step : std::uint8_t { Push, Pop, BackToTitle, Quit };
    struct Change {
        Step step{};
        std::unique_ptr<Screen> screen;
    };

    void apply(Change change);

    std::vector<std::unique_ptr<Screen>> screens_;
    std::vector<Change> changes_;
};

}  // namespace qd::screens
