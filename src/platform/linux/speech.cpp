#include "platform/speech.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "platform/posix/speech_program.hpp"

namespace qd::platform {

// In the order of how well they are understood. Each reads the text from a file.
bool synthesise(const Phrase& phrase, const std::filesystem::path& wav,
                const std::atomic<bool>& stop) {
    const std::filesystem::path folder = wav.parent_path();
    const std::string input = (folder / kProgramInput).string();
    const std::string language = phrase.language.substr(0, phrase.language.find('-'));
    const bool slow = phrase.tempo == Tempo::Slow;
    const auto says = [&](std::vector<std::string> command, const std::string& text) {
        std::error_code ignored;
        return !stop && runSpeechProgram(std::move(command), text, folder, stop) &&
               exists(wav, ignored);
    };
    const auto flite = [&] {
        return language == "en" && says({"flite", "-voice", "rms", "--setf",
                                         slow ? "duration_stretch=1.5" : "duration_stretch=1.1",
                                         "-f", input, "-o", wav.string()},
                                        phrase.text);
    };
    const auto pico = [&] {
        const std::vector<std::string> voices{phrase.language == "en-us" ? "en-US" : "en-GB",
                                              "de-DE", "fr-FR", "es-ES", "it-IT"};
        const auto voice = std::ranges::find_if(
            voices, [&](const std::string& one) { return one.starts_with(language + '-'); });
        return voice != voices.end() && says({"pico2wave", "-l", *voice, "-w", wav.string()},
                                             (slow ? "<speed level='65'>" : "<speed level='90'>") +
                                                 phrase.text + "</speed>");
    };
    const auto espeak = [&](const std::string& voice) {
        return says({"espeak-ng", "-v", voice, "-s", slow ? "105" : "145", "-b", "1", "-f", input,
                     "-w", wav.string()},
                    phrase.text);
    };
    return flite() || pico() || espeak(phrase.language) ||
           (language != phrase.language && espeak(language));
}

}  // namespace qd::platform
