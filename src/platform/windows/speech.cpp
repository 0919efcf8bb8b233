#include "platform/speech.hpp"

#include <windows.h>

// The system's other headers need that one first.
#include <sapi.h>
#include <wrl/client.h>

#include <cwchar>
#include <string>

namespace qd::platform {
namespace {

using Microsoft::WRL::ComPtr;

/// `SPDFID_WaveFormatEx`, which would otherwise need a library of its own.
constexpr GUID kWaveFormat{
    0xC31ADBAE, 0x527F, 0x4FF5, {0xA2, 0x30, 0xF6, 0x2B, 0xB6, 0x1F, 0xF7, 0x0C}};

/// COM, for the calling thread, while this lives.
class Apartment {
public:
    Apartment() = default;
    Apartment(const Apartment&) = delete;
    Apartment& operator=(const Apartment&) = delete;
    ~Apartment() {
        if (entered_) {
            CoUninitialize();
        }
    }

private:
    bool entered_ = SUCCEEDED(CoInitializeEx(nullptr, COINIT_MULTITHREADED));
};

template <typename Interface>
ComPtr<Interface> create(const CLSID& kind) {
    ComPtr<Interface> made;
    CoCreateInstance(kind, nullptr, CLSCTX_ALL, IID_PPV_ARGS(made.GetAddressOf()));
    return made;
}

std::wstring widened(const std::string& utf8) {
    const auto size = static_cast<int>(utf8.size());
    std::wstring wide(utf8.size(), L'\0');
    wide.resize(static_cast<std::size_t>(
        MultiByteToWideChar(CP_UTF8, 0, utf8.data(), size, wide.data(), size)));
    return wide;
}

/// Zero if the voice does not say.
LANGID languageOf(ISpObjectToken& voice) {
    ComPtr<ISpDataKey> attributes;
    WCHAR* hexadecimal = nullptr;
    if (FAILED(voice.OpenKey(L"Attributes", attributes.GetAddressOf())) ||
        FAILED(attributes->GetStringValue(L"Language", &hexadecimal))) {
        return 0;
    }
    const auto language = static_cast<LANGID>(std::wcstoul(hexadecimal, nullptr, 16));
    CoTaskMemFree(hexadecimal);
    return language;
}

/// Of the same country if there is one, or else of the same language. Null if there is neither.
ComPtr<ISpObjectToken> voiceFor(const std::string& language) {
    constexpr unsigned kLanguageBits = 0x3FF;
    const auto wanted = static_cast<LANGID>(LocaleNameToLCID(widened(language).c_str(), 0));
    ComPtr<ISpObjectToken> best;
    // A voice that is added in the system's settings is listed only under the second.
    for (const WCHAR* key : {LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)",
                             LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)"}) {
        const auto category = create<ISpObjectTokenCategory>(__uuidof(SpObjectTokenCategory));
        ComPtr<IEnumSpObjectTokens> voices;
        if (category.Get() == nullptr || FAILED(category->SetId(key, FALSE)) ||
            FAILED(category->EnumTokens(nullptr, nullptr, voices.GetAddressOf()))) {
            continue;
        }
        ComPtr<ISpObjectToken> voice;
        while (wanted != 0 && voices->Next(1, voice.ReleaseAndGetAddressOf(), nullptr) == S_OK) {
            const LANGID spoken = languageOf(*voice.Get());
            if (spoken == wanted) {
                return voice;
            }
            if (best.Get() == nullptr && (spoken & kLanguageBits) == (wanted & kLanguageBits)) {
                best = voice;
            }
        }
    }
    return best;
}

bool speakAndWait(ISpVoice& speaker, const std::string& text, const std::atomic<bool>& stop) {
    constexpr ULONG kMillisecondsBetweenLooks = 20;
    if (FAILED(speaker.Speak(widened(text).c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr))) {
        return false;
    }
    const auto began = std::chrono::steady_clock::now();
    HRESULT state = S_FALSE;
    while (state == S_FALSE && !stop &&
           std::chrono::steady_clock::now() - began < kLongestSynthesis) {
        state = speaker.WaitUntilDone(kMillisecondsBetweenLooks);
    }
    if (state != S_OK) {
        speaker.Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
    }
    return state == S_OK;
}

}  // namespace

bool synthesise(const Phrase& phrase, const std::filesystem::path& wav,
                const std::atomic<bool>& stop) {
    constexpr WAVEFORMATEX kFormat{.wFormatTag = WAVE_FORMAT_PCM,
                                   .nChannels = 1,
                                   .nSamplesPerSec = 22050,
                                   .nAvgBytesPerSec = 44100,
                                   .nBlockAlign = 2,
                                   .wBitsPerSample = 16,
                                   .cbSize = 0};
    const Apartment apartment;
    const auto voice = voiceFor(phrase.language);
    if (voice.Get() == nullptr) {
        return false;
    }
    const auto file = create<ISpStream>(__uuidof(SpStream));
    const auto speaker = create<ISpVoice>(__uuidof(SpVoice));
    if (file.Get() == nullptr || speaker.Get() == nullptr ||
        FAILED(file->BindToFile(wav.c_str(), SPFM_CREATE_ALWAYS, &kWaveFormat, &kFormat, 0))) {
        return false;
    }
    const bool said = SUCCEEDED(speaker->SetVoice(voice.Get())) &&
                      SUCCEEDED(speaker->SetOutput(file.Get(), TRUE)) &&
                      SUCCEEDED(speaker->SetRate(phrase.tempo == Tempo::Slow ? -4 : -1)) &&
                      speakAndWait(*speaker.Get(), phrase.text, stop);
    return SUCCEEDED(file->Close()) && said;
}

}  // namespace qd::platform
