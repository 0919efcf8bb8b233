#pragma once

#include <memory>

#include "game/run_report.hpp"
#include "game/run_request.hpp"
#include "run/run.hpp"
#include "screens/screen.hpp"

namespace qd::screens {

/// What one mode adds to the screen of a run, such as the lessons' keyboard.
class Companion {
public:
    Companion() = default;
    Companion(const Companion&) = delete;
    Companion& operator=(const Companion&) = delete;
    virtual ~Companion() = default;

    /// Sees each key first, outside a pause, and says whether it has used it up.
    virtual bool takes(const Input& /*input*/, const run::Run& /*run*/) { return false; }
    /// After each tick.
    virtual void update(const run::Run& /*run*/) {}
    /// Laid over the HUD.
    virtual ui::Node view(const run::Run& /*run*/) { return {}; }
    /// Once, when the run has been recorded, however it ended.
    virtual void ended(const run::Run& /*run*/, const game::RunReport& /*report*/) {}
    /// The run stays on screen after its end, for as long as this is true.
    virtual bool holdsResults() const { return false; }
    /// Null for the usual results.
    virtual std::unique_ptr<Screen> results(const game::RunRequest& /*request*/,
                                            const game::RunReport& /*report*/) {
        return nullptr;
    }
};

}  // namespace qd::screens
