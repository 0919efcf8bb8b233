#pragma once

#include <sys/types.h>

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/units.hpp"
#include "support/temporary_folder.hpp"

namespace qd::app {

using Arguments = std::vector<std::string>;

/// Long enough for a sanitizer on a loaded machine. A test that passes never waits it out.
inline constexpr Seconds kPatience = 120s;

/// Polls until `done`. Returns false if the limit passes first.
bool eventually(const std::function<bool()>& done, Seconds limit = kPatience);

/// Another program, which does not outlive the test.
class Process {
public:
    explicit Process(Arguments command);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    void signal(int number) const;
    bool hasEnded();
    /// Waits for the end. A signal counts as 128 and its number. Throws if it hangs.
    int status();
    /// Whether it has a file open whose name has this ending.
    bool hasOpen(std::string_view ending) const;
    /// What it has written so far.
    std::string out() const;
    std::string err() const;

private:
    TemporaryFolder streams_;
    pid_t id_{};
    std::optional<int> status_;
};

/// The command that runs the built game in `home`, with nothing of the real user's.
Arguments quilldashIn(const TemporaryFolder& home, const Arguments& flags,
                      const std::string& display = "");

}  // namespace qd::app
