#include "game/languages.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/files.hpp"
#include "core/language/catalogue.hpp"
#include "core/text/parsing.hpp"
#include "typing/languages.hpp"

namespace qd::game {

std::string languageCodeOf(std::string_view tag) {
    const Text name = nameKey(tag);
    return toUtf8(name.substr(0, name.find_first_not_of(U"abcdefghijklmnopqrstuvwxyz")));
}

std::vector<std::string> menuLanguages(const std::filesystem::path& assets) {
    std::vector<std::string> codes{kEnglishCode};
    for (const auto& file : filesIn(assets / "translations", ".po")) {
        const std::string code = file.stem().string();
        if (code == languageCodeOf(code) && code != kEnglishCode) {
            codes.push_back(code);
        }
    }
    std::sort(codes.begin() + 1, codes.end());
    return codes;
}

std::optional<std::string> wordListIn(std::string_view tag) {
    const typing::WordLanguage* const language = typing::languageWithCode(tag);
    return language != nullptr && language->hasList() ? std::optional{std::string{language->name}}
                                                      : std::nullopt;
}

Languages::Languages(std::filesystem::path assets, std::vector<std::string> ofSystem,
                     const std::string& choice)
    : assets_{std::move(assets)}, ofSystem_{std::move(ofSystem)} {
    show(choice);
}

Languages::~Languages() {
    setCatalogue({});
}

void Languages::show(const std::string& choice) {
    if (choice == shown_) {
        return;
    }
    shown_ = choice;
    const std::vector<std::string> codes = menuLanguages(assets_);
    const std::vector<std::string> wanted =
        choice == kSystemsLanguage ? ofSystem_ : std::vector{choice};
    const auto found = std::ranges::find_first_of(wanted, codes, {}, languageCodeOf);
    const std::string code = found == wanted.end() ? kEnglishCode : languageCodeOf(*found);
    setCatalogue(load(assets_ / "translations" / (code + ".po")));
}

Text Languages::nameOf(const std::string& code) {
    if (code == kEnglishCode) {
        return U"English";
    }
    const auto catalogue = load(assets_ / "translations" / (code + ".po"));
    const std::string_view name = catalogue ? catalogue->header("X-Language-Name") : "";
    return toText(name.empty() ? std::string_view{code} : name);
}

TypedLanguage Languages::typedIn(const words::WordList& list) {
    const std::string file = languageCodeOf(list.language) + ".po";
    const auto whole = load(assets_ / "translations" / file);
    return {list.script, whole ? whole : load(assets_ / "translations" / "typed" / file)};
}

std::shared_ptr<const Catalogue> Languages::load(const std::filesystem::path& file) {
    const auto [known, isNew] = loaded_.try_emplace(file);
    try {
        if (std::error_code ignored; isNew && is_regular_file(file, ignored)) {
            known->second = std::make_shared<const Catalogue>(file);
        }
    } catch (const BadInput& cause) {
        spdlog::warn("{}. That translation is not used", cause.what());
    }
    return known->second;
}

}  // namespace qd::game
