#include "app/overwrite_guard.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <algorithm>

#include "app/output.hpp"
#include "core/errors.hpp"
#include "history/history.hpp"

namespace qd::app {
namespace {

using Paths = std::vector<std::filesystem::path>;

void addFilesUnder(const std::filesystem::path& folder, Paths& files) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::recursive_directory_iterator{
             folder, std::filesystem::directory_options::skip_permission_denied, ignored}) {
        files.push_back(entry.path());
    }
}

/// A list that is known by its name is in one of the game's folders, so only a path matters.
void addListNamedIn(const std::filesystem::path& settings, Paths& files) {
    try {
        // A pipe can be read only once.
        if (std::error_code ignored; is_regular_file(settings, ignored)) {
            files.emplace_back(settings::SettingsFile{settings}.values().words);
        }
    } catch (const BadInput& cause) {
        spdlog::debug("{}", cause.what());
    }
}

/// Those of this start, and those of a start without flags.
Paths filesThatAreRead(const Flags& flags, const Content& content) {
    const game::RunRequest& request = flags.request;
    Paths files = usualSettingsFiles();
    if (flags.settings) {
        files.push_back(*flags.settings);
    }
    for (const std::filesystem::path& settings : Paths{files}) {
        addListNamedIn(settings, files);
    }
    for (const auto& named :
         {flags.keys, flags.typistRhythm, flags.checkPuzzle, flags.importHistory, request.text,
          request.puzzle, std::optional<std::filesystem::path>{request.act},
          std::optional<std::filesystem::path>{request.words}}) {
        if (named) {
            files.push_back(*named);
        }
    }
    for (const game::Folders& folders : {foldersFor(flags, content), foldersFor({}, content)}) {
        const std::filesystem::path history = history::historyFileIn(folders.data);
        files.insert(files.end(), {history, history.string() + "-journal"});
        addFilesUnder(folders.playerWords(), files);
    }
    addFilesUnder(content.assets, files);
    addFilesUnder(content.fonts.mono.parent_path(), files);
    return files;
}

bool isSameFile(const std::filesystem::path& output, const std::filesystem::path& input) {
    std::error_code ignored;
    if (exists(output, ignored)) {
        return is_regular_file(output, ignored) && equivalent(output, input, ignored);
    }
    // The game makes its settings and history at the start, before it opens the output.
    const auto whole = [&ignored](const std::filesystem::path& path) {
        return weakly_canonical(absolute(path, ignored), ignored);
    };
    return input.has_extension() && output.filename() == input.filename() &&
           whole(output) == whole(input);
}

}  // namespace

void refuseToOverwriteInputs(const Flags& flags, const Content& content) {
    for (const auto& output : {flags.events, flags.exportHistory, flags.report}) {
        if (output && output != kStandardOutput &&
            std::ranges::any_of(filesThatAreRead(flags, content),
                                [&](const auto& input) { return isSameFile(*output, input); })) {
            throw BadInput{fmt::format("{}: the game reads this file, so it will not write over it",
                                       output->string())};
        }
    }
}

}  // namespace qd::app
