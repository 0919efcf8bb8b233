#include "words/reading/anki.hpp"

#include <charconv>
#include <map>

#include "core/text/parsing.hpp"
#include "words/reading/text.hpp"

namespace qd::words {
namespace {

std::size_t wholeNumberIn(std::string_view digits, int base = 10) {
    std::size_t number{};
    std::from_chars(digits.data(), digits.data() + digits.size(), number, base);
    return number;
}

/// Zero unless `name`, from between `&` and `;`, is known.
char32_t entityCalled(std::string_view name) {
    static const std::map<std::string_view, char32_t> kNamed{
        {"nbsp", U' '}, {"amp", U'&'}, {"lt", U'<'}, {"gt", U'>'}, {"quot", U'"'}, {"apos", U'\''}};
    if (!name.starts_with('#')) {
        return kNamed.contains(name) ? kNamed.at(name) : 0;
    }
    const std::size_t code =
        name.starts_with("#x") ? wholeNumberIn(name.substr(2), 16) : wholeNumberIn(name.substr(1));
    return code < 0xD800 ? static_cast<char32_t>(code) : 0;
}

}  // namespace

AnkiHeader ankiHeaderOf(std::string_view text) {
    static const std::map<Text, char> kSeparators{{U"tab", '\t'},      {U"comma", ','},
                                                  {U"semicolon", ';'}, {U"pipe", '|'},
                                                  {U"colon", ':'},     {U"space", ' '}};
    constexpr std::size_t kHeaderBytes = 1000;
    AnkiHeader header;
    for (const std::string_view line : piecesOf(text.substr(0, kHeaderBytes), "\n")) {
        const std::string_view value = line.substr(line.find(':') + 1);
        if (line.starts_with("#separator:") && kSeparators.contains(nameKey(value))) {
            header.separator = kSeparators.at(nameKey(value));
        } else if (line.starts_with('#') && line.find(" column:") != kNone) {
            header.notFields.push_back(wholeNumberIn(value) - 1);
        }
        header.isHtml = header.isHtml || line == "#html:true";
    }
    return header;
}

std::string withoutHtml(std::string_view field) {
    constexpr std::size_t kLongestMarkup = 400;
    std::string text;
    while (!field.empty()) {
        const std::string_view near = field.substr(0, kLongestMarkup);
        const char bracket = near.starts_with("[sound:") ? ']' : ';';
        const char closer = near[0] == '<' ? '>' : bracket;
        const std::size_t end = closer != ';' || near[0] == '&' ? near.find(closer) : kNone;
        const char32_t entity =
            end != kNone && closer == ';' ? entityCalled(near.substr(1, end - 1)) : 0;
        if (end == kNone || (closer == ';' && entity == 0)) {
            text += field[0];
            field.remove_prefix(1);
            continue;
        }
        const bool breaksLine = near.starts_with("<br") || near.starts_with("<div");
        text += entity != 0 ? toUtf8(entity) : std::string{breaksLine ? " " : ""};
        field.remove_prefix(end + 1);
    }
    return text;
}

}  // namespace qd::words
