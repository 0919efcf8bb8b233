#pragma once

#include <utility>
#include <vector>

#include "core/guarded.hpp"
#include "typing/matching/logbook.hpp"

namespace qd::game {

/// The history thread's copy of a run's keys. Only changes cross to it, so the update thread never
/// copies the whole log.
class KeyLogCopy {
public:
    /// Update thread.
    void post(typing::KeyChanges changes) {
        posted_.with([&](Posted& posted) { posted.push_back(std::move(changes)); });
    }

    /// The history's thread.
    const typing::KeyLog& catchUp() {
        for (const auto& [kept, rest] :
             posted_.with([](Posted& posted) { return std::exchange(posted, {}); })) {
            keys_.resize(kept);
            keys_.insert(keys_.end(), rest.begin(), rest.end());
        }
        return keys_;
    }

private:
    using Posted = std::vector<typing::KeyChanges>;

    Guarded<Posted> posted_;
    typing::KeyLog keys_;
};

}  // namespace qd::game
