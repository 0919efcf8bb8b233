#include "app/flags.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <functional>

#include "app/flag_values.hpp"
#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "game/modes/spec.hpp"
#include "platform/system.hpp"
#include "race/heat.hpp"
#include "settings/settings.hpp"

namespace qd::app {
namespace {

constexpr Seconds kLongestPlayLimit = 1000h;

class FlagParser {
public:
    FlagParser() {
        app_.set_version_flag("--version", "quilldash " QUILLDASH_VERSION);
        addPlayFlags();
        addTestFlags();
        addSpellingFlags();
        addRaceFlags();
        addFileFlags();
        addReportFlags();
        addScriptFlags();
    }

    Flags parse(std::vector<std::string> arguments) {
        try {
            std::ranges::reverse(arguments);
            app_.parse(arguments);
        } catch (const CLI::CallForHelp&) {
            return {.answer = app_.help()};
        } catch (const CLI::CallForVersion& version) {
            return {.answer = fmt::format("{}\n", version.what())};
        } catch (const CLI::ParseError& error) {
            throw BadInput{fmt::format("{}. See --help", error.what())};
        }
        implyMode(flags_.request.text.has_value(), "--text");
        implyMode(flags_.request.puzzle.has_value(), "--puzzle");
        implyMode(flags_.request.act.has_value(), "--act");
        implyMode(sprintLength_.has_value(), "--sprint");
        for (const char* flag :
             {"--rivals", "--ghosts", "--host", "--join", "--code", "--handicap"}) {
            implyMode(app_.count(flag) > 0, flag, Mode::Race);
        }
        const bool races = game::specOf(flags_.request.mode).entrance == game::Entrance::Races;
        for (const char* flag : {"--count", "--quote", "--punctuation", "--numbers"}) {
            implyMode(app_.count(flag) > 0 && !races, flag, Mode::Sprint);
        }
        if (races && flags_.request.test.count > race::kMostRaceWords) {
            throw BadInput{
                fmt::format("--count cannot be over {} in a race", race::kMostRaceWords)};
        }
        for (const char* flag : {"--clue", "--review"}) {
            implyMode(app_.count(flag) > 0, flag, Mode::Spelling);
        }
        if (!sprintLength_ && flags_.playLimit) {
            sprintLength_ = sprintOf(*flags_.playLimit);
        }
        flags_.request.sprintLength = sprintLength_.value_or(flags_.request.sprintLength);
        if (app_.count("--slips") > 0 && !flags_.typistSpeed) {
            throw BadInput{"--slips needs --typist with a speed"};
        }
        return flags_;
    }

private:
    using Reader = std::function<void(const std::string&)>;

    static Reader into(auto& target) {
        return [&target](const std::string& text) {
            if (text.empty()) {
                throw BadInput{"a name"};
            }
            target = text;
        };
    }

    CLI::Option* value(const char* name, const char* kind, const std::string& help, Reader read) {
        const auto readOrExplain = [name, read = std::move(read)](const std::string& text) {
            try {
                read(text);
            } catch (const BadInput& allowed) {
                throw BadInput{
                    fmt::format("{} cannot be '{}'. Allowed: {}", name, text, allowed.what())};
            }
        };
        // The last one wins, so that a flag overrides what a script has put before it.
        return app_.add_option_function<std::string>(name, readOrExplain, help)
            ->type_name(kind)
            ->group(group_)
            ->take_last();
    }

    CLI::Option* toggle(const char* name, const char* help, bool& target) {
        return app_.add_flag_callback(name, [&target] { target = true; }, help)->group(group_);
    }

    void implyMode(bool given, std::string_view flag) {
        implyMode(given, flag,
                  std::ranges::find(game::modeSpecs(), flag, &game::ModeSpec::flag)->mode);
    }

    void implyMode(bool given, std::string_view flag, Mode mode) {
        if (given && flags_.skipsTitle && flags_.request.mode != mode) {
            throw BadInput{fmt::format("{} is only for --mode {}", flag, nameOf(mode))};
        }
        if (given) {
            flags_.request.mode = mode;
            flags_.skipsTitle = true;
        }
    }

