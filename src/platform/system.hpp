#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <string_view>

#include "core/units.hpp"

// What differs between Linux, Windows and macOS. The build picks the folders that define it.
namespace qd::platform {

/// The first call in `main`.
void prepare();

/// From now on a request to stop, such as Ctrl+C or SIGTERM, only sets `stopRequested`.
void catchStopSignals();
bool stopRequested();

/// Shows why the program is ending, on a system where standard error may lead nowhere.
void showFailure(std::string_view message);

/// Stops the sound libraries from writing to the terminal. May set an environment variable.
void hushSoundLibraries();

/// Unlike `steady_clock`, this runs on while the machine sleeps.
Seconds timeSinceBoot();
std::tm localTime();

std::filesystem::path programFolder();
/// Where an installed game has its assets and fonts.
std::filesystem::path installedResources();

enum class UserFolder : std::uint8_t { Config, Data, Logs };
/// Where the system keeps the game's files of that kind. It may not exist yet.
std::filesystem::path systemFolder(UserFolder kind);

/// The same, unless `portable.txt` is beside the program: then everything is kept there.
inline std::filesystem::path userFolder(UserFolder kind) {
    std::error_code ignored;
    return exists(programFolder() / "portable.txt", ignored) ? programFolder() : systemFolder(kind);
}

}  // namespace qd::platform
