#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "core/events.hpp"
#include "core/input.hpp"
#include "puzzle/orders.hpp"

namespace qd::puzzle {

/// Turns keys into a Prism stage's orders. Case is ignored, and a wrong key does not advance.
class OrderReader {
public:
    OrderReader(Level level, TypedLanguage language);

    /// The order whose word this key finishes. A letter of another alphabet changes the words
    /// to it, so that whichever keyboard layout is on can play.
    std::optional<Order> type(char32_t key, Events& events);
    void clear() { typed_.clear(); }

    const TypedLanguage& language() const { return language_; }
    TextView typed() const { return typed_; }
    TextView wordFor(const Order& order) const;
    /// What remains of each word that starts with the keys so far.
    std::vector<std::string> prompts() const;
    /// The next key of an order's word, or Backspace if another word has been begun.
    Stroke keyTowards(const Order& order) const;

private:
    Level level_;
    TypedLanguage language_;
    std::vector<OrderWord> words_;
    Text typed_;
};

}  // namespace qd::puzzle
