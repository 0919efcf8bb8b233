#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "words/reading/list_builder.hpp"

namespace qd::words {

/// Reads an array, or an object's `words` array, of strings or of objects. `field` names the
/// objects' word, or gives its number. Throws `BadInput` if the JSON is broken or has no such
/// array.
void readWordJson(std::string_view text, const std::optional<std::string>& field,
                  ListBuilder& builder);

}  // namespace qd::words
