#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "game/classroom/overview.hpp"

namespace qd::game {

/// A row for each pupil, with the byte-order mark and line ends that Excel wants.
std::string reportAsCsv(const Overview& overview);
/// One page that needs no other file, and prints a sheet for the class and one for each pupil.
std::string reportAsHtml(const Overview& overview);

enum class ReportForm : std::uint8_t { Csv, Html };
/// By its ending, in any letter case. Throws `BadInput` for any other.
ReportForm reportFormOf(const std::filesystem::path& file);

/// In one step, so that a failure leaves an earlier report whole. Throws `BadInput` if it cannot.
void writeReport(Overview overview, const std::filesystem::path& file);

}  // namespace qd::game
