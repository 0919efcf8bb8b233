#pragma once

#include <concepts>
#include <functional>
#include <iterator>
#include <mutex>
#include <ranges>
#include <type_traits>

namespace qd {

/// A value that two threads share. The only way in is through the lock.
template <typename T>
class Guarded {
public:
    /// Runs `visit` under the lock. Results leave by value; keep visits short.
    template <std::invocable<T&> Visit>
    auto with(Visit&& visit) {
        using Result = std::invoke_result_t<Visit, T&>;
        static_assert(!std::is_reference_v<Result> && !std::is_pointer_v<Result> &&
                          !std::ranges::view<Result> && !std::input_iterator<Result>,
                      "return a copy: this result would outlive the lock");
        const std::scoped_lock lock{mutex_};
        return std::invoke(std::forward<Visit>(visit), value_);
    }

private:
    std::mutex mutex_;
    T value_{};
};

}  // namespace qd
