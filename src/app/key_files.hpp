#pragma once

#include <filesystem>
#include <vector>

#include "core/input.hpp"

// The files of `--keys` and `--typist`. Both skip blank lines and lines that start with `#`, and
// both readers throw `BadInput` with the file, the line and what is allowed.
namespace qd::app {

struct RecordedKey {
    /// Since the game started.
    Seconds time{};
    Stroke stroke;
};

/// Lines of `MILLISECONDS KEY`, in order of time.
std::vector<RecordedKey> readKeys(const std::filesystem::path& file);

/// Intervals in milliseconds, one a line.
std::vector<Seconds> readRhythm(const std::filesystem::path& file);

}  // namespace qd::app
