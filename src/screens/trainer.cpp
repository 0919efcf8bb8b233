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

}  // namespace qd
