#pragma once

#include <atomic>
#include <filesystem>
#include <string>
#include <vector>

namespace qd::platform {

/// Runs a program from the PATH, with no shell, and says whether it succeeded. `input` is its
/// standard input, by way of a file in `folder`, where its output goes to `kProgramOutput`. It is
/// killed if it hangs, or once `stop` is set.
bool runSpeechProgram(std::vector<std::string> command, const std::string& input,
                      const std::filesystem::path& folder, const std::atomic<bool>& stop);

inline constexpr const char* kProgramInput = "input.txt";
inline constexpr const char* kProgramOutput = "output.txt";

}  // namespace qd::platform
