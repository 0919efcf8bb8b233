#pragma once

#include <memory>

#include "game/adventure/mission_watch.hpp"
#include "game/start_run.hpp"
#include "run/run.hpp"

namespace qd::game {

class KeyLogCopy;

/// Puts one run into the history, with what it wins. It never waits for the disk.
class RunRecorder {
public:
    /// Missions, medals and unlocks are reported to `events`.
    RunRecorder(Services& services, const PreparedRun& run, Events& events);

    const history::PlayedRun& run() const { return report_.run; }
    /// After each key and tick. Returns whether a mission has just been done, which is worth a
    /// save.
    bool follow(const run::Feats& feats, const typing::KeyLog& keys);
    /// At each checkpoint. It takes no longer late in a run than early.
    void save(run::RunProgress progress);
    /// When the run ends, is given up or restarted, or the program closes. Only the first call
    /// stores anything.
    const RunReport& finish(const run::RunResult& result);

private:
    void judgeAct(ActWinnings& act, Events& won);
    void countFeathers(Feathers before, Events& won);

    history::History& history_;
    const typing::KeyboardLayout& layout_;
    typing::TypingRules rules_;
    Events& events_;
    RunReport report_;
    MissionWatch missions_;
    /// Shared with the saves that are waiting on the history's thread.
    std::shared_ptr<KeyLogCopy> savedKeys_;
    bool finished_ = false;
};

}  // namespace qd::game
