#include "ui/text_field.hpp"

#include <algorithm>

#include "ui/layout/page.hpp"

namespace qd::ui {
namespace {

Text onOneLine(TextView pasted) {
    Text line;
    for (const char32_t character : pasted) {
        if (character != U'\n' && character != U'\t' && !isSpace(character)) {
            line += plainKey(character);
        } else if (!line.empty() && line.back() != U' ') {
            line += U' ';
        }
    }
    return line.substr(0, line.find_last_not_of(U' ') + 1);
}

}  // namespace

bool TextField::handle(const Stroke& stroke) {
    if (const auto* typed = std::get_if<Typed>(&stroke)) {
        if (isSpace(typed->character) && buffer_.caret() == 0) {
            buffer_.refuse();
        } else {
            buffer_.insert(Text{plainKey(typed->character)});
        }
    } else if (const auto* pasted = std::get_if<Pasted>(&stroke)) {
        buffer_.insert(onOneLine(pasted->text));
    } else if (isKey(stroke, Command::Home)) {
        buffer_.moveTo(0);
    } else if (isKey(stroke, Command::End)) {
        buffer_.moveTo(value().size());
    } else {
        return buffer_.handle(stroke);
    }
    return true;
}

Node TextField::view(Text prompt, bool hasFocus) const {
    const bool isBlank = value().empty();
    const auto draw = [this, isBlank, hasFocus, prompt = std::move(prompt)](Page& page, Rect area) {
        const TextStyle style{30.0, isBlank ? palette::kMuted : palette::kWhite, Face::Mono};
        Typeface& typeface = page.typeface();
        const double indent = isBlank ? 10.0 : 0.0;
        page.write(isBlank ? prompt : value(), {area.left + indent, area.centre().y}, style,
                   area.width - indent);
        if (!hasFocus) {
            return;
        }
        const double squeeze = area.width / std::max(area.width, typeface.width(value(), style));
        const double caret =
            area.left + typeface.width(value().substr(0, buffer_.caret()), style) * squeeze;
        page.widgets.emplace_back(Panel{
            .area = {caret, area.top, 3.0, area.height}, .fill = palette::kGold, .radius = 1.0});
    };
    return picture({.height = {28.0, 36.0},
                    .padding = {22.0, 14.0},
                    .fill = palette::kPanel,
                    .border = isBlank || !hasFocus ? palette::kEdge : palette::kGold},
                   draw);
}

}  // namespace qd::ui
