#include "app/logging.hpp"

#include <spdlog/pattern_formatter.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

#include <SFML/System/Err.hpp>
#include <algorithm>
#include <array>
#include <memory>
#include <utility>

#include "core/private_folder.hpp"
#include "core/text/unicode.hpp"
#include "platform/system.hpp"

namespace qd::app {
namespace {

constexpr std::size_t kLogFileBytes = std::size_t{1} << 20U;
constexpr std::size_t kOldLogFiles = 2;

class OneLineMessage final : public spdlog::custom_flag_formatter {
public:
    void format(const spdlog::details::log_msg& message, const std::tm& /*time*/,
                spdlog::memory_buf_t& line) override {
        line.append(asOneLine({message.payload.data(), message.payload.size()}));
    }
    std::unique_ptr<custom_flag_formatter> clone() const override {
        return std::make_unique<OneLineMessage>();
    }
};

/// `%*` in the pattern is the message.
spdlog::sink_ptr withPattern(spdlog::sink_ptr sink, const char* pattern) {
    auto formatter = std::make_unique<spdlog::pattern_formatter>();
    formatter->add_flag<OneLineMessage>('*').set_pattern(pattern);
    sink->set_formatter(std::move(formatter));
    return sink;
}

}  // namespace

Logging::Logging(const std::filesystem::path& folder)
    : sfmlOwnBuffer_{sf::err().rdbuf(&sfmlLines_)} {
    const auto logger = std::make_shared<spdlog::logger>(
        "quilldash",
        withPattern(std::make_shared<spdlog::sinks::stderr_sink_mt>(), "quilldash: %l: %*"));
    makePrivateFolder(folder);
    try {
        logger->sinks().push_back(
            withPattern(std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
                            (folder / "quilldash.log").string(), kLogFileBytes, kOldLogFiles),
                        "%Y-%m-%d %T.%e %l: %*"));
    } catch (const spdlog::spdlog_ex& error) {
        logger->debug("No log file: {}", error.what());
    }
    // A full disk is reported by whatever it stops from being saved.
    logger->set_error_handler([](const std::string&) {});
    logger->flush_on(spdlog::level::debug);
    spdlog::set_default_logger(logger);
    setLogLevel(settings::Settings{}.logLevel);
}

Logging::~Logging() {
    sf::err().rdbuf(sfmlOwnBuffer_);
}

Logging::SfmlLines::int_type Logging::SfmlLines::overflow(int_type character) {
    // Both threads write to `sf::err`, which has no lock.
    thread_local std::string line;
    if (character != '\n') {
        line.push_back(traits_type::to_char_type(character));
    } else if (!line.empty()) {
        // Said on every display without vsync, even if it was not asked for.
        const bool routine = line.starts_with("Setting vertical sync");
        spdlog::log(routine ? spdlog::level::info : spdlog::level::warn, "SFML: {}", line);
        line.clear();
    }
    return traits_type::not_eof(character);
}

void setLogLevel(settings::LogLevel level) {
    const auto printed = spdlog::level::from_str(std::string{nameOf(level)});
    const auto logger = spdlog::default_logger();
    logger->sinks().front()->set_level(printed);
    logger->set_level(level == settings::LogLevel::Off ? printed
                                                       : std::min(printed, spdlog::level::info));
}

void reportFailure(std::string_view message) {
    setLogLevel(settings::LogLevel::Error);
    spdlog::error("{}", message);
    platform::showFailure(message);
}

}  // namespace qd::app
