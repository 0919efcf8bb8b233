#include "screens/lessons/screen.hpp"

#include "screens/lessons/keyboard_guide.hpp"
#include "screens/play/screen.hpp"

namespace qd::screens::lessons {
namespace {

class LessonCompanion final : public Companion {
public:
    explicit LessonCompanion(Context& context) : guide_{context} {}

    ui::Node view(const run::Run& run) override {
        const typing::Matcher& matcher = run.state().matcher;
        return guide_.view(matcher.atEnd()
                               ? std::nullopt
                               : std::optional{(matcher.takenBack() + matcher.upcoming()).front()});
    }

private:
    KeyboardGuide guide_;
};

}  // namespace

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    return start(context, request);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    return play::open(context, request, std::make_unique<LessonCompanion>(context));
}

Text status(Context& /*context*/) {
    return {};
}

}  // namespace qd::screens::lessons
