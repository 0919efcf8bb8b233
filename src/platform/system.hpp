#pragma once

#include <cstdint>
#include <ctime>
#include <filesystem>

#include "core/units.hpp"

// What is particular to Linux.
namespace qd::platform {

/// The first call in `main`.
void prepare();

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
