#include "app/program/process.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <sstream>
#include <thread>

namespace qd::app {
namespace {

std::string bytesOf(const std::filesystem::path& file) {
    return (std::ostringstream{} << std::ifstream{file, std::ios::binary}.rdbuf()).str();
}

}  // namespace

bool eventually(const std::function<bool()>& done, Seconds limit) {
    const auto deadline = std::chrono::steady_clock::now() + limit;
    while (!done()) {
        if (std::chrono::steady_clock::now() > deadline) {
            return false;
        }
        std::this_thread::sleep_for(10ms);
    }
    return true;
}

Process::Process(Arguments command) {
    std::vector<char*> words;
    words.reserve(command.size() + 1);
    for (std::string& word : command) {
        words.push_back(word.data());
    }
    words.push_back(nullptr);
    const std::string outFile = streams_.write("out", "");
    const std::string errFile = streams_.write("err", "");
    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error{"cannot start " + command.front()};
    }
    if (id_ == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        dup2(open(outFile.c_str(), O_WRONLY), STDOUT_FILENO);
        dup2(open(errFile.c_str(), O_WRONLY), STDERR_FILENO);
        execvp(words.front(), words.data());
        _exit(127);
    }
}

Process::~Process() {
    // Politely first, so that Xvfb removes its socket.
    signal(SIGTERM);
    if (!eventually([this] { return hasEnded(); }, 10s)) {
        signal(SIGKILL);
        waitpid(id_, nullptr, 0);
    }
}

void Process::signal(int number) const {
    if (!status_) {
        kill(id_, number);
    }
}

bool Process::hasEnded() {
    if (int report = 0; !status_ && waitpid(id_, &report, WNOHANG) == id_) {
        status_ = WIFEXITED(report) ? WEXITSTATUS(report) : 128 + WTERMSIG(report);
    }
    return status_.has_value();
}

int Process::status() {
    if (!eventually([this] { return hasEnded(); })) {
        throw std::runtime_error{"the program did not end\n" + err()};
    }
    return *status_;
}

bool Process::hasOpen(std::string_view ending) const {
    std::error_code closed;
    const std::filesystem::directory_iterator files{"/proc/" + std::to_string(id_) + "/fd", closed};
    return std::ranges::any_of(files, [&](const std::filesystem::path& file) {
        return read_symlink(file, closed).extension() == ending;
    });
}

std::string Process::out() const {
    return bytesOf(streams_.path() / "out");
}

std::string Process::err() const {
    return bytesOf(streams_.path() / "err");
}

Arguments quilldashIn(const TemporaryFolder& home, const Arguments& flags,
                      const std::string& display) {
    Arguments command{"env",
                      "--chdir=" + home.path().string(),
                      "--unset=XDG_CONFIG_HOME",
                      "--unset=XDG_DATA_HOME",
                      "--unset=XDG_STATE_HOME",
                      "--unset=XMODIFIERS",
                      "--unset=LANGUAGE",
                      "HOME=" + home.path().string(),
                      "DISPLAY=" + display,
                      "LC_ALL=C.UTF-8",
                      "ALSOFT_DRIVERS=null",
                      QUILLDASH_PROGRAM};
    command.insert(command.end(), flags.begin(), flags.end());
    return command;
}

}  // namespace qd::app
