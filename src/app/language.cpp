#include "app/language.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/errors.hpp"
#include "game/languages.hpp"
#include "platform/languages.hpp"

namespace qd::app {

std::optional<std::string> languageChoice(const std::string& written,
                                          const std::filesystem::path& assets) {
    const std::string code = game::languageCodeOf(written);
    const bool isKnown =
        code == game::kSystemsLanguage || std::ranges::count(game::menuLanguages(assets), code) > 0;
    return isKnown ? std::optional{code} : std::nullopt;
}

std::string languageRefusal(std::string_view name, const std::string& written,
                            const std::filesystem::path& assets) {
    return fmt::format("{} cannot be '{}'. Allowed: {}, {}", name, written, game::kSystemsLanguage,
                       fmt::join(game::menuLanguages(assets), ", "));
}

std::optional<std::string> languageFlag(const Flags& flags, const std::filesystem::path& assets) {
    auto choice = flags.language ? languageChoice(*flags.language, assets) : std::nullopt;
    if (flags.language && !choice) {
        throw BadInput{languageRefusal("--language", *flags.language, assets)};
    }
    return choice;
}

std::vector<std::string> systemLanguagesFor(const Flags& flags) {
    const bool isScript =
        flags.headless || flags.hasSimulatedPlayer() || flags.report || flags.importHistory;
    const bool asks = game::languageCodeOf(flags.language.value_or("")) == game::kSystemsLanguage;
    return isScript && !asks ? std::vector<std::string>{} : platform::preferredLanguages();
}

}  // namespace qd::app
