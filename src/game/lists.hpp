#pragma once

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
    const typing::WordLanguage* const language = typing::languageOfList(name);
    return language != nullptr ? lowerCase(language->ownName) : toText(name);
}

/// One of the game's own, whether a language's or a graded one.
inline bool isShipped(const words::WordList& list, const Folders& folders) {
    return list.file.parent_path().parent_path() == folders.assets;
}

/// The title of a list of the game's own is translated. A player's text stays as it is.
inline Text titleOf(const words::WordList& list, const Folders& folders) {
    return isShipped(list, folders) ? tr(Message{toUtf8(list.title), "list"}) : list.title;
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

/// Of the request's list, without reading it.
inline std::string recordedNameFor(const Services& services, const RunRequest& request) {
    return services.words.recordedName(request.words.value_or(services.settings.words));
}

}  // namespace qd::game
