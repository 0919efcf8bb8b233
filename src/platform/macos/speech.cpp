#include "platform/speech.hpp"

#include <algorithm>
#include <array>
#include <fstream>
#include <regex>
#include <string>
#include <vector>

#include "core/text/parsing.hpp"
#include "platform/posix/speech_program.hpp"

namespace qd::platform {
namespace {

struct Voice {
    std::string name;
    /// Such as `en-gb`.
    std::string language;
};

/// The list also has voices that sing or whisper, and they come first in it.
constexpr std::array kPlainVoices{"Samantha"sv, "Daniel"sv,  "Karen"sv,  "Anna"sv,
                                  "Thomas"sv,   "Amélie"sv,  "Mónica"sv, "Paulina"sv,
                                  "Alice"sv,    "Luciana"sv, "Joana"sv,  "Milena"sv};

/// From lines such as `Anna    de_DE    # Hallo!`.
std::vector<Voice> listVoices(const std::filesystem::path& folder, const std::atomic<bool>& stop) {
    std::vector<Voice> voices;
    if (!runSpeechProgram({"say", "-v", "?"}, "", folder, stop)) {
        return voices;
    }
    const std::regex row{R"(^(.*\S)\s+([a-z]{2,3})[_-](\w+)\s+#)"};
    std::ifstream lines{folder / kProgramOutput};
    for (std::string line; std::getline(lines, line);) {
        if (std::smatch parts; std::regex_search(line, parts, row)) {
            voices.push_back({parts.str(1), parts.str(2) + '-' + inLowerCase(parts.str(3))});
        }
    }
    return voices;
}

/// Zero for a voice of another language.
int fitnessOf(const Voice& voice, const std::string& language) {
    if (!voice.language.starts_with(language.substr(0, language.find('-')) + '-')) {
        return 0;
    }
    const bool isPlain = std::ranges::any_of(
        kPlainVoices, [&](std::string_view name) { return voice.name.starts_with(name); });
    return 1 + (isPlain ? 2 : 0) + (voice.language == language ? 1 : 0);
}

}  // namespace

bool synthesise(const Phrase& phrase, const std::filesystem::path& wav,
                const std::atomic<bool>& stop) {
    const std::filesystem::path folder = wav.parent_path();
    thread_local std::vector<Voice> voices;
    if (voices.empty()) {
        voices = listVoices(folder, stop);
    }
    const auto fitness = [&](const Voice& voice) { return fitnessOf(voice, phrase.language); };
    const auto best = std::ranges::max_element(voices, {}, fitness);
    return best != voices.end() && fitness(*best) > 0 &&
           runSpeechProgram(
               {"say", "-v", best->name, "-r", phrase.tempo == Tempo::Slow ? "105" : "155",
                "--file-format=WAVE", "--data-format=LEI16@22050", "-o", wav.string(), "-f",
                (folder / kProgramInput).string()},
               phrase.text, folder, stop);
}

}  // namespace qd::platform
