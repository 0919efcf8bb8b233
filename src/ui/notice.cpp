#include "ui/notice.hpp"

#include <spdlog/spdlog.h>

#include <algorithm>

#include "ui/page.hpp"

namespace qd::ui {

void Notice::show(std::string_view message) {
    constexpr Seconds kLeastTime = 3s;
    constexpr Seconds kTimePerCharacter = 50ms;
    // A file's name need not be UTF-8.
    message_ = isUtf8(message) ? toText(message) : U"See the log for a message about a file";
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

void Notice::describe(Widgets& widgets) const {
    if (!isShown()) {
        return;
    }
    constexpr double kSize = 19.0;
    constexpr double kPadding = 22.0;
    const double width = std::min(labelWidth(message_, kSize) + 2.0 * kPadding, kPageBody.width);
    const Rect area{(kPage.width - width) / 2.0, 10.0, width, 44.0};
    widgets.emplace_back(Panel{.area = area, .fill = palette::kPanel, .border = border_});
    widgets.emplace_back(Label{.text = message_,
                               .place = area.centre(),
                               .size = kSize,
                               .align = Align::Centre,
                               .maxWidth = width - kPadding});
}

}  // namespace qd::ui
