#include "screens/lessons/screen.hpp"

#include "game/lessons/course.hpp"
#include "screens/keyboards/screen.hpp"
#include "screens/lessons/flow.hpp"
#include "screens/lessons/keyboard_guide.hpp"
#include "screens/play/screen.hpp"

namespace qd::screens::lessons {
namespace {

class LessonCompanion final : public Companion {
public:
    LessonCompanion(Context& context, const game::LessonPlan& plan)
        : context_{context}, guide_{context, plan} {}

    void update(const run::Run& run) override { guide_.update(run); }
    ui::Node view(const run::Run& /*run*/) override { return guide_.view(); }
    std::unique_ptr<Screen> results(const game::RunRequest& request,
                                    const game::RunReport& report) override {
        return report.lesson ? openResults(context_, request, report) : nullptr;
    }

private:
    Context& context_;
    KeyboardGuide guide_;
};

/// The lessons follow the keyboard, so a newcomer's has to be known first.
std::unique_ptr<Screen> greet(Context& context, const game::RunRequest& request) {
    if (context.settings.layout == game::kAutoLayout && context.trainer.cannotTellLayout()) {
        return keyboards::openQuiz(context, [&context, request] { return open(context, request); });
    }
    return openWelcome(context, request);
}

}  // namespace

std::unique_ptr<Screen> openRun(Context& context, const game::RunRequest& request) {
    return play::open(
        context, request,
        std::make_unique<LessonCompanion>(context, planLesson(context, request.lesson)));
}

std::unique_ptr<Screen> openLesson(Context& context, const game::RunRequest& request) {
    game::LessonPlan plan = planLesson(context, request.lesson);
    context.events.emplace_back(LessonBegan{toUtf8(plan.unlocked)});
    return request.lesson.warmedUp ? openRun(context, request)
                                   : openWarmUp(context, request, std::move(plan));
}

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    return standingOf(context).hasBegun() ? openPath(context, request) : greet(context, request);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    if (!request.practiceWords.empty()) {
        return openRun(context, request);
    }
    return request.lesson.warmedUp || standingOf(context).hasBegun() ? openLesson(context, request)
                                                                     : greet(context, request);
}

Text status(Context& context) {
    const history::Standing standing = standingOf(context);
    return standing.hasBegun() ? tr("{number} of {count}", {{"number", standing.number()},
                                                            {"count", standing.lessons.size()}})
                               : Text{};
}

}  // namespace qd::screens::lessons
