#include <utility>

#include "game/lessons/course.hpp"
#include "screens/lessons/copy_desk.hpp"
#include "screens/lessons/flow.hpp"
#include "screens/lessons/parts.hpp"
#include "screens/lessons/steps.hpp"
#include "screens/lessons/wording.hpp"

namespace qd::screens::lessons {
namespace {

constexpr Seconds kSlouch{0.8};
constexpr Seconds kSittingUp{0.9};
/// A key that is held or pressed twice must not skip a page.
constexpr Seconds kShortestPage = 400ms;
/// Fewer keys say too little of a speed.
constexpr Chars kKeysToTellSpeed{12.0};

/// Shows a lesson's keys and has them pressed, with no clock. It gives way to the run.
class WarmUpScreen final : public Screen {
public:
    WarmUpScreen(Context& context, game::RunRequest request, game::LessonPlan plan)
        : context_{context},
          request_{std::move(request)},
          plan_{std::move(plan)},
          steps_{stepsFor(plan_, context, seedFor(plan_, context.seeds.split()))},
          desk_{context} {
        beginStep();
    }

    std::string_view name() const override { return "warm-up"; }
    Activity activity() const override {
        return desk_.isMoving() ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        const auto* typed = std::get_if<Typed>(&input.stroke);
        const bool goesOn =
            isKey(input.stroke, Command::Enter) || (typed != nullptr && typed->character == U' ');
        if (isKey(input.stroke, Command::Escape)) {
            readAloud(context_.events, {});
            goOn(context_, openPath(context_, request_), Chime::MenuBack);
        } else if (isKey(input.stroke, Command::Tab)) {
            run();
        } else if (desk_.line()) {
            desk_.handle(input);
        } else if (goesOn && desk_.age() >= kShortestPage) {
            nextStep();
        }
    }

    void update() override {
        if (&context_.layout() != &desk_.layout()) {
            request_.lesson = {};
            context_.screens.replace(openLesson(context_, request_));
            return;
        }
        desk_.update();
        if (desk_.isDone()) {
            nextStep();
        }
    }

    std::optional<Stroke> suggestion() const override {
        return desk_.line() ? desk_.suggestion() : Command::Enter;
    }

    ui::Node view() override {
        const Step& step = steps_[step_];
        const Text warning = desk_.warning();
        std::vector<ui::KeyHint> hints{{Command::Tab, tr("Skip")}, {Command::Escape, tr("Path")}};
        if (!desk_.line()) {
            hints.insert(hints.begin(), {Command::Enter, tr("Next")});
        }
        const double upright = context_.settings.reducedMotion
                                   ? 1.0
                                   : smoothStep((desk_.age() - kSlouch) / kSittingUp);
        return posterPage(
            context_.typeface,
            {.caption = tr("Lesson {number}", {{"number", plan_.index + 1}}),
             .steps = steps_.size() + 1,
             .done = step_,
             .headline = step.headline,
             .detail = warning.empty() ? step.detail : warning},
            step.picture == Step::Picture::Sitting ? sittingPicture(upright) : desk_.view(), hints);
    }

private:
    void beginStep() {
        const Step& step = steps_[step_];
        CopyDesk::Show show{};
        Text known = plan_.lesson.keys;
        if (step.picture == Step::Picture::Bumps) {
            show = CopyDesk::Show::Bumps;
        } else if (step.picture == Step::Picture::HomeRow) {
            show = CopyDesk::Show::HomeRow;
            for (std::size_t finger = 0; finger < 8; ++finger) {
                known += desk_.layout().homeOf(static_cast<typing::Finger>(finger)).plain;
            }
        }
        desk_.set(step.line, plan_.lesson.letterCase(), known, show);
        readAloud(context_.events, step.headline + U".\n" + step.detail);
    }

    void nextStep() {
        if (const auto& line = desk_.line()) {
            stint_.add(line->stint());
        }
        if (step_ + 1 == steps_.size()) {
            run();
            return;
        }
        ++step_;
        context_.events.emplace_back(Chime::MenuChoose);
        beginStep();
    }

    void run() {
        request_.lesson.warmedUp = true;
        if (!request_.lesson.speed && stint_.typed >= kKeysToTellSpeed) {
            request_.lesson.speed = stint_.speed();
        }
        // So that a run that cannot start is not asked for again at every tick.
        desk_.set({}, {}, plan_.lesson.keys);
        readAloud(context_.events, {});
        goOn(context_, openRun(context_, request_));
    }

    Context& context_;
    game::RunRequest request_;
    game::LessonPlan plan_;
    std::vector<Step> steps_;
    std::size_t step_{};
    CopyDesk desk_;
    typing::Stint stint_;
};

}  // namespace

std::unique_ptr<Screen> openWarmUp(Context& context, game::RunRequest request,
                                   game::LessonPlan plan) {
    return std::make_unique<WarmUpScreen>(context, std::move(request), std::move(plan));
}

}  // namespace qd::screens::lessons