    void addPlayFlags() {
        group_ = "What to play";
        game::RunRequest& request = flags_.request;
        value("--mode", "NAME", "Skip the title: " + choicesOf<Mode>(), [&](const auto& text) {
            request.mode = oneOf<Mode>(text);
            flags_.skipsTitle = true;
        });
        auto* const list =
            value("--words", "NAME|FILE", "A built-in list, or your own", into(request.words));
        value("--column", "NAME|N", "The column of a table of words", into(request.column));
        value("--split", "HOW", "How a plain list is cut: " + choicesOf<words::Split>(),
              [&](const auto& text) { request.split = oneOf<words::Split>(text); });
        value("--text", "FILE", "Type this text in order", into(request.text))->excludes(list);
        toggle("--hide-words", "Hide each word once it is begun, for spelling", request.hideWords);
        value("--pace", "WPM", "The starting pace", [&](const auto& text) {
            request.pace = {numberBetween(text, settings::kSlowestPaceSetting.value,
                                          settings::kFastestPaceSetting.value)};
        });
        value("--difficulty", "NAME", choicesOf<Difficulty>(),
              [&](const auto& text) { request.difficulty = oneOf<Difficulty>(text); });
        value("--zone", "NAME", "The first zone", into(flags_.zone));
        value("--seed", "N", "The same seed gives the same course",
              [&](const auto& text) { request.seed = seedFrom(text); });
        value("--sprint", "SECONDS", "A sprint of 15, 30, 60 or 120 s", [&](const auto& text) {
            sprintLength_ = sprintOf(Seconds{parseNumber(text).value_or(0.0)});
            if (!sprintLength_) {
                throw BadInput{"15, 30, 60, 120"};
            }
        });
        value("--puzzle", "FILE", "Play your own Prism level", into(request.puzzle));
        value("--act", "LEVEL|FILE", "A level of the adventure, such as 2-3, or your own",
              into(request.act));
        value("--seconds", "N", "Exit after this much play", [&](const auto& text) {
            flags_.playLimit =
                Seconds{numberBetween(text, kTick.count(), kLongestPlayLimit.count())};
        });
    }

    void addTestFlags() {
        group_ = "Typing tests";
        game::TestKind& test = flags_.request.test;
        auto* const count =
            value("--count", "N", "A test or a race of this many words", [&](const auto& text) {
                test.count = wholeBetween(text, 1, game::kMostTestWords);
            })->excludes("--sprint");
        auto* const punctuation =
            toggle("--punctuation", "With capitals and punctuation", test.punctuation);
        auto* const numbers = toggle("--numbers", "With numbers", test.numbers);
        value("--quote", "LENGTH", "A test of one passage: " + choicesOf<game::PassageLength>(),
              [&](const auto& text) { test.passage = oneOf<game::PassageLength>(text); })
            ->excludes("--sprint")
            ->excludes(count)
            ->excludes(punctuation)
            ->excludes(numbers);
    }

    void addSpellingFlags() {
        group_ = "Spelling";
        game::SpellingChoice& spelling = flags_.request.spelling;
        value("--clue", "NAME|N", "Ask by this column, for vocabulary", into(spelling.clue));
        toggle("--review", "The words that are due", spelling.review);
    }

