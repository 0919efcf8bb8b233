#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "screens/context.hpp"
#include "screens/prism/table.hpp"
#include "screens/screen.hpp"
#include "ui/page.hpp"

namespace qd::screens {

/// One visit to a Prism stage.
struct PrismVisit {
    puzzle::Puzzle puzzle;
    /// Under the level's name.
    Text caption;
    /// What the history remembers a win by. A player's own level has none.
    std::optional<std::string> id;
    /// Whether it ends by itself after a win or the last try, as in a run.
    bool isTimed = false;
    /// Called as the screen pops itself.
    std::function<void(bool won)> onDone;
};

class PrismScreen final : public Screen {
public:
    PrismScreen(Context& context, PrismVisit visit, Script script);
    /// The stage that a run offers: the first level that the player has yet to solve.
    PrismScreen(Context& context, std::function<void(bool won)> onDone, Script script);

    std::string_view name() const override { return "prism"; }
    Activity activity() const override { return Activity::Playing; }
    std::string_view music() const override { return "prism"; }

    void handle(const Input& input) override;
    void update() override;
    void describe(Scene& scene) const override;
    std::optional<Stroke> suggestion() const override;

private:
    bool isOver() const;
    ui::KeyHints hints() const;
    void describeVerdict(Widgets& widgets) const;
    void announcePrompts();
    void leave();

    Context& context_;
    PrismVisit visit_;
    PrismTable table_;
    std::vector<std::string> prompts_;
    Seconds time_{};
};

}  // namespace qd::screens
