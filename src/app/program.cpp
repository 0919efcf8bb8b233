#include "app/program.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <future>
#include <iostream>
#include <memory>
#include <thread>

#include "app/class_commands.hpp"
#include "app/content.hpp"
#include "app/event_lines.hpp"
#include "app/logging.hpp"
#include "app/output.hpp"
#include "app/overwrite_guard.hpp"
#include "app/session.hpp"
#include "app/window/loop.hpp"
#include "content/puzzles.hpp"
#include "core/errors.hpp"
#include "game/lists.hpp"
#include "history/history.hpp"
#include "platform/system.hpp"

namespace qd::app {
namespace {

void printWords(const Flags& flags, const Content& content) {
    words::WordLibrary library = wordLibraryFor(foldersFor(flags, content), content.fonts);
    const auto list =
        listFor(library, flags.request,
                flags.request.words ? "" : loadSettings(flags, content).values().words);
    for (const std::string& remark : remarksOn(*list)) {
        std::cerr << asOneLine(remark) + '\n';
    }
    std::string entries;
    for (const Text& entry : list->entries) {
        entries += toUtf8(entry) + '\n';
    }
    Output{}.write(entries);
}

/// At full speed, unless other computers take part.
void playHeadless(Session& session) {
    using Clock = std::chrono::steady_clock;
    auto due = Clock::now();
    bool isShared = false;
    while (!session.isOver() && !platform::stopRequested()) {
        isShared = isShared || session.game().screen().isShared();
        if (isShared) {
            // As in a window, a race makes up for a long stall itself.
            const auto now = Clock::now();
            due = (now - due > 1s ? now : due) + std::chrono::round<Clock::duration>(kTick);
            std::this_thread::sleep_until(due);
        }
        session.tick();
        session.clearEvents();
    }
}

void play(const Flags& flags, const Content& content) {
    // First and on another core, so that its sprites are decoded while the history is read.
    std::future<std::unique_ptr<render::Renderer>> renderer;
    if (!flags.headless) {
        renderer = std::async(std::launch::async, [&content] {
            return std::make_unique<render::Renderer>(content.assets, content.fonts,
                                                      content.zoneLooks);
        });
    }
    Session session{flags, content};
    platform::catchStopSignals();
    try {
        if (flags.headless) {
            playHeadless(session);
        } else {
            playInWindow(session, content, *renderer.get());
        }
    } catch (const std::exception&) {
        // The run is saved even so.
        session.game().close();
        throw;
    }
    session.close();

    const bool alreadyPrinted = session.summary() && flags.events == kStandardOutput;
    if (flags.headless && !alreadyPrinted) {
        const RunEnded ended{session.summary().value_or(Summary{})};
        Output{}.write(*eventLine(ended, session.game().playTime()));
    }
}

}  // namespace

void runProgram(const Flags& flags) {
    if (!flags.answer.empty()) {
        Output{}.write(flags.answer);
        return;
    }
    const Content content = loadContent();
    refuseToOverwriteInputs(flags, content);
    if (flags.printsSettings) {
        Output{}.write(settingsInForce(flags, content));
    } else if (flags.printsWords) {
        printWords(flags, content);
    } else if (flags.printsLayouts) {
        Output{}.write(
            fmt::format("{}\n", fmt::join(layoutNames(foldersFor(flags, content)), "\n")));
    } else if (flags.exportHistory) {
        exportHistory(flags, content);
    } else if (flags.importHistory || flags.report) {
        importAndReport(flags, content);
    } else if (flags.checkPuzzle) {
        Output{}.write(content::describeSolution(content::loadPuzzle(*flags.checkPuzzle)));
    } else {
        play(flags, content);
    }
}

int exitStatusOf(const std::function<void()>& work) {
    constexpr int kBadInputStatus = 2;
    const Logging logging{platform::userFolder(platform::UserFolder::Logs)};
    try {
        work();
        return EXIT_SUCCESS;
    } catch (const BadInput& cause) {
        reportFailure(cause.what());
        return kBadInputStatus;
    } catch (const std::exception& cause) {
        reportFailure(cause.what());
        return EXIT_FAILURE;
    }
}

}  // namespace qd::app
