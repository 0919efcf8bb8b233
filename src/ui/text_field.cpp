#include "ui/text_field.hpp"

#include <algorithm>

#include "ui/layout/page.hpp"

namespace qd::ui {

void TextField::clear() {
    value_.clear();
    caret_ = 0;
}

bool TextField::handle(const Stroke& stroke) {
    const TextView before = TextView{value_}.substr(0, caret_);
    const std::size_t previous = std::max(caret_, std::size_t{1}) - 1;
    if (const auto* typed = std::get_if<Typed>(&stroke)) {
        type(typed->character);
    } else if (isKey(stroke, Command::Backspace)) {
        eraseBackTo(previous);
    } else if (isKey(stroke, Command::TakeBackWord)) {
        // Where nothing is found, one more than `npos` is the start.
        eraseBackTo(before.find_last_of(U' ', before.find_last_not_of(U' ')) + 1);
    } else if (isKey(stroke, Command::Left)) {
        caret_ = previous;
    } else if (isKey(stroke, Command::Right)) {
        caret_ = std::min(caret_ + 1, value_.size());
    } else {
        return false;
    }
    return true;
}

void TextField::type(char32_t character) {
    // Through UTF-8, which joins an accent to its letter.
    const Text before = toText(toUtf8(value_.substr(0, caret_) + plainKey(character)));
    const Text longer = before + value_.substr(caret_);
    if (longer.size() > longest_ || before == U" ") {
        events_.emplace_back(Chime::Refuse);
        return;
    }
    value_ = longer;
    caret_ = before.size();
    events_.emplace_back(KeyRight{});
}

void TextField::eraseBackTo(std::size_t place) {
    value_.erase(place, caret_ - place);
    caret_ = place;
}

Node TextField::view(Text prompt) const {
    const bool isBlank = value_.empty();
    const auto draw = [this, isBlank, prompt = std::move(prompt)](Page& page, Rect area) {
        const TextStyle style{30.0, isBlank ? palette::kMuted : palette::kWhite, Face::Mono};
        Typeface& typeface = page.typeface();
        const double indent = isBlank ? 10.0 : 0.0;
        page.write(isBlank ? prompt : value_, {area.left + indent, area.centre().y}, style,
                   area.width - indent);
        const double squeeze = area.width / std::max(area.width, typeface.width(value_, style));
        const double caret = area.left + typeface.width(value_.substr(0, caret_), style) * squeeze;
        page.widgets.emplace_back(Panel{
            .area = {caret, area.top, 3.0, area.height}, .fill = palette::kGold, .radius = 1.0});
    };
    return picture({.height = {28.0, 36.0},
                    .padding = {22.0, 14.0},
                    .fill = palette::kPanel,
                    .border = isBlank ? palette::kEdge : palette::kGold},
                   draw);
}

}  // namespace qd::ui
