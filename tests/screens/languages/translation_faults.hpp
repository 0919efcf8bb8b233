#pragma once

#include <string>
#include <vector>

#include "core/language/catalogue.hpp"
#include "core/language/typed_language.hpp"
#include "typing/languages.hpp"
#include "typing/vocabulary.hpp"

namespace qd::screens {

/// What is wrong with the entries that a translation has: each starts with the kind of fault.
std::vector<std::string> faultsOfEntries(const Catalogue& translation);

/// Those that it lacks, and those that the template no longer has. One with no menus needs only
/// what `scripts/translations` gives it.
std::vector<std::string> faultsAgainstTemplate(const Catalogue& translation, bool hasMenus);

/// Words of a run or of Prism that need another keyboard, or that could be taken for each other.
std::vector<std::string> faultsOfTypedWords(const TypedLanguage& typed,
                                            const typing::WordLanguage& language,
                                            const typing::SideWords& side);

}  // namespace qd::screens