    void addRaceFlags() {
        group_ = "Races";
        game::RaceChoice& choice = flags_.request.race;
        auto* const rivals = value("--rivals", "N", "Race this many rivals", [&](const auto& text) {
            choice.rivals = wholeBetween(text, 1, int{race::kMostGuests});
        });
        auto* const ghosts = toggle("--ghosts", "Race the other profiles' best runs", choice.ghosts)
                                 ->excludes(rivals);
        auto* const host = value("--host", "[ADDRESS:]PORT", "Host a race on the local network",
                                 [&](const auto& text) { choice.host = hostFrom(text); })
                               ->excludes(rivals)
                               ->excludes(ghosts);
        value("--players", "N", "Start when this many racers are in", [&](const auto& text) {
            choice.players = wholeBetween(text, 1, int{race::kMostRacers});
        })->needs(host);
        toggle("--watch", "The host watches, and does not race", choice.watches)->needs(host);
        value("--join", "ADDRESS:PORT", "Join a race",
              [&](const auto& text) { choice.join = roomFrom(text); })
            ->excludes(rivals)
            ->excludes(ghosts)
            ->excludes(host);
        value("--code", "CODE", "The room's code. A host makes one up without it",
              [&](const auto& text) { choice.code = codeFrom(text); });
        value("--handicap", "on|off", "Even a race out by usual speed",
              [&](const auto& text) { choice.handicap = isOn(text); });
    }

    void addFileFlags() {
        group_ = "Whose files";
        value("--settings", "FILE", "Use this settings file", into(flags_.settings));
        value("--data-dir", "DIR", "Keep the history here", into(flags_.dataFolder));
        value("--profile", "NAME", "Play as this profile", into(flags_.profile));
        value("--language", "CODE", "The language of the menus, such as de", into(flags_.language));
    }

    void addReportFlags() {
        group_ = "Print and exit";
        toggle("--print-settings", "The settings in force", flags_.printsSettings);
        toggle("--print-words", "The entries of the word list", flags_.printsWords);
        toggle("--print-layouts", "The names that the layout setting takes", flags_.printsLayouts);
        value("--export-history", "FILE", "Every run as CSV; - is standard output",
              into(flags_.exportHistory));
        value("--report", "FILE", "Every profile's progress, as .csv or .html",
              into(flags_.report));
        value("--import-history", "FILE", "Merge another computer's history into this one",
              into(flags_.importHistory));
        value("--check-puzzle", "FILE", "A Prism level's solution, or what is wrong with it",
              into(flags_.checkPuzzle));
    }

    void addScriptFlags() {
        group_ = "For scripts";
        auto* const typist =
            value("--typist", "WPM|FILE", "A simulated player: a speed, or intervals in ms",
                  [&](const auto& text) { readTypist(text); });
        value("--slips", "PERCENT", "The share of that player's keys that are wrong",
              [&](const auto& text) { flags_.slips = {numberBetween(text, 0.0, 90.0)}; });
        value("--keys", "FILE", "Play lines of MILLISECONDS KEY", into(flags_.keys))
            ->excludes(typist);
        toggle("--headless", "No window or sound, at full speed; prints the summary",
               flags_.headless);
        value("--today", "YYYY-MM-DD", "The date, for the daily run and for reviews",
              [&](const auto& text) { flags_.today = dateFrom(text); });
        value("--events", "FILE", "Write JSON Lines; - is standard output", into(flags_.events));
    }

    void readTypist(const std::string& text) {
        std::error_code ignored;
        if (!parseNumber(text) && std::filesystem::exists(text, ignored)) {
            flags_.typistRhythm = text;
            return;
        }
        try {
            flags_.typistSpeed = {numberBetween(text, kSlowestTypist.value, kFastestTypist.value)};
        } catch (const BadInput& allowed) {
            throw BadInput{fmt::format("{}, or a file that exists", allowed.what())};
        }
    }

    CLI::App app_{"Quill the porcupine runs as fast as you type.", "quilldash"};
    std::string group_;
    Flags flags_;
    std::optional<std::chrono::seconds> sprintLength_;
};

}  // namespace

std::chrono::year_month_day Flags::date() const {
    if (today) {
        return *today;
    }
    const std::tm now = platform::localTime();
    return std::chrono::year{now.tm_year + 1900} / (now.tm_mon + 1) / now.tm_mday;
}

Flags parseFlags(std::vector<std::string> arguments) {
    return FlagParser{}.parse(std::move(arguments));
}

}  // namespace qd::app
