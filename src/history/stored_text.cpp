#include "history/stored_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <iterator>

#include "history/profile.hpp"

namespace qd::history {

std::string keystrokesAsText(const typing::KeyLog& log) {
    std::string text;
    Millis last{};
    for (const typing::Keystroke& key : log) {
        fmt::format_to(std::back_inserter(text), "{}{}{}{}\n", (key.time - last).count(),
                       nameOf(key.verdict).front(), toUtf8(key.typed),
                       key.wanted == key.typed || key.wanted == 0 ? "" : toUtf8(key.wanted));
        last = key.time;
    }
    return text;
}

Text openingFromText(std::string_view text) {
    Text opening;
    for (std::size_t count = 0; count < kKeysInOpening && !text.empty(); ++count) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(text.size(), line.size() + 1));
        const std::size_t initial = line.find_first_not_of("-0123456789");
        if (initial < line.size() && line[initial] == nameOf(typing::Verdict::Earned).front()) {
            opening += toText(line.substr(initial + 1)).substr(0, 1);
        }
    }
    return opening;
}

std::string ghostAsText(const run::Ghost& ghost) {
    std::string text;
    Millis last{};
    for (const Millis time : ghost) {
        fmt::format_to(std::back_inserter(text), "{} ", (time - last).count());
        last = time;
    }
    return text;
}

run::Ghost ghostFromText(std::string_view text) {
    run::Ghost ghost;
    Millis time{};
    for (auto end = text.find(' '); end != std::string_view::npos; end = text.find(' ')) {
        int gap = 0;
        const std::string_view digits = text.substr(0, end);
        std::from_chars(digits.data(), digits.data() + digits.size(), gap);
        ghost.push_back(time += Millis{gap});
        text.remove_prefix(end + 1);
    }
    return ghost;
}

}  // namespace qd::history
