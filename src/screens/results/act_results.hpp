#pragma once

#include "game/run_report.hpp"
#include "screens/context.hpp"
#include "screens/results/poster.hpp"

namespace qd::screens::results {

/// An act's own headline, and a runner who is glad of any finish.
void dressForAct(Poster& poster, const game::RunReport& report, const game::ActWinnings& act);

/// What the results do after an act: the page of medals, and the ways on. It refers to all that it
/// is made with.
class ActResults {
public:
    ActResults(Context& context, const game::RunRequest& request, const game::RunReport& report,
               const game::ActWinnings& act)
        : context_{context}, request_{request}, report_{report}, act_{act} {}

    /// Takes Enter, Tab and Escape, where they mean something else than after any run.
    bool handle(const Stroke& stroke);
    void update();
    bool isArriving() const;

    ui::Nodes view() const;
    std::vector<ui::KeyHint> hints() const;
    Text speedLine() const;

private:
    bool isFinished() const { return act_.medals.contains(Medal::Finish); }
    bool leadsOn() const { return isFinished() && act_.level; }
    bool endsTheStory() const { return isFinished() && act_.level == context_.acts.size() - 1; }
    bool offersGentler() const {
        return !isFinished() && act_.offersGentler() && !request_.gentler;
    }
    void play(const game::RunRequest& request);
    void showEnding();

    Context& context_;
    const game::RunRequest& request_;
    const game::RunReport& report_;
    const game::ActWinnings& act_;
    Seconds age_{};
};

}  // namespace qd::screens::results
