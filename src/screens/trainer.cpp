#include "screens/trainer.hpp"

namespace qd {

const KeyboardLayout& Trainer::layout(std::string_view name) {
    auto found = layouts_.find(name);
    if (found == layouts_.end()) {
        const auto file = layoutsFolder_ / (std::string{name} + ".txt");
        found = layouts_.emplace(name, readLayout(file)).first;
    }
    return found->second;
}

Lesson Trainer::lesson(const Settings& settings) {
    return lessonFor(layout(settings.layout), history_.profile().skills, settings.lessonTarget);
}

}  // namespace qd
