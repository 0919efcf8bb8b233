#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/language/typed_language.hpp"
#include "words/list.hpp"

namespace qd::game {

inline constexpr const char* kEnglishCode = "en";
/// As a setting or a flag: the system's language.
inline constexpr const char* kSystemsLanguage = "auto";

/// `de` for `DE`, `de-AT` and `de_DE.UTF-8`.
std::string languageCodeOf(std::string_view tag);
/// Those that the menus have: English, and then the others in alphabetical order.
std::vector<std::string> menuLanguages(const std::filesystem::path& assets);
/// The name of the built-in list of a language's common words.
std::optional<std::string> wordListIn(std::string_view tag);

/// The files of `assets/translations`, each read when it is first needed.
class Languages {
public:
    /// `ofSystem` are the player's languages, the best liked first. It shows `choice`.
    Languages(std::filesystem::path assets, std::vector<std::string> ofSystem,
              const std::string& choice);
    Languages(const Languages&) = delete;
    Languages& operator=(const Languages&) = delete;
    /// Goes back to English.
    ~Languages();

    /// Puts the menus into a language, or the system's, or else English. It costs nothing while
    /// the choice stays the same.
    void show(const std::string& choice);
    /// In that language itself.
    Text nameOf(const std::string& code);
    /// By the language that the list names.
    TypedLanguage typedIn(const words::WordList& list);

private:
    /// Null if there is no such file. One that is damaged is logged.
    std::shared_ptr<const Catalogue> load(const std::filesystem::path& file);

    std::filesystem::path assets_;
    std::vector<std::string> ofSystem_;
    std::string shown_;
    std::map<std::filesystem::path, std::shared_ptr<const Catalogue>> loaded_;
};

}  // namespace qd::game
