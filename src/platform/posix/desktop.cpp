#include "platform/desktop.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <string>
#include <thread>

#include "platform/posix/opener.hpp"

// NOLINTNEXTLINE(readability-redundant-declaration): macOS has it in no header.
extern "C" char** environ;

namespace qd::platform {

bool showInFileManager(const std::filesystem::path& path) {
    std::string program = folderOpener();
    std::string folder = folderToShow(path).string();
    if (folder.empty()) {
        return false;
    }
    // The game's own streams may carry keys and events.
    posix_spawn_file_actions_t streams{};
    posix_spawn_file_actions_init(&streams);
    for (const int stream : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
        posix_spawn_file_actions_addopen(&streams, stream, "/dev/null", O_RDWR, 0);
    }
    const std::array<char*, 3> arguments{program.data(), folder.data(), nullptr};
    pid_t child{};
    const int failure =
        posix_spawnp(&child, program.c_str(), &streams, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (failure != 0) {
        return false;
    }
    // It may last as long as the file manager's window.
    std::thread{[child] { waitpid(child, nullptr, 0); }}.detach();
    return true;
}

}  // namespace qd::platform
