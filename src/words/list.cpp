#include "words/list.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace qd::words {

bool WordList::isInDoubt() const {
    return std::ranges::any_of(notes, &Note::isDoubt);
}

std::string writableName(const std::filesystem::path& name) {
    const std::string bytes = name.string();
    return isUtf8(bytes) && std::ranges::none_of(toText(bytes), isControl) ? bytes
                                                                           : asOneLine(bytes);
}

Message explain(SkipReason reason) {
    static_assert(kLongestEntry == 64, "the limit is spelt out below");
    switch (reason) {
        case SkipReason::Title:
            return message("a title");
        case SkipReason::Header:
            return message("a column header");
        case SkipReason::Total:
            return message("a total of the rows above");
        case SkipReason::Comment:
            return message("a comment");
        case SkipReason::EmptyCell:
            return message("the word's cell is empty");
        case SkipReason::Decoration:
            return message("not a word");
        case SkipReason::TooLong:
            return message("over the limit of 64 characters");
        case SkipReason::NoGlyph:
            return message("the font cannot show it");
        case SkipReason::NoKey:
            break;
    }
    return message("no key types it");
}

std::string describe(const Skipped& skipped) {
    return fmt::format("line {}: skipped \"{}\" ({})", skipped.line, toUtf8(skipped.excerpt),
                       explain(skipped.reason).english);
}

std::vector<std::string> remarksOn(const WordList& list) {
    std::vector<std::string> remarks;
    remarks.reserve(list.notes.size() + list.skipped.size());
    for (const Note& note : list.notes) {
        remarks.push_back(fmt::format(fmt::runtime(note.sentence.english),
                                      fmt::arg("text", toUtf8(note.text)),
                                      fmt::arg("number", note.number)) +
                          (note.cure.empty() ? "" : fmt::format(" {}.", note.cure)));
    }
    for (const Skipped& skipped : list.skipped) {
        remarks.push_back(describe(skipped));
    }
    return remarks;
}

}  // namespace qd::words
