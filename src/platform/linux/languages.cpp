#include "platform/languages.hpp"

#include <cstdlib>
#include <sstream>

namespace qd::platform {
namespace {

std::string variable(const char* name) {
    const char* const value = std::getenv(name);
    return value != nullptr ? value : "";
}

}  // namespace

// By gettext's rules, though the locale need not be installed.
std::vector<std::string> preferredLanguages() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? variable(name) : locale;
    }
    std::vector<std::string> languages;
    if (locale != "C" && locale != "POSIX") {
        std::istringstream list{variable("LANGUAGE") + ':' + locale};
        for (std::string language; std::getline(list, language, ':');) {
            if (!language.empty()) {
                languages.push_back(language);
            }
        }
    }
    return languages;
}

}  // namespace qd::platform
