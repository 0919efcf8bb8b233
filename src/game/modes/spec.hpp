#pragma once

#include <span>

#include "core/language/translation.hpp"
#include "game/run_report.hpp"
#include "game/services.hpp"
#include "run/run_setup.hpp"

namespace qd::game {

/// What a mode may change before its run starts. The vocabulary comes as the whole of the list.
struct RunDraft {
    Services& services;
    const RunRequest& request;
    run::RunSetup& setup;
    typing::Vocabulary& vocabulary;
    RunReport& report;
};

/// What a mode's item on the title opens.
enum class Entrance : std::uint8_t {
    Run,
    WordLists,
    Puzzles,
    Map,
    Lessons,
    Spelling,
    TypingTest,
    Races
};

/// What people come for. A mode in no group has a row of its own on the title.
enum class TitleGroup : std::uint8_t { None, Learn, Records, More };

/// How a run ends, short of losing every life. Only one that reaches its end sets a record.
enum class RunEnd : std::uint8_t { None, Bell, FinishLine };

/// All that differs from one mode to another.
struct ModeSpec {
    Mode mode{};
    /// In the records.
    Message name;
    /// On the title.
    Message label;
    Message blurb;
    std::string_view icon;
    TitleGroup group = TitleGroup::None;
    Entrance entrance = Entrance::Run;
    /// A flag that only this mode takes, and which therefore chooses it.
    std::string_view flag;

    run::ModeRules rules;
    RunEnd end = RunEnd::None;
    /// Empty for the first of the cycle.
    std::string_view firstZone;
    /// It follows the lessons, shows the keyboard in place of zone banners, and keeps its records
    /// by layout.
    bool teaches = false;
    /// `keys = learnt` limits its words.
    bool fitsLearntKeys = false;
    /// It has one run a day, at which only the first try counts.
    bool daily = false;
    /// Keeps apart the records of its kinds of run. Neither this nor `prepare` is for a drill.
    void (*nameContest)(history::Contest&, const Services&, const RunRequest&){};
    void (*prepare)(const RunDraft&){};
    /// Under the headline of the results. Without it, the label stands there.
    Text (*subtitle)(const RunReport&, const Services&){};
};

/// In the order of the title.
std::span<const ModeSpec> modeSpecs();
const ModeSpec& specOf(Mode mode);

/// For a drill of missed words and slow keys.
run::ModeRules practiceRules();

}  // namespace qd::game
