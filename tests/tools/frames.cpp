// quilldash-frames: plays the game without drawing, and saves chosen moments as PNG files.

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "app/event_lines.hpp"
#include "app/program.hpp"
#include "app/session.hpp"
#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "platform/system.hpp"
#include "render/image_of.hpp"
#include "render/renderer.hpp"
#include "support/stretched.hpp"

namespace qd::app {
namespace {

constexpr std::string_view kUsage = R"(Usage: quilldash-frames --out DIR --at T1,T2,... [flags]
  --at T1,T2,...        Seconds since the start, menus included
  --after EVENT[:NAME]  Count them from the first such line of --events, as in action:loop
  --every STEP          Also each STEP seconds from the first of those times to the last
  --size WxH            1280x720 unless given
  --language stretched  Show the layout test's made-up language
The other flags are the game's.
)";

/// Frames are drawn for this long before a moment, so that its particles are alive.
constexpr Seconds kWarmUp = 600ms;
constexpr Seconds kWarmUpFrame = 40ms;
constexpr Seconds kLongestSearch = 1h;
constexpr double kLongestSide = 16384.0;

struct Shoot {
    Vec2 size;
    std::vector<Seconds> moments;
    std::optional<std::string> after;
    std::filesystem::path folder;
};

/// Removes a flag and its value from the arguments.
std::optional<std::string> take(std::vector<std::string>& arguments, std::string_view flag) {
    const auto found = std::ranges::find(arguments, flag);
    if (arguments.end() - found < 2) {
        return std::nullopt;
    }
    std::string value = found[1];
    arguments.erase(found, found + 2);
    return value;
}

std::vector<double> numbersIn(const std::string& list, char separator) {
    std::vector<double> numbers;
    std::istringstream items{list};
    for (std::string item; std::getline(items, item, separator);) {
        numbers.push_back(parseNumber(item).value_or(-1.0));
        if (numbers.back() < 0.0) {
            throw BadInput{fmt::format("'{}' is not a number from 0 up", item)};
        }
    }
    return numbers;
}

Shoot takeShoot(std::vector<std::string>& arguments) {
    Shoot shoot{.after = take(arguments, "--after"),
                .folder = take(arguments, "--out").value_or("")};
    if (const auto language = take(arguments, "--language"); language == "stretched") {
        setLanguage(stretched);
    } else if (language) {
        arguments.insert(arguments.end(), {"--language", *language});
    }
    const auto size = numbersIn(take(arguments, "--size").value_or("1280x720"), 'x');
    const auto times = numbersIn(take(arguments, "--at").value_or(""), ',');
    if (shoot.folder.empty() || times.empty() || size.size() != 2) {
        fmt::print(stderr, "{}", kUsage);
        throw BadInput{"--out and --at are needed, and --size is WIDTHxHEIGHT"};
    }
    if (std::ranges::min(size) < 1.0 || std::ranges::max(size) > kLongestSide) {
        throw BadInput{fmt::format("each side of --size must be from 1 to {}", kLongestSide)};
    }
    shoot.size = {size[0], size[1]};
    shoot.moments = std::vector<Seconds>(times.begin(), times.end());
    std::ranges::sort(shoot.moments);
    if (const auto every = take(arguments, "--every")) {
        const Seconds step = std::max(Seconds{numbersIn(*every, ',').at(0)}, kTick);
        const Seconds last = shoot.moments.back();
        for (Seconds time = shoot.moments.front() + step; time < last - kTick; time += step) {
            shoot.moments.push_back(time);
        }
        std::ranges::sort(shoot.moments);
    }
    return shoot;
}

bool matches(const Event& event, const std::string& wanted) {
    const auto line = eventLine(event, {});
    if (!line) {
        return false;
    }
    const auto json = nlohmann::json::parse(*line);
    const std::string name = json.at("event");
    return wanted == name || std::ranges::any_of(json, [&](const nlohmann::json& field) {
               return field.is_string() && wanted == name + ':' + field.get<std::string>();
           });
}

void tickOrThrow(Session& session, std::string_view goal) {
    if (session.isOver() || session.time() > kLongestSearch) {
        throw std::runtime_error{
            fmt::format("stopped at {:.1f} s without reaching {}", session.time().count(), goal)};
    }
    session.tick();
}

/// Plays a first time, because the frames before the event have to be drawn too.
Seconds timeOfFirst(const std::string& wanted, Flags flags, const Content& content) {
    flags.events.reset();
    if (flags.dataFolder) {
        throw BadInput{
            "--after plays twice, and with --data-dir the first run would alter the second"};
    }
    Session session{flags, content};
    const auto isWanted = [&](const Event& event) { return matches(event, wanted); };
    while (std::ranges::none_of(session.game().events(), isWanted)) {
        session.clearEvents();
        tickOrThrow(session, wanted);
    }
    return session.time();
}

void shootFrames(const Shoot& shoot, Flags flags) {
    flags.request.seed = flags.request.seed.value_or(Seed{1});
    const Content content = loadContent();
    const Seconds start = shoot.after ? timeOfFirst(*shoot.after, flags, content) : Seconds{};
    render::Renderer renderer{content.assets, content.fonts, content.zoneLooks};
    Session session{flags, content};
    session.game().setWindowSize(sizeOnPage(shoot.size));

    Scene scene;
    Seconds lastDrawn{};
    const auto draw = [&] {
        using Clock = std::chrono::steady_clock;
        lastDrawn = session.time();
        session.game().describe(scene);
        scene.tickedAt = Clock::time_point{std::chrono::round<Clock::duration>(1h + lastDrawn)};
        const render::Drawing& drawing =
            renderer.paint(shoot.size, scene, session.game().events(),
                           scene.tickedAt + std::chrono::round<Clock::duration>(kTick));
        session.clearEvents();
        return &drawing;
    };

    create_directories(shoot.folder);
    for (const Seconds moment : shoot.moments) {
        while (session.time() + kTick / 2.0 < start + moment) {
            if (session.time() + kWarmUp < start + moment) {
                session.clearEvents();
            } else if (session.time() >= lastDrawn + kWarmUpFrame) {
                draw();
            }
            tickOrThrow(session, "the last moment");
        }
        const auto file = shoot.folder / fmt::format("{:07.2f}.png", moment.count());
        if (!imageOf(*draw()).saveToFile(file)) {
            throw BadInput{"cannot save " + file.string()};
        }
        fmt::print("{}\n", file.string());
    }
}

}  // namespace
}  // namespace qd::app

int main(int argc, char** argv) {
    qd::platform::prepare();
    return qd::app::exitStatusOf([=] {
        std::vector<std::string> arguments{argv + 1, argv + argc};
        const qd::app::Shoot shoot = qd::app::takeShoot(arguments);
        qd::app::shootFrames(shoot, qd::app::parseFlags(arguments));
    });
}
