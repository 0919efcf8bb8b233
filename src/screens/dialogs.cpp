#include "screens/dialogs.hpp"

#include <utility>

#include "ui/text_field.hpp"

namespace qd::screens {
namespace {

ui::Node questionPage(const Question& question, ui::Node body,
                      const std::vector<ui::KeyHint>& hints) {
    return ui::titledPage(
        question.title, {},
        ui::column({.padding = {24.0, 20.0}, .gap = 18.0, .fill = palette::kCard},
                   ui::when(!question.detail.empty(), ui::text(question.detail, {.size = 22.0})),
                   std::move(body)),
        hints);
}

class LineDialog final : public Screen {
public:
    LineDialog(Context& context, Question question, const Text& start, std::size_t longest,
               std::function<void(const Text&)> take)
        : context_{context},
          question_{std::move(question)},
          field_{context.events, longest},
          take_{std::move(take)} {
        field_.setValue(start);
    }

    std::string_view name() const override { return "question"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else if (!isKey(input.stroke, Command::Enter)) {
            field_.handle(input.stroke);
        } else if (field_.value().empty()) {
            context_.events.emplace_back(Chime::Refuse);
        } else {
            context_.screens.replaceAfter([this] { take_(field_.value()); });
            context_.events.emplace_back(Chime::MenuChoose);
        }
    }

    ui::Node view() override {
        return questionPage(
            question_,
            ui::column({.grow = 1.0, .gap = 18.0},
                       field_.view(question_.prompt.empty() ? tr("Type a name") : question_.prompt),
                       ui::portrait(!field_.value().empty(), 1.2)),
            {{Command::Enter, question_.action}, {Command::Escape, tr("Back")}});
    }

private:
    Context& context_;
    Question question_;
    ui::TextField field_;
    std::function<void(const Text&)> take_;
};

class ChoiceDialog final : public Screen {
public:
    ChoiceDialog(Context& context, Question question, std::vector<Option> options)
        : context_{context}, question_{std::move(question)} {
        std::vector<ui::MenuItem> items;
        items.reserve(options.size());
        for (Option& option : options) {
            items.push_back({.label = std::move(option.label),
                             .value = std::move(option.value),
                             .choose = [this, take = std::move(option.take)] {
                                 context_.screens.replaceAfter(take);
                             }});
        }
        menu_.setItems(std::move(items));
    }

    std::string_view name() const override { return "question"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            context_.goBack();
        } else {
            menu_.handle(input.stroke);
        }
    }

    ui::Node view() override {
        return questionPage(question_, menu_.view(),
                            {{Command::Enter, tr("Choose")},
                             {Command::Up, tr("Move")},
                             {Command::Escape, tr("Back")}});
    }

private:
    Context& context_;
    Question question_;
    ui::Menu menu_{context_.events};
};

}  // namespace

std::unique_ptr<Screen> askLine(Context& context, Question question, const Text& start,
                                std::size_t longest, std::function<void(const Text&)> take) {
    return std::make_unique<LineDialog>(context, std::move(question), start, longest,
                                        std::move(take));
}

std::unique_ptr<Screen> askWhich(Context& context, Question question, std::vector<Option> options) {
    return std::make_unique<ChoiceDialog>(context, std::move(question), std::move(options));
}

std::unique_ptr<Screen> askIfSure(Context& context, Question question, std::function<void()> go) {
    std::vector<Option> options{{.label = tr("No, change nothing"), .take = [] {}},
                                {.label = question.action, .take = std::move(go)}};
    return askWhich(context, std::move(question), std::move(options));
}

}  // namespace qd::screens
