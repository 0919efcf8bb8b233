#pragma once

namespace qd::history {

struct PlayedRun;

struct TestBook {
    /// For each run that ends, in any mode.
    void add(const PlayedRun& /*run*/) {}
    bool operator==(const TestBook&) const = default;
};

}  // namespace qd::history
