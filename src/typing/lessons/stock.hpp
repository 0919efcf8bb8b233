#pragma once

#include <string>
#include <vector>

#include "core/text/unicode.hpp"

namespace qd::typing {

/// The real text of one language, as it is properly written.
struct WordStock {
    std::vector<Text> words;
    std::vector<Text> phrases;
    /// As `WordLanguage` has them.
    std::string language = "en";
    Casing casing = Casing::Usual;

    /// In lower case and each once, of two keys or more.
    std::vector<Text> wordsOf(TextView keys) const;
    /// Less the capitals, commas and last stop that `keys` lack.
    std::vector<Text> phrasesOf(TextView keys) const;
};

}  // namespace qd::typing
