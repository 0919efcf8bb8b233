#include "ui/notice.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "core/language/translation.hpp"

namespace qd::ui {

void Notice::show(std::string_view message) {
    constexpr Seconds kLeastTime = 3s;
    constexpr Seconds kTimePerCharacter = 50ms;
    // A file's name need not be UTF-8.
    message_ = isUtf8(message) ? toText(message) : tr("See the log for a message about a file");
    border_ = palette::kTeal;
    timeLeft_ = kLeastTime + kTimePerCharacter * static_cast<double>(message_.size());
}

void Notice::warn(std::string_view message) {
    spdlog::warn("{}", message);
    show(message);
    border_ = palette::kError;
}

void Notice::update() {
    timeLeft_ = std::max(timeLeft_ - kTick, Seconds{});
}

Node Notice::view() const {
    return column({.padding = {48.0, 10.0}, .across = Placing::Centre},
                  text(message_, {.size = 19.0, .align = Align::Centre},
                       {.padding = {22.0, 12.0}, .fill = palette::kPanel, .border = border_}));
}

}  // namespace qd::ui
