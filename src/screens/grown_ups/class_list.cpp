#include "core/errors.hpp"
#include "game/classroom/names.hpp"
#include "screens/dialogs.hpp"
#include "screens/grown_ups/tasks.hpp"
#include "ui/text_area.hpp"

namespace qd::screens::grown_ups {
namespace {

/// Shows how the names will be read as they are typed or pasted.
class ClassListScreen final : public Screen {
public:
    explicit ClassListScreen(Context& context) : context_{context} {}

    std::string_view name() const override { return "class_list"; }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            leave();
        } else if (isKey(input.stroke, Command::Tab)) {
            addThem();
        } else if (area_.handle(input.stroke)) {
            read();
        }
    }

    ui::Node view() override {
        return ui::titledPage(
            tr("Add names"), {},
            ui::column({.gap = 12.0},
                       ui::column({.grow = 1.0},
                                  area_.view(tr("Type one name a line, or paste with Ctrl+V"))),
                       ui::text(remark_, {.colour = isRefused_ ? palette::kError : palette::kSky})),
            {{Command::Tab, tr("Add them")}, {Command::Escape, tr("Back")}});
    }

private:
    static constexpr std::size_t kLongestClassList = 20'000;

    void leave() {
        if (area_.value().empty()) {
            context_.goBack();
            return;
        }
        context_.screens.push(
            askWhich(context_, {tr("Add names"), tr("What you have written here is not saved.")},
                     {{.label = tr("Go on writing"), .take = [] {}},
                      {.label = tr("Throw it away"), .take = [this] { context_.screens.pop(); }}}));
    }

    void read() {
        names_.clear();
        try {
            const game::ClassList list = game::readClassList(area_.value());
            std::ranges::copy_if(list.names, std::back_inserter(names_), [this](const auto& name) {
                return !history::findProfile(context_.trainer.history().profileNames(), name);
            });
            remark_ = trPlural("{count} new name.", "{count} new names.", std::ssize(names_));
            if (const auto known = std::ssize(list.names) - std::ssize(names_); known > 0) {
                remark_ +=
                    U' ' + trPlural("{count} is here already.", "{count} are here already.", known);
            }
            if (!list.leftOut.empty()) {
                remark_ += U' ' + tr("“{line}” is taken as a heading.",
                                     {{"line", excerptOf(toUtf8(list.leftOut.front()))}});
            }
            isRefused_ = false;
        } catch (const BadInput& cause) {
            remark_ = toText(cause.what());
            isRefused_ = true;
        }
    }

    void addThem() {
        if (names_.empty()) {
            context_.events.emplace_back(Chime::Refuse);
            return;
        }
        const int added = game::addMembers(context_.trainer.history(), names_);
        context_.notice.show(trPlural("Added {count} profile", "Added {count} profiles", added));
        context_.events.emplace_back(Chime::MenuChoose);
        context_.screens.pop();
    }

    Context& context_;
    ui::TextArea area_{context_.events, kLongestClassList};
    /// Those that no profile has yet.
    std::vector<std::string> names_;
    Text remark_ = tr("A column from a spreadsheet will do.");
    bool isRefused_ = false;
};

}  // namespace

std::unique_ptr<Screen> openClassList(Context& context) {
    return std::make_unique<ClassListScreen>(context);
}

}  // namespace qd::screens::grown_ups
