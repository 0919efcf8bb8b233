#include "typing/matching/trail.hpp"

#include <algorithm>
#include <utility>

namespace qd::typing {
namespace {

/// In characters. Far more than anyone takes back, and several times the longest word.
constexpr std::size_t kLongestTrail = 512;

}  // namespace

void Trail::pass(const Passed& character) {
    passed_.push_back(character);
    if (passed_.size() > kLongestTrail) {
        passed_.pop_front();
        ++first_;
        std::erase_if(returns_, [this](const Return& back) {
            return (back.mended.empty() ? back.place : back.mended.front()) < first_;
        });
    }
}

void Trail::unpass(std::size_t characters) {
    passed_.resize(passed_.size() - characters);
    carryOn();
}

Text Trail::takenBack() const {
    Text text;
    for (std::size_t each = place(); each < end(); ++each) {
        text += at(each).character;
    }
    return text;
}

std::size_t Trail::wordStartBefore(std::size_t place) const {
    place = std::clamp(place, first_, end());
    while (!startsWord(place)) {
        --place;
    }
    return place;
}

bool Trail::isGap(std::size_t place) const {
    return place >= first_ && place < end() && at(place).character == U' ';
}

void Trail::goBackTo(std::size_t place) {
    auto mended = returns_.empty() ? std::vector<std::size_t>{} : returns_.front().mended;
    std::erase_if(mended, [place](std::size_t each) { return each >= place; });
    returns_.clear();
    // Typing tests stop Backspace at the start of a word, and their players count on it.
    for (std::size_t each = std::max(place, first_); each < end(); ++each) {
        if (each == place || startsWord(each)) {
            returns_.push_back({.place = each, .mended = mended});
        }
    }
}

void Trail::allowWordStart() {
    if (!startsWord(place())) {
        if (returns_.empty()) {
            returns_.push_back({.place = end()});
        }
        returns_.push_back({.place = wordStartBefore(place())});
    }
}

std::optional<char32_t> Trail::advance(Return& back, char32_t key) const {
    if (isSpace(key) && startsWord(back.place)) {
        return U' ';
    }
    if (!isSpace(key) && isGap(back.place)) {
        ++back.place;
    }
    if (back.place >= end() || !rules_.accepts(key, at(back.place).character)) {
        return std::nullopt;
    }
    if (!at(back.place).right) {
        back.mended.push_back(back.place);
    }
    return at(back.place++).character;
}

std::optional<char32_t> Trail::retype(char32_t key) {
    std::optional<char32_t> typed;
    std::vector<Return> matching;
    for (Return back : returns_) {
        if (const auto character = advance(back, key)) {
            typed = typed ? typed : character;
            matching.push_back(std::move(back));
        }
    }
    if (typed) {
        returns_ = std::move(matching);
    }
    return typed;
}

Trail::Passed* Trail::mended() {
    if (returns_.empty()) {
        return nullptr;
    }
    for (const std::size_t place : returns_.front().mended) {
        if (!at(place).right) {
            return &passed_[place - first_];
        }
    }
    return nullptr;
}

void Trail::stumble() {
    if (!returns_.empty() && returns_.back().place != returns_.front().place + 1) {
        Return beyond = returns_.front();
        ++beyond.place;
        returns_.push_back(std::move(beyond));
    }
}

void Trail::dropCaughtUp() {
    std::erase_if(returns_, [this](const Return& back) { return back.place >= end(); });
}

}  // namespace qd::typing
