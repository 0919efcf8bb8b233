#include "audio/speech/utterance.hpp"

#include <spdlog/spdlog.h>

#include <SFML/Audio/InputSoundFile.hpp>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <ranges>
#include <span>

#include "core/scratch_folder.hpp"
#include "core/text/unicode.hpp"
#include "platform/speech.hpp"

namespace qd::audio {
namespace {

constexpr std::uint64_t kLongestUtteranceSeconds = 30;
constexpr double kSlowRecordingStretch = 1.35;
/// Of 32,767. A file that never passes it holds only hiss.
constexpr float kFaintestSpeech = 100.0F;

struct Wave {
    std::vector<float> values;
    unsigned rate{};
};

/// Mixed down to one channel. Empty if it cannot be decoded.
Wave decodeSpeech(const std::filesystem::path& path) {
    sf::InputSoundFile file;
    if (!file.openFromFile(path.string()) || file.getChannelCount() == 0) {
        return {};
    }
    constexpr unsigned kHighestRate = 192'000;
    constexpr unsigned kMostChannels = 8;
    const unsigned channels = file.getChannelCount();
    Wave wave{.rate = file.getSampleRate()};
    if (wave.rate < 4000 || wave.rate > kHighestRate || channels > kMostChannels) {
        return {};
    }
    std::vector<std::int16_t> samples(std::min<std::uint64_t>(
        file.getSampleCount(), kLongestUtteranceSeconds * wave.rate * channels));
    samples.resize(file.read(samples.data(), samples.size()));
    for (std::size_t at = 0; at + channels <= samples.size(); at += channels) {
        const auto frame = std::span{samples}.subspan(at, channels);
        wave.values.push_back(static_cast<float>(std::accumulate(frame.begin(), frame.end(), 0)) /
                              static_cast<float>(channels));
    }
    return wave;
}

/// Slower at the same pitch: each grain is laid over the last where the two agree best.
std::vector<float> drawnOut(const Wave& wave) {
    const std::size_t hop = wave.rate / 66;
    const std::size_t reach = wave.rate / 100;
    const std::span<const float> source{wave.values};
    std::vector<float> slow;
    std::size_t tail = 0;
    while (true) {
        const auto aim =
            static_cast<std::size_t>(static_cast<double>(slow.size()) / kSlowRecordingStretch);
        if (std::max(aim + reach + hop, tail) + hop > source.size()) {
            break;
        }
        const auto fading = source.subspan(tail, hop);
        std::size_t best = aim;
        float bestAgreement = 0.0F;
        for (std::size_t start = aim; start < aim + reach; start += 2) {
            const float agreement = std::inner_product(fading.begin(), fading.end(),
                                                       source.subspan(start).begin(), 0.0F);
            if (agreement > bestAgreement) {
                bestAgreement = agreement;
                best = start;
            }
        }
        for (std::size_t at = 0; at < hop; ++at) {
            slow.push_back(std::lerp(fading[at], source[best + at],
                                     static_cast<float>(at) / static_cast<float>(hop)));
        }
        tail = best + hop;
    }
    const auto rest = source.subspan(tail);
    slow.insert(slow.end(), rest.begin(), rest.end());
    return slow;
}

std::optional<media::Samples> trimmedAndLevelled(const Wave& wave) {
    float peak = 0.0F;
    for (const float value : wave.values) {
        peak = std::max(peak, std::abs(value));
    }
    if (peak < kFaintestSpeech) {
        return std::nullopt;
    }
    const auto isHeard = [peak](float value) { return std::abs(value) > 0.01F * peak; };
    const std::vector<float>& values = wave.values;
    // An `f` or an `h` begins very softly.
    const std::ptrdiff_t margin = static_cast<std::ptrdiff_t>(wave.rate) / 16;
    const auto before = std::ranges::find_if(values, isHeard) - values.begin();
    const auto backwards = std::views::reverse(values);
    const auto after = std::ranges::find_if(backwards, isHeard) - backwards.begin();
    media::Samples samples{.channels = 1, .rate = wave.rate};
    std::transform(values.begin() + std::max(before, margin) - margin,
                   values.end() - (std::max(after, margin) - margin),
                   std::back_inserter(samples.values), [peak](float value) {
                       return static_cast<std::int16_t>(static_cast<double>(value / peak) *
                                                        kSpeechPeak * 32767.0);
                   });
    return samples;
}

/// Voices take commands between brackets, and a list must not be able to give them any.
Phrase withoutMarkup(Phrase phrase) {
    Text text = isUtf8(phrase.text) ? toText(phrase.text) : Text{};
    std::ranges::replace_if(
        text,
        [](char32_t one) { return isControl(one) || TextView{U"<>[]"}.find(one) != Text::npos; },
        U' ');
    phrase.text = toUtf8(text);
    for (char& one : phrase.language) {
        one = static_cast<char>(one == '_' ? U'-' : lowerCase(static_cast<char32_t>(one & 0x7F)));
    }
    if (phrase.language.starts_with('-') ||
        phrase.language.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") !=
            std::string::npos) {
        phrase.language.clear();
    }
    return phrase;
}

Wave fromSystemVoice(const Phrase& phrase, const std::atomic<bool>& stop) {
    std::optional<ScratchFolder> folder;
    try {
        folder.emplace();
    } catch (const std::system_error&) {
        spdlog::warn("Cannot make speech: the folder for temporary files cannot be written to");
        return {};
    }
    const std::filesystem::path wav = folder->path() / "speech.wav";
    return platform::synthesise(phrase, wav, stop) ? decodeSpeech(wav) : Wave{};
}

}  // namespace

std::optional<media::Samples> utter(const Phrase& phrase, const std::atomic<bool>& stop) {
    if (!phrase.recording.empty()) {
        Wave wave = decodeSpeech(phrase.recording);
        if (phrase.tempo == Tempo::Slow && !wave.values.empty()) {
            wave.values = drawnOut(wave);
        }
        if (auto samples = trimmedAndLevelled(wave)) {
            return samples;
        }
        spdlog::warn("{} holds no sound that can be played, so the system's voice is used",
                     asOneLine(phrase.recording));
    }
    const Phrase plain = withoutMarkup(phrase);
    return plain.language.empty() ? std::nullopt : trimmedAndLevelled(fromSystemVoice(plain, stop));
}

}  // namespace qd::audio
