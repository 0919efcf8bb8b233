#pragma once

#include <algorithm>

#include "game/services.hpp"
#include "typing/languages.hpp"

namespace qd::game {

/// Offers what the typing font or its fallback can show.
inline words::WordLibrary wordLibraryFor(const Folders& folders, const fonts::FontFiles& fonts) {
    return {folders.assets / "words", folders.playerWords(),
            words::glyphsOf({fonts.mono, fonts.fallback})};
}

/// For a list's name as the settings and the history have it: `deutsch` for `german`.
inline Text listLabel(const std::string& name) {
    const auto languages = typing::wordLanguages();
    const auto language = std::ranges::find(languages, name, &typing::WordLanguage::name);
    return language != languages.end() && language->hasList() ? lowerCase(language->ownName)
                                                              : toText(name);
}

/// The title of a list of the game's own is translated. A player's text stays as it is.
inline Text titleOf(const words::WordList& list, const Folders& folders) {
    const bool isBuiltIn = list.file.parent_path().parent_path() == folders.assets;
    return isBuiltIn ? tr(Message{toUtf8(list.title), "list"}) : list.title;
}

/// The list or text that a request names, or else `usualList`. A request with no split or column
/// gets the one that is remembered for the list. Throws `BadInput` if it cannot be read.
inline std::shared_ptr<const words::WordList> listFor(words::WordLibrary& library,
                                                      const RunRequest& request,
                                                      const std::string& usualList) {
    return request.text
               ? library.loadText(*request.text)
               : library.load(request.words.value_or(usualList), request.column, request.split);
}

inline std::shared_ptr<const words::WordList> listFor(Services& services,
                                                      const RunRequest& request) {
    return listFor(services.words, request, services.settings.words);
}

}  // namespace qd::game
