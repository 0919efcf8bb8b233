#include "platform/system.hpp"

#include <windows.h>

// The system's other headers need that one first.
#include <fcntl.h>
#include <io.h>
#include <shlobj.h>
#include <timeapi.h>

#include <atomic>
#include <cstdio>
#include <iostream>
#include <memory>
#include <stdexcept>
#include <string>

// The program's manifest makes its code page UTF-8, so arguments and narrow paths are UTF-8 too.
namespace qd::platform {
namespace {

std::atomic<bool> stopSignalled;
bool hasStandardError = false;

bool isRedirected(DWORD stream) {
    const DWORD type = GetFileType(GetStdHandle(stream));
    return type == FILE_TYPE_DISK || type == FILE_TYPE_PIPE;
}

void sendToTerminal(std::FILE* stream) {
    // With no buffer, each byte of a letter would reach the terminal alone, and show as rubbish.
    if (std::freopen("CONOUT$", "w", stream) != nullptr) {
        std::setvbuf(stream, nullptr, _IOFBF, BUFSIZ);
    }
}

/// A program with no console window of its own has to ask for the one that it was started from.
void connectStandardStreams() {
    const bool outIsRedirected = isRedirected(STD_OUTPUT_HANDLE);
    const bool errorIsRedirected = isRedirected(STD_ERROR_HANDLE);
    const bool inTerminal = AttachConsole(ATTACH_PARENT_PROCESS) != 0;
    hasStandardError =
        inTerminal || GetFileType(GetStdHandle(STD_ERROR_HANDLE)) != FILE_TYPE_UNKNOWN;
    if (inTerminal) {
        SetConsoleOutputCP(CP_UTF8);
    }
    if (outIsRedirected) {
        // The same bytes as on other systems.
        _setmode(_fileno(stdout), _O_BINARY);
    } else if (inTerminal) {
        sendToTerminal(stdout);
    }
    if (inTerminal && !errorIsRedirected) {
        sendToTerminal(stderr);
    }
}

BOOL WINAPI onConsoleSignal(DWORD /*signal*/) {
    stopSignalled = true;
    return TRUE;
}

std::filesystem::path knownFolder(const KNOWNFOLDERID& id) {
    wchar_t* name = nullptr;
    const HRESULT outcome = SHGetKnownFolderPath(id, KF_FLAG_DONT_VERIFY, nullptr, &name);
    const std::unique_ptr<void, decltype(&CoTaskMemFree)> owner{name, CoTaskMemFree};
    return SUCCEEDED(outcome) ? std::filesystem::path{name} : programFolder();
}

}  // namespace

void prepare() {
    connectStandardStreams();
    // Or a sleep of 1 ms between polls would take 16.
    timeBeginPeriod(1);
}

void catchStopSignals() {
    SetConsoleCtrlHandler(onConsoleSignal, TRUE);
}

bool stopRequested() {
    return stopSignalled;
}

void showFailure(std::string_view message) {
    // Never for a script, which would wait on the box for ever.
    if (!hasStandardError && __argc <= 1) {
        MessageBoxA(nullptr, std::string{message}.c_str(), "Quilldash", MB_ICONERROR);
    }
}

void hushSoundLibraries() {
    if (std::getenv("ALSOFT_LOGLEVEL") == nullptr) {
        _putenv("ALSOFT_LOGLEVEL=0");
    }
}

Seconds timeSinceBoot() {
    LARGE_INTEGER count{};
    LARGE_INTEGER inASecond{};
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&inASecond);
    return Seconds{static_cast<double>(count.QuadPart) / static_cast<double>(inASecond.QuadPart)};
}

std::tm localTime() {
    const std::time_t now = std::time(nullptr);
    std::tm local{};
    localtime_s(&local, &now);
    return local;
}

std::filesystem::path programFolder() {
    constexpr DWORD kLongestPath = 32767;
    std::wstring name(kLongestPath, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), kLongestPath));
    return std::filesystem::path{name}.parent_path();
}

std::filesystem::path installedResources() {
    return programFolder();
}

// A school's roaming profile then carries the settings and history from one computer to the next.
std::filesystem::path systemFolder(UserFolder kind) {
    return knownFolder(kind == UserFolder::Logs ? FOLDERID_LocalAppData : FOLDERID_RoamingAppData) /
           "Quilldash";
}

}  // namespace qd::platform
