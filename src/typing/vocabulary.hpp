#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "core/kinds.hpp"
#include "core/language/typed_language.hpp"
#include "core/text/unicode.hpp"
#include "typing/block_list.hpp"

namespace qd::typing {

/// The words that a language offers between the ribbon's own.
struct SideWords {
    Text boost = U"boost";
    Text bomb = U"bomb";
    Text prism = U"prism";
    /// The English phrase always works beside this one.
    Text super = U"supersonic";
    /// The pair at a checkpoint.
    Text bank = U"bank";
    Text carry = U"carry";
    /// Each starts with another letter, so that one always differs from the ribbon's word.
    std::vector<Text> forks{U"up", U"high", U"climb", U"top"};
};

/// For a list that names none of its own, so that they need no other keyboard layout.
SideWords sideWordsIn(Script script);
/// The word for a hazard in `classic`, which is its move.
Text moveWordIn(const TypedLanguage& language, ActionKind move);

enum class WordOrder : std::uint8_t {
    /// Drawn at random without end.
    Shuffled,
    /// Once through, to a finish line.
    Prose,
    /// Once through, and then the missed ones again.
    List,
};

/// What a run's text is made of.
struct Vocabulary {
    /// At least one, and none blank. The words of an entry with spaces come one after another.
    std::vector<Text> entries;
    /// How likely each entry is to be drawn. Empty if all are alike.
    std::vector<double> weights;
    WordOrder order = WordOrder::Shuffled;
    /// For a boss that is fought with prose. With none, sentences are made of the entries.
    std::vector<Text> sentences;
    SideWords sideWords;
    /// The alphabet of most of the entries.
    Script script = Script::Latin;
    /// Of the entries' language, if it has one.
    std::shared_ptr<const Catalogue> catalogue;
    /// Its code, or empty if the list does not say.
    std::string language;
    Casing casing = Casing::Usual;
    /// Keeps apart the words that are unfit side by side. Null where nobody sees them.
    std::shared_ptr<const BlockList> blocked;

    TypedLanguage typedLanguage() const { return {script, catalogue}; }
};

}  // namespace qd::typing
