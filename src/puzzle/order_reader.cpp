#include "puzzle/order_reader.hpp"

#include <algorithm>
#include <utility>

namespace qd::puzzle {
namespace {

bool hasOrderWords(Script script) {
    return script != Script::None && script != Script::Other;
}

}  // namespace

OrderReader::OrderReader(Level level, TypedLanguage language)
    : level_{std::move(level)},
      language_{hasOrderWords(language.script) ? language.script : Script::Latin,
                std::move(language.catalogue)},
      words_{orderWords(level_, language_)} {}

std::optional<Order> OrderReader::type(char32_t key, Events& events) {
    if (isSpace(key) && typed_.empty()) {
        return std::nullopt;
    }
    const Script script = scriptOf(key);
    if (script != language_.script && hasOrderWords(script)) {
        *this = OrderReader{level_, {script, language_.catalogue}};
        return std::nullopt;
    }
    const std::size_t place = typed_.size();
    const auto word = std::ranges::find_if(words_, [&](const OrderWord& each) {
        return each.text.starts_with(typed_) && caseless(each.text[place]) == caseless(key);
    });
    if (word == words_.end()) {
        events.emplace_back(KeyWrong{});
        return std::nullopt;
    }
    events.emplace_back(KeyRight{});
    typed_ += word->text[place];
    if (word->text != typed_) {
        return std::nullopt;
    }
    clear();
    return word->order;
}

TextView OrderReader::wordFor(const Order& order) const {
    const auto word = std::ranges::find(words_, order, &OrderWord::order);
    return word == words_.end() ? TextView{} : word->text;
}

std::vector<std::string> OrderReader::prompts() const {
    std::vector<std::string> rests;
    for (const OrderWord& word : words_) {
        if (word.text.starts_with(typed_)) {
            rests.push_back(toUtf8(TextView{word.text}.substr(typed_.size())));
        }
    }
    return rests;
}

Stroke OrderReader::keyTowards(const Order& order) const {
    const TextView word = wordFor(order);
    if (!word.starts_with(typed_)) {
        return Command::Backspace;
    }
    return Typed{word.at(typed_.size())};
}

}  // namespace qd::puzzle
