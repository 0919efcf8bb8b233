#include "ui/text_buffer.hpp"

#include <algorithm>
#include <utility>

namespace qd::ui {
namespace {

/// A clipboard may hold anything.
bool isUnfitForText(char32_t character) {
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    return isSurrogate || character > 0x10FFFF ||
           (isControl(character) && character != U'\n' && character != U'\t');
}

}  // namespace

void TextBuffer::setValue(Text value) {
    value_ = std::move(value);
    caret_ = value_.size();
}

void TextBuffer::moveTo(std::size_t place) {
    caret_ = std::min(place, value_.size());
}

void TextBuffer::insert(TextView text) {
    // With the character before it and through UTF-8, which joins an accent to its letter.
    const std::size_t from = std::max(caret_, std::size_t{1}) - 1;
    Text added = value_.substr(from, caret_ - from) + Text{text};
    std::erase_if(added, isUnfitForText);
    added = toText(toUtf8(added));
    if (value_.size() - (caret_ - from) + added.size() > longest_) {
        refuse();
        return;
    }
    value_.replace(from, caret_ - from, added);
    caret_ = from + added.size();
    events_.emplace_back(KeyRight{});
}

bool TextBuffer::handle(const Stroke& stroke) {
    constexpr TextView kGaps = U" \t\n";
    const TextView before = TextView{value_}.substr(0, caret_);
    const std::size_t previous = std::max(caret_, std::size_t{1}) - 1;
    if (isKey(stroke, Command::Backspace)) {
        eraseBackTo(previous);
    } else if (isKey(stroke, Command::TakeBackWord)) {
        // Where nothing is found, one more than `npos` is the start.
        const std::size_t lastLetter = before.find_last_not_of(kGaps);
        eraseBackTo(lastLetter == TextView::npos ? 0 : before.find_last_of(kGaps, lastLetter) + 1);
    } else if (isKey(stroke, Command::Delete)) {
        value_.erase(caret_, 1);
    } else if (isKey(stroke, Command::Left)) {
        caret_ = previous;
    } else if (isKey(stroke, Command::Right)) {
        moveTo(caret_ + 1);
    } else {
        return false;
    }
    return true;
}

void TextBuffer::eraseBackTo(std::size_t place) {
    value_.erase(place, caret_ - place);
    caret_ = place;
}

}  // namespace qd::ui
