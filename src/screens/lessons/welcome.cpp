#include <utility>

#include "screens/lessons/flow.hpp"
#include "screens/lessons/parts.hpp"
#include "screens/lessons/wording.hpp"
#include "typing/lessons/placement.hpp"
#include "ui/buttons.hpp"

namespace qd::screens::lessons {
namespace {

class WelcomeScreen final : public Screen {
public:
    WelcomeScreen(Context& context, game::RunRequest request)
        : context_{context}, request_{std::move(request)}, focus_{context.events} {
        readAloud(context.events, tr("Let's learn to type!"));
    }

    std::string_view name() const override { return "welcome"; }

    void handle(const Input& input) override {
        const Stroke& stroke = input.stroke;
        if (isKey(stroke, Command::Enter)) {
            choose();
        } else if (isKey(stroke, Command::Escape)) {
            context_.goBack();
        } else if (std::holds_alternative<Command>(stroke) && !takesBack(stroke)) {
            focus_.step(1, 2);
        }
    }

    /// A simulated typist knows their own speed, as a person would.
    std::optional<Stroke> suggestion() const override {
        const bool types = request_.typistSpeed > typing::Placement::kUsualSpeed;
        return types == wantsTest() ? Command::Enter : Command::Right;
    }

    ui::Node view() override {
        const std::vector<ui::Button> buttons{
            {tr("I am new"), tr("Start with the first lesson")},
            {tr("I can type"), tr("Take a short test, and skip ahead")}};
        return posterPage(
            context_.typeface, {.caption = tr("Lessons"), .headline = tr("Let's learn to type!")},
            ui::column({.padding = {120.0, 8.0}, .gap = 24.0}, ui::portrait(true, 1.4),
                       buttonRow(focus_, buttons, ui::ButtonKind::Action, [this] { choose(); })),
            {{Command::Enter, tr("Go")},
             {Command::Left, tr("Choose")},
             {Command::Escape, tr("Back")}});
    }

private:
    bool wantsTest() const { return focus_.index() == 1; }

    void choose() {
        goOn(context_,
             wantsTest() ? openPlacement(context_, request_) : openLesson(context_, request_));
    }

    Context& context_;
    game::RunRequest request_;
    ui::Focus focus_;
};

}  // namespace

std::unique_ptr<Screen> openWelcome(Context& context, game::RunRequest request) {
    return std::make_unique<WelcomeScreen>(context, std::move(request));
}

}  // namespace qd::screens::lessons
