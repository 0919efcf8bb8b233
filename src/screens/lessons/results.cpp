#include <utility>

#include "screens/lessons/flow.hpp"
#include "screens/lessons/parts.hpp"
#include "screens/lessons/wording.hpp"
#include "screens/results/screen.hpp"

namespace qd::screens::lessons {
namespace {

/// Fingers run on for a moment after a run ends.
constexpr Seconds kDeafAfterLesson = 700ms;
constexpr Seconds kEachStar = 300ms;

/// One sentence, the stars and the next step.
class LessonResults final : public Screen {
public:
    LessonResults(Context& context, game::RunRequest request, game::RunReport report)
        : context_{context},
          request_{std::move(request)},
          report_{std::move(report)},
          played_{report_.lesson.value_or(game::LessonPlan{})},
          stars_{report_.verdict ? report_.verdict->stars : 0},
          sentence_{sentenceFor(report_, context.layout())} {
        const bool passed =
            report_.verdict && report_.verdict->outcome == typing::LessonOutcome::Passed;
        request_.lesson = {};
        if (played_.isReplay) {
            request_.lesson.index = played_.index + (passed ? 1 : 0);
        }
        next_ = planLesson(context, request_.lesson);
        nextName_ = lessonName(next_.lesson, context.layout());
        readAloud(context.events, sentence_);
    }

    std::string_view name() const override { return "results"; }
    std::string_view music() const override { return "results"; }
    Activity activity() const override {
        return age_ < 4.0 * kEachStar || !saved_ ? Activity::Animating : Activity::Still;
    }

    void handle(const Input& input) override {
        if (age_ < kDeafAfterLesson) {
            return;
        }
        if (isKey(input.stroke, Command::Enter)) {
            goOn(context_, openLesson(context_, request_));
        } else if (isKey(input.stroke, Command::Tab)) {
            goOn(context_, results::open(context_, request_, report_));
        } else if (isKey(input.stroke, Command::Escape)) {
            goOn(context_, openPath(context_, request_), Chime::MenuBack);
        }
    }

    void update() override {
        if (age_ < kEachStar && age_ + kTick >= kEachStar && stars_ > 0) {
            context_.events.emplace_back(Chime::Record);
        }
        age_ += kTick;
        const history::History& history = context_.trainer.history();
        if (!saved_ && !history.isSaving()) {
            saved_ = true;
            if (const auto trouble = history.trouble()) {
                context_.notice.show(*trouble);
            }
        }
    }

    ui::Node view() override {
        ui::Node next =
            ui::text(nextStep(),
                     {.size = context_.typeface.isLarge() ? 20.0 : 30.0,
                      .colour = palette::kPanel,
                      .align = Align::Centre},
                     {.padding = {36.0, 16.0}, .fill = palette::kGold, .border = palette::kWhite});
        next.key = Command::Enter;
        return posterPage(
            context_.typeface,
            {.caption = tr("Lesson {number}", {{"number", played_.index + 1}}),
             .headline = sentence_,
             .detail = starAdvice()},
            ui::column({.padding = {0.0, 8.0}, .gap = 18.0},
                       ui::picture({.height = {130.0}},
                                   [this](ui::Page& page, Rect area) { drawStars(page, area); }),
                       ui::portrait(stars_ > 0, 1.2),
                       ui::row({.along = ui::Placing::Centre}, std::move(next))),
            {{Command::Enter, tr("Go on")},
             {Command::Tab, tr("Figures")},
             {Command::Escape, tr("Path")}});
    }

private:
    /// With no star, the headline has the advice.
    Text starAdvice() const {
        const bool couldWinMore = stars_ > 0 && stars_ < std::ssize(typing::kStarAccuracies);
        return couldWinMore ? tr("Fewer slips win more stars.") : Text{};
    }

    Text nextStep() const {
        if (next_.isGentle()) {
            return tr("Next: a shorter one");
        }
        return next_.index == played_.index ? tr("Next: {lesson} again", {{"lesson", nextName_}})
                                            : tr("Next: {lesson}", {{"lesson", nextName_}});
    }

    void drawStars(ui::Page& page, Rect area) const {
        for (int star = 0; star < 3; ++star) {
            const Vec2 centre = area.centre() + Vec2{145.0 * (star - 1), star == 1 ? 2.0 : 14.0};
            const double radius = star == 1 ? 68.0 : 58.0;
            const double grown =
                context_.settings.reducedMotion ? 1.0 : smoothStep(age_ / kEachStar - star - 0.5);
            describeStar(page.widgets, centre, radius, false);
            if (star < stars_ && grown > 0.0) {
                describeStar(page.widgets, centre, radius * grown, true);
            }
        }
    }

    Context& context_;
    /// For the next step.
    game::RunRequest request_;
    game::RunReport report_;
    game::LessonPlan played_;
    game::LessonPlan next_;
    Text nextName_;
    int stars_;
    Text sentence_;
    Seconds age_{};
    bool saved_ = false;
};

}  // namespace

std::unique_ptr<Screen> openResults(Context& context, game::RunRequest request,
                                    game::RunReport report) {
    return std::make_unique<LessonResults>(context, std::move(request), std::move(report));
}

}  // namespace qd::screens::lessons
