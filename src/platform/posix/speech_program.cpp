#include "platform/posix/speech_program.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>

#include <csignal>
#include <fstream>
#include <optional>
#include <thread>

#include "platform/speech.hpp"

// NOLINTNEXTLINE: POSIX names it, and not every system's headers declare it.
extern "C" char** environ;

namespace qd::platform {
namespace {

std::optional<pid_t> spawn(std::vector<std::string>& command, const std::filesystem::path& folder) {
    std::vector<char*> arguments;
    arguments.reserve(command.size() + 1);
    for (std::string& argument : command) {
        arguments.push_back(argument.data());
    }
    arguments.push_back(nullptr);

    const std::filesystem::path input = folder / kProgramInput;
    const std::filesystem::path output = folder / kProgramOutput;
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, input.c_str(), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 1, output.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0600);
    posix_spawn_file_actions_addopen(&streams, 2, "/dev/null", O_WRONLY, 0);
    pid_t child{};
    const int error =
        posix_spawnp(&child, arguments.front(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    return error == 0 ? std::optional{child} : std::nullopt;
}

}  // namespace

bool runSpeechProgram(std::vector<std::string> command, const std::string& input,
                      const std::filesystem::path& folder, const std::atomic<bool>& stop) {
    if (!(std::ofstream{folder / kProgramInput} << input << '\n' << std::flush)) {
        return false;
    }
    const auto child = spawn(command, folder);
    if (!child) {
        return false;
    }
    const auto began = std::chrono::steady_clock::now();
    int status = 0;
    pid_t ended{};
    while ((ended = waitpid(*child, &status, WNOHANG)) == 0) {
        if (stop || std::chrono::steady_clock::now() - began > kLongestSynthesis) {
            kill(*child, SIGKILL);
            waitpid(*child, &status, 0);
            return false;
        }
        std::this_thread::sleep_for(2ms);
    }
    return ended == *child && status == 0;
}

}  // namespace qd::platform
