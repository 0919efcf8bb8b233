#include <gmock/gmock.h>

#include <map>
#include <set>

#include "core/text_file.hpp"

namespace qd::app {
namespace {

/// The modules and parts of SFML that each module may include, besides itself and `core`.
const std::map<std::string, std::set<std::string>> kMayInclude{
    {"core", {}},
    {"scene", {}},
    {"typing", {}},
    {"world", {}},
    {"puzzle", {}},
    {"fonts", {}},
    {"ini", {}},
    {"run", {"typing", "world"}},
    {"settings", {"ini", "typing"}},
    {"words", {"ini", "fonts", "typing"}},
    {"content", {"ini", "scene", "typing", "world", "puzzle", "run"}},
    {"history", {"typing", "run"}},
    {"game", {"fonts", "typing", "run", "settings", "words", "content", "history"}},
    {"ui", {"scene", "fonts"}},
    {"screens",
     {"scene", "fonts", "ini", "typing", "world", "puzzle", "run", "settings", "words", "content",
      "history", "game", "ui"}},
    {"render", {"scene", "fonts", "SFML"}},
    {"audio", {"SFML"}},
    {"platform", {"SFML"}},
    {"app",
     {"scene", "fonts", "ini", "typing", "puzzle", "run", "settings", "words", "content", "history",
      "game", "ui", "screens", "render", "audio", "platform", "SFML"}},
};

bool mayHaveLine(const std::string& module, std::string_view line) {
    constexpr std::string_view kDirective = "#include ";
    if (!line.starts_with(kDirective)) {
        return true;
    }
    const std::string_view path = line.substr(kDirective.size() + 1);
    const std::string folder{path.substr(0, path.find('/'))};
    const bool ruled =
        line[kDirective.size()] == '"' || folder == "SFML" || kMayInclude.contains(folder);
    return !ruled || folder == module || folder == "core" ||
           kMayInclude.at(module).contains(folder);
}

TEST(Modules, TheRuleCatchesAWrongInclude) {
    EXPECT_FALSE(mayHaveLine("world", R"(#include "run/run.hpp")"));
    EXPECT_FALSE(mayHaveLine("world", R"(#include "../run/run.hpp")"));
    EXPECT_FALSE(mayHaveLine("screens", "#include <SFML/Graphics.hpp>"));
}

TEST(Modules, EachIncludesOnlyWhatItsRowAllows) {
    const std::filesystem::path sources = QUILLDASH_CHECKOUT "/src";
    std::set<std::string> seen;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{sources}) {
        if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") {
            continue;
        }
        const std::string module = *entry.path().lexically_relative(sources).begin();
        ASSERT_TRUE(kMayInclude.contains(module)) << entry.path();
        seen.insert(module);
        const std::string text = readTextFile(entry.path());
        for (const std::string_view line : linesOf(text)) {
            EXPECT_TRUE(mayHaveLine(module, line)) << entry.path() << ": " << line;
        }
    }
    EXPECT_EQ(seen.size(), kMayInclude.size());
}

/// The modules share a namespace, and the linker would mix up two such types without a word.
TEST(Modules, NoTwoHeadersDefineATypeOfTheSameName) {
    std::set<std::string> names;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{QUILLDASH_CHECKOUT "/src"}) {
        const std::string text =
            entry.path().extension() == ".hpp" ? readTextFile(entry.path()) : "";
        for (const std::string_view line : linesOf(text)) {
            for (const std::string_view keyword : {"struct ", "class ", "enum class "}) {
                if (line.starts_with(keyword) && line.find('{') != std::string_view::npos) {
                    const std::string_view rest = line.substr(keyword.size());
                    EXPECT_TRUE(names.emplace(rest.substr(0, rest.find(' '))).second)
                        << entry.path() << ": " << line;
                }
            }
        }
    }
    EXPECT_TRUE(names.contains("Scene"));
}

}  // namespace
}  // namespace qd::app
