#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <optional>
#include <utility>

namespace qd {

/// A word's place in a run's text, from zero. It ties the word to its things on the course.
enum class WordNumber : std::uint32_t {};

constexpr WordNumber operator+(WordNumber word, std::size_t later) {
    return static_cast<WordNumber>(static_cast<std::size_t>(word) + later);
}
constexpr WordNumber& operator++(WordNumber& word) {
    return word = word + 1;
}

/// A value for each word of an endless text, from the oldest that is still needed.
template <typename T>
class ByWord {
public:
    WordNumber first() const { return first_; }
    WordNumber pastLast() const { return first_ + items_.size(); }
    bool has(WordNumber word) const { return word >= first_ && word < pastLast(); }

    T& operator[](WordNumber word) { return items_.at(offsetOf(word)); }
    const T& operator[](WordNumber word) const { return items_.at(offsetOf(word)); }
    auto begin() { return items_.begin(); }
    auto end() { return items_.end(); }
    auto begin() const { return items_.begin(); }
    auto end() const { return items_.end(); }

    template <typename Test>
    std::optional<WordNumber> firstWhere(Test test) const {
        const auto found = std::ranges::find_if(items_, test);
        if (found == items_.end()) {
            return std::nullopt;
        }
        return first_ + static_cast<std::size_t>(found - items_.begin());
    }

    void append(T item) { items_.push_back(std::move(item)); }
    void dropFirst() {
        items_.pop_front();
        ++first_;
    }

private:
    std::size_t offsetOf(WordNumber word) const {
        return static_cast<std::size_t>(word) - static_cast<std::size_t>(first_);
    }

    std::deque<T> items_;
    WordNumber first_{};
};

}  // namespace qd
