#pragma once

#include <functional>
#include <utility>

#include "ui/buttons.hpp"
#include "ui/parts.hpp"

namespace qd::screens::word_lists {

/// Stands in for a screen's page until something that cannot be undone is confirmed or not.
class Confirmation {
public:
    explicit Confirmation(Events& events) : events_{events} {}

    bool isOpen() const { return confirmed_ != nullptr; }
    /// The harmless answer has the focus.
    void ask(Text question, Text harmless, Text drastic, std::function<void()> confirmed) {
        question_ = std::move(question);
        answers_ = {{std::move(harmless)}, {std::move(drastic)}};
        confirmed_ = std::move(confirmed);
        focus_.set(0);
    }

    void handle(const Stroke& stroke) {
        if (isKey(stroke, Command::Left) || isKey(stroke, Command::Right)) {
            focus_.step(1, answers_.size());
        } else if (isKey(stroke, Command::Enter) || isKey(stroke, Command::Escape)) {
            answer(isKey(stroke, Command::Enter) && focus_.index() == 1);
        }
    }

    ui::Node view(Text title) {
        return ui::titledPage(
            std::move(title), {},
            ui::column({.padding = {120.0, 0.0}, .gap = 36.0, .along = ui::Placing::Centre},
                       ui::text(question_, {.size = 30.0, .align = Align::Centre}),
                       ui::buttonRow(focus_, answers_, ui::ButtonKind::Action,
                                     [this] { answer(focus_.index() == 1); })),
            {{Command::Enter, answers_.at(focus_.index()).label},
             {Command::Left, tr("Choose")},
             {Command::Escape, tr("Back")}});
    }

private:
    void answer(bool isYes) {
        events_.emplace_back(isYes ? Chime::MenuChoose : Chime::MenuBack);
        if (const auto confirmed = std::exchange(confirmed_, nullptr); isYes) {
            confirmed();
        }
    }

    Events& events_;
    Text question_;
    std::vector<ui::Button> answers_;
    std::function<void()> confirmed_;
    ui::Focus focus_{events_};
};

}  // namespace qd::screens::word_lists
