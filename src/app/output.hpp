#pragma once

#include <filesystem>
#include <fstream>
#include <string_view>

namespace qd::app {

inline constexpr std::string_view kStandardOutput = "-";

/// A file that a flag names, or standard output. Throws `BadInput` if it cannot be written.
class Output {
public:
    explicit Output(std::filesystem::path file = kStandardOutput);

    /// Flushes, so that a reader sees it at once.
    void write(std::string_view text);

private:
    [[noreturn]] void fail() const;

    std::filesystem::path path_;
    std::ofstream file_;
};

}  // namespace qd::app
