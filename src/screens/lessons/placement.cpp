#include "typing/lessons/placement.hpp"

#include <utility>

#include "game/lessons/course.hpp"
#include "game/lessons/word_stock.hpp"
#include "screens/lessons/copy_desk.hpp"
#include "screens/lessons/flow.hpp"
#include "screens/lessons/parts.hpp"
#include "screens/lessons/wording.hpp"

namespace qd::screens::lessons {
namespace {

/// The test for skipping ahead, and then where it has put the learner.
class PlacementScreen final : public Screen {
public:
    PlacementScreen(Context& context, game::RunRequest request)
        : context_{context},
          request_{std::move(request)},
          stock_{wordStockFor(context, request_)},
          placement_{syllabusFor(context.layout()), context.settings.lessonTarget},
          desk_{context} {
        request_.lesson = {};
        askLine();
    }

    std::string_view name() const override { return "placement"; }
    Activity activity() const override {
        return !placement_.isOver() && desk_.isMoving() ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        if (isKey(input.stroke, Command::Escape)) {
            goOn(context_, openPath(context_, request_), Chime::MenuBack);
        } else if (!placement_.isOver()) {
            desk_.handle(input);
        } else if (isKey(input.stroke, Command::Enter)) {
            goOn(context_, openLesson(context_, request_));
        }
    }

    void update() override {
        if (&context_.layout() != &desk_.layout()) {
            context_.screens.replace(openPlacement(context_, request_));
            return;
        }
        desk_.update();
        const auto& line = desk_.line();
        if (!line || !desk_.isDone()) {
            return;
        }
        placement_.judge(*line);
        // At once, so that leaving keeps what has been shown.
        grantKeys(context_.trainer.history(), context_.layout().name, placement_.keys());
        request_.lesson.speed = placement_.stint().speed();
        context_.events.emplace_back(Chime::MenuChoose);
        if (placement_.isOver()) {
            desk_.set({}, {}, {});
        } else {
            askLine();
        }
    }

    std::optional<Stroke> suggestion() const override {
        return placement_.isOver() ? Command::Enter : desk_.suggestion();
    }

    ui::Node view() override {
        Poster poster{.caption = tr("Skip ahead"),
                      .steps = placement_.partCount(),
                      .done = placement_.partsPassed()};
        if (placement_.isOver()) {
            const history::Standing standing = standingOf(context_);
            poster.headline = tr("You go on from lesson {number}", {{"number", standing.number()}});
            poster.detail = lessonName(standing.lessons[standing.reached], context_.layout());
            return posterPage(context_.typeface, poster, ui::portrait(true, 1.4),
                              {{Command::Enter, tr("Start")}, {Command::Escape, tr("Path")}});
        }
        poster.headline = tr(titleOf(placement_.part().stage));
        poster.detail = desk_.warning();
        if (poster.detail.empty()) {
            poster.detail = tr("Type this line at your usual speed.");
        }
        return posterPage(context_.typeface, poster, desk_.view(), {{Command::Escape, tr("Stop")}});
    }

private:
    void askLine() {
        Text line;
        for (const Text& word : textOf(placement_.exercise(), context_.layout(), stock_,
                                       *context_.blocked(), context_.seeds.split())) {
            line += word + U' ';
        }
        line.pop_back();
        desk_.set(line, placement_.part().letterCase(), placement_.part().keys);
    }

    Context& context_;
    game::RunRequest request_;
    typing::WordStock stock_;
    typing::Placement placement_;
    CopyDesk desk_;
};

}  // namespace

std::unique_ptr<Screen> openPlacement(Context& context, game::RunRequest request) {
    return std::make_unique<PlacementScreen>(context, std::move(request));
}

}  // namespace qd::screens::lessons
