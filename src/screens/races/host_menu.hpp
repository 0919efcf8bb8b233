#pragma once

#include <functional>
#include <vector>

#include "screens/races/meeting.hpp"

namespace qd::screens::races {

/// What a host chooses between races.
class HostMenu {
public:
    /// `changed` hears that the items are out of date. The meeting must outlive it.
    HostMenu(Context& context, Meeting& meeting, std::function<void()> changed)
        : context_{context}, meeting_{meeting}, changed_{std::move(changed)} {}

    std::vector<ui::MenuItem> items();
    std::vector<Text> guests() const;

private:
    void changed();
    void chooseWords();
    void chooseWhomToRemove();
    void changeLength(int step);

    Context& context_;
    Meeting& meeting_;
    std::function<void()> changed_;
};

}  // namespace qd::screens::races
