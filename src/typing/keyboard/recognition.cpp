#include "typing/keyboard/recognition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <set>
#include <utility>

#include "core/errors.hpp"
#include "core/text/text_file.hpp"
#include "core/text/unicode.hpp"

namespace qd::typing {
namespace {

// What one key that differs counts against a layout. Windows and macOS give AltGr far fewer
// characters than X does, so one that the system lacks says next to nothing.
constexpr int kOtherPlain = 80;
constexpr int kOtherShifted = 40;
constexpr int kOtherAltGr = 20;
constexpr int kLackingAltGr = 1;
constexpr int kMostLettersAstray = 4;

int unlikeness(const Keymap& system, const Keymap& known) {
    int sum = 0;
    for (std::size_t key = 0; key < Keymap::kKeys; ++key) {
        sum += system.plain[key] != known.plain[key] ? kOtherPlain : 0;
        sum += system.shifted[key] != known.shifted[key] ? kOtherShifted : 0;
        if (system.altGr[key] != known.altGr[key]) {
            sum += system.altGr[key] == 0 ? kLackingAltGr : kOtherAltGr;
        }
    }
    return sum;
}

int lettersAstray(const Keymap& system, const Keymap& known) {
    int count = 0;
    for (std::size_t key = 0; key < Keymap::kKeys; ++key) {
        count += isLetter(known.plain[key]) && system.plain[key] != known.plain[key] ? 1 : 0;
    }
    return count;
}

/// Takes a tab and a level off the line.
bool takeLevel(std::string_view& line, Keymap::Level& level) {
    if (!line.starts_with('\t')) {
        return false;
    }
    line.remove_prefix(1);
    for (char32_t& character : level) {
        if (line.empty()) {
            return false;
        }
        character = takeCharacter(line);
        character = character == U'□' ? U'\0' : character;
    }
    return true;
}

char32_t typedBy(Probe probe, const KnownKeymap& known) {
    return (probe.withShift ? known.keymap.shifted : known.keymap.plain).at(probe.key);
}

}  // namespace

std::vector<KnownKeymap> readKeymaps(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "keymaps.tsv";
    const std::string text = readTextFile(file);
    std::vector<KnownKeymap> all;
    for (std::string_view line : linesOf(text)) {
        if (line.empty()) {
            continue;
        }
        auto& [id, keymap] = all.emplace_back();
        id = line.substr(0, line.find('\t'));
        line.remove_prefix(id.size());
        if (!takeLevel(line, keymap.plain) || !takeLevel(line, keymap.shifted) ||
            !takeLevel(line, keymap.altGr)) {
            throw BadInput{fmt::format("{}: the line of {} is cut short", file.string(), id)};
        }
    }
    return all;
}

std::optional<std::string> layoutMostLike(const Keymap& keymap,
                                          std::span<const KnownKeymap> known) {
    const auto best = std::ranges::min_element(
        known, {}, [&keymap](const KnownKeymap& each) { return unlikeness(keymap, each.keymap); });
    if (best == known.end() || lettersAstray(keymap, best->keymap) > kMostLettersAstray) {
        return std::nullopt;
    }
    return best->id;
}

KeyboardQuiz::KeyboardQuiz(std::vector<KnownKeymap> known, std::vector<Probe> probes)
    : known_{std::move(known)}, probes_{std::move(probes)} {
    chooseQuestion();
}

bool KeyboardQuiz::answer(char32_t typed) {
    const auto typesOther = [probe = question(), typed](const KnownKeymap& each) {
        // Caps Lock may be on.
        return typedBy(probe, each) != typed && upperCase(typedBy(probe, each)) != typed;
    };
    if (std::ranges::all_of(known_, typesOther)) {
        return false;
    }
    std::erase_if(known_, typesOther);
    probes_.erase(probes_.begin());
    ++answered_;
    chooseQuestion();
    return true;
}

std::vector<std::string> KeyboardQuiz::remaining() const {
    std::vector<std::string> ids(known_.size());
    std::ranges::transform(known_, ids.begin(), &KnownKeymap::id);
    return ids;
}

void KeyboardQuiz::chooseQuestion() {
    const auto answersTo = [this](Probe probe) {
        std::set<char32_t> answers;
        for (const KnownKeymap& each : known_) {
            answers.insert(typedBy(probe, each));
        }
        return answers.contains(Keymap::kDead) || answers.contains(0) ? 0 : answers.size();
    };
    std::ranges::stable_sort(probes_, std::greater{}, answersTo);
}

}  // namespace qd::typing
