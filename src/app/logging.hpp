#pragma once

#include <filesystem>
#include <streambuf>
#include <string>
#include <string_view>

#include "settings/settings.hpp"

namespace qd::app {

/// While it lives, spdlog and SFML write to standard error and to a rotating file in `folder`.
/// Without a writable folder there is no file.
class Logging {
public:
    explicit Logging(const std::filesystem::path& folder);
    Logging(const Logging&) = delete;
    Logging& operator=(const Logging&) = delete;
    ~Logging();

private:
    class SfmlLines : public std::streambuf {
    protected:
        int_type overflow(int_type character) override;
    };

    SfmlLines sfmlLines_;
    std::streambuf* sfmlOwnBuffer_;
};

/// Sets what is printed. The file also takes `Info` messages, unless the level is `Off`.
void setLogLevel(settings::LogLevel level);

/// Prints why the program is ending, whatever the level.
void reportFailure(std::string_view message);

}  // namespace qd::app
