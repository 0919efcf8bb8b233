#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "core/language/translation.hpp"

namespace qd {

/// What the game's own typed words are taken from: the language of the run's list, whatever that of
/// the menus. The contexts of their messages start with `typed`.
struct TypedLanguage {
    TypedLanguage(Script alphabet = Script::Latin, std::shared_ptr<const Catalogue> words = {})
        : script{alphabet}, catalogue{std::move(words)} {}

    /// None unless it is translated, and wholly into `script`.
    std::optional<Text> find(Message text) const;
    /// The same for a list with commas. Empty in place of none.
    std::vector<Text> findEach(Message list) const;

    Script script;
    /// Null for a list that names no language, or one with no translation.
    std::shared_ptr<const Catalogue> catalogue;
};

}  // namespace qd
