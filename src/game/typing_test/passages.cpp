#include "game/typing_test/passages.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/errors.hpp"
#include "core/names.hpp"
#include "core/text/text_file.hpp"

namespace qd::game {
namespace {

/// In characters.
constexpr std::size_t kLongestShortPassage = 120;
constexpr std::size_t kLongestMediumPassage = 300;

PassageLength lengthOfPassage(TextView text) {
    if (text.size() <= kLongestShortPassage) {
        return PassageLength::Short;
    }
    return text.size() <= kLongestMediumPassage ? PassageLength::Medium : PassageLength::Long;
}

Text takePassageField(std::string_view& line) {
    const std::string_view field = line.substr(0, line.find('\t'));
    line.remove_prefix(std::min(line.size(), field.size() + 1));
    return toText(trimmed(field));
}

}  // namespace

std::vector<Passage> readPassages(const std::filesystem::path& assets, PassageLength length) {
    const std::filesystem::path file = assets / "passages" / "english.txt";
    const std::string contents = readTextFile(file);
    std::vector<Passage> passages;
    for (std::string_view line : linesOf(contents)) {
        Text text = line.starts_with('#') ? Text{} : takePassageField(line);
        if (!std::ranges::all_of(text, isSpace) && lengthOfPassage(text) == length) {
            Text author = takePassageField(line);
            passages.push_back({std::move(text), std::move(author), takePassageField(line)});
        }
    }
    if (passages.empty()) {
        throw BadInput{fmt::format("{} has no {} passage.", file.string(), nameOf(length))};
    }
    return passages;
}

Passage pickPassage(const std::filesystem::path& assets, PassageLength length, Seed seed) {
    return Random{seed}.pick(readPassages(assets, length));
}

}  // namespace qd::game
