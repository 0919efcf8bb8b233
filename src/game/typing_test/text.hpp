#pragma once

#include <cstddef>
#include <vector>

#include "core/random.hpp"
#include "typing/vocabulary.hpp"

namespace qd::game {

struct TextRecipe {
    /// Numbers are among them.
    std::size_t words{};
    bool punctuation = false;
    bool numbers = false;
};

/// Draws a test's words from a vocabulary, which gives the same ones for the same seed.
std::vector<Text> makeText(typing::Vocabulary vocabulary, TextRecipe recipe, Seed seed);

}  // namespace qd::game
