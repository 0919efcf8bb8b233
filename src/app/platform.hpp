#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>
#include <optional>

#include "core/units.hpp"

// All that is particular to Linux and X11.
namespace qd::platform {

/// The first call in `main`: prepares Xlib for two threads, and the locale for dead keys.
void prepare();

/// Throws if there is no display, where SFML would abort.
void requireDisplay();
/// In hertz, if the display says.
std::optional<int> refreshRate();
/// Whether the display has refused a request, as when the window is destroyed from outside.
bool displayFailed();

/// From now on SIGTERM, SIGINT and SIGHUP only set `stopRequested`.
void catchStopSignals();
bool stopRequested();

/// Unlike `steady_clock`, this runs on while the machine sleeps.
Seconds timeSinceBoot();
std::tm localTime();

std::filesystem::path programFolder();
enum class UserFolder : std::uint8_t { Config, Data, Logs };
/// The game's own folder of that kind. It may not exist yet.
std::filesystem::path userFolder(UserFolder kind);

}  // namespace qd::platform
