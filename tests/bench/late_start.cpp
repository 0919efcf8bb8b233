// Usage: late_start SECONDS [FLAG...]
// The game, but its window opens only after that much play, which passes as fast as it can.

#include "app/content.hpp"
#include "app/program.hpp"
#include "app/session.hpp"
#include "app/window/loop.hpp"
#include "core/text/parsing.hpp"
#include "platform/system.hpp"

int main(int argc, char** argv) {
    using namespace qd;
    platform::prepare();
    return app::exitStatusOf([=] {
        const std::vector<std::string> arguments{argv + 1, argv + argc};
        const Seconds skipped{parseNumber(arguments.at(0)).value()};
        const app::Content content = app::loadContent();
        app::Session session{app::parseFlags({arguments.begin() + 1, arguments.end()}), content};
        platform::catchStopSignals();
        while (!session.isOver() && session.game().playTime() < skipped) {
            session.tick();
            session.clearEvents();
        }
        render::Renderer renderer{content.assets, content.fonts, content.zoneLooks};
        app::playInWindow(session, content, renderer);
        session.close();
    });
}
