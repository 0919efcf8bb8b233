#include <gmock/gmock.h>

#include <map>
#include <regex>
#include <set>

#include "core/text/text_file.hpp"

namespace qd::app {
namespace {

using Path = std::filesystem::path;

/// What each module may include, besides itself and `core`. docs/contributing/architecture.md has
/// the same table.
const std::map<std::string, std::set<std::string>> kMayInclude{
    {"core", {}},
    {"scene", {}},
    {"typing", {}},
    {"world", {}},
    {"puzzle", {}},
    {"fonts", {}},
    {"ini", {}},
    {"run", {"typing", "world"}},
    {"race", {"typing", "run"}},
    {"settings", {"ini", "typing"}},
    {"words", {"typing"}},
    {"content", {"ini", "scene", "puzzle", "run"}},
    {"history", {"typing", "run"}},
    {"game",
     {"fonts", "typing", "world", "run", "settings", "words", "content", "history", "race"}},
    {"ui", {"scene", "fonts"}},
    {"screens",
     {"scene", "typing", "world", "puzzle", "run", "settings", "words", "content", "history",
      "game", "ui", "race"}},
    {"media", {"SFML"}},
    {"platform", {"SFML"}},
    {"render", {"scene", "fonts", "media", "platform", "SFML"}},
    {"audio", {"media", "platform", "SFML"}},
    {"net", {"race", "SFML"}},
    {"app",
     {"scene", "fonts", "puzzle", "run", "settings", "words", "content", "history", "game", "ui",
      "screens", "render", "audio", "media", "platform", "race", "net", "SFML"}},
};

/// Paths are from `src`.
std::string moduleOf(const Path& file) {
    return file.begin()->string();
}

/// The folder of `screens` that holds it, or a dot.
std::string screenOf(const Path& file) {
    return moduleOf(file) == "screens"
               ? file.parent_path().lexically_relative("screens").begin()->string()
               : ".";
}

bool mayInclude(const Path& file, std::string_view line) {
    constexpr std::string_view kDirective = "#include ";
    if (!line.starts_with(kDirective)) {
        return true;
    }
    const Path header = line.substr(kDirective.size() + 1, line.size() - kDirective.size() - 2);
    const std::string module = moduleOf(header);
    // One screen knows another only by the header that opens it. Two folders are for sharing.
    if (const std::string screen = screenOf(header); screen != "." && screen != screenOf(file) &&
                                                     screen != "charts" && screen != "stage" &&
                                                     !header.string().ends_with("screen.hpp")) {
        return false;
    }
    const bool ruled =
        line[kDirective.size()] == '"' || module == "SFML" || kMayInclude.contains(module);
    return !ruled || module == moduleOf(file) || module == "core" ||
           kMayInclude.at(moduleOf(file)).contains(module);
}

std::string namespaceOf(const Path& file) {
    const std::string module = moduleOf(file);
    if (module == "core" || module == "scene") {
        return "qd";
    }
    return "qd::" + module + (screenOf(file) == "." ? "" : "::" + screenOf(file));
}

bool branchesOn(const std::string& kind, std::string_view line) {
    return line.find(kind + "::") != std::string_view::npos &&
           std::regex_search(
               line.begin(), line.end(),
               std::regex{"(case |[=!]= )" + kind + "::|\\b" + kind + "::\\w+ [=!]="});
}

std::map<Path, std::string> sources() {
    const Path root = QUILLDASH_CHECKOUT "/src";
    std::map<Path, std::string> texts;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{root}) {
        if (entry.path().extension() == ".cpp" || entry.path().extension() == ".hpp") {
            texts[entry.path().lexically_relative(root)] = readTextFile(entry.path());
        }
    }
    return texts;
}

TEST(Modules, TheRulesCatchWhatBreaksThem) {
    EXPECT_FALSE(mayInclude("world/track.cpp", R"(#include "run/run.hpp")"));
    EXPECT_FALSE(mayInclude("world/track.cpp", R"(#include "../run/run.hpp")"));
    EXPECT_FALSE(mayInclude("ui/menu.cpp", "#include <SFML/Graphics.hpp>"));
    EXPECT_FALSE(mayInclude("screens/title/screen.cpp", R"(#include "screens/prism/table.hpp")"));
    EXPECT_TRUE(mayInclude("screens/title/screen.cpp", R"(#include "screens/prism/screen.hpp")"));
    EXPECT_TRUE(branchesOn("Mode", "if (mode != Mode::Daily) {"));
    EXPECT_TRUE(branchesOn("Mode", "case Mode::Daily:"));
    EXPECT_FALSE(branchesOn("Mode", "Mode mode = Mode::Endless;"));
}

TEST(Modules, EachIncludesOnlyWhatItsRowAllowsAndKeepsToItsNamespace) {
    std::set<std::string> seen;
    for (const auto& [file, text] : sources()) {
        ASSERT_TRUE(kMayInclude.contains(moduleOf(file))) << file;
        seen.insert(moduleOf(file));
        const std::string opening = "namespace " + namespaceOf(file);
        EXPECT_TRUE(file == "app/main.cpp" || file == "platform/opengl.hpp" ||
                    text.find(opening + " {") != std::string::npos ||
                    text.find(opening + "::") != std::string::npos)
            << file;
        for (const std::string_view line : linesOf(text)) {
            EXPECT_TRUE(mayInclude(file, line)) << file << ": " << line;
        }
    }
    EXPECT_EQ(seen.size(), kMayInclude.size());
}

TEST(Modules, OnlyTheirOwnTablesTellModesAndMovesApart) {
    for (const auto& [file, text] : sources()) {
        const std::string folder = file.parent_path().generic_string();
        const bool mapsMoves =
            folder == "world/actions" || folder == "audio" || folder == "render/stage";
        for (const std::string_view line : linesOf(text)) {
            EXPECT_FALSE(branchesOn("Mode", line)) << file << ": " << line;
            EXPECT_FALSE(!mapsMoves && branchesOn("ActionKind", line)) << file << ": " << line;
        }
    }
}

TEST(Modules, OnlyTheBuildAsksWhichSystemOrSfmlItIs) {
    for (const auto& [file, text] : sources()) {
        EXPECT_TRUE(moduleOf(file) == "platform" || text.find("\n#if") == std::string::npos)
            << file;
    }
}

/// The linker would mix up two such types without a word.
TEST(Modules, NoTwoHeadersDefineATypeOfTheSameName) {
    std::set<std::string> names;
    for (const auto& [file, text] : sources()) {
        for (const std::string_view line : linesOf(text)) {
            for (const std::string_view keyword : {"struct ", "class ", "enum class "}) {
                if (file.extension() == ".hpp" && line.starts_with(keyword) &&
                    line.find('{') != std::string_view::npos) {
                    const std::string rest{line.substr(keyword.size())};
                    EXPECT_TRUE(
                        names.insert(namespaceOf(file) + "::" + rest.substr(0, rest.find(' ')))
                            .second)
                        << file << ": " << line;
                }
            }
        }
    }
    EXPECT_TRUE(names.contains("qd::run::Run"));
}

}  // namespace
}  // namespace qd::app
