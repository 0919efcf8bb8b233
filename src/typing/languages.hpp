#pragma once

#include <span>
#include <string_view>

#include "core/text/unicode.hpp"

namespace qd::typing {

/// What it takes to punctuate a language. Each set of words has a space before and after each.
struct Punctuation {
    /// They begin a clause, so a comma comes before them.
    TextView joiners;
    /// A sentence that begins with one is a question.
    TextView askers;
    /// They lean on the next word, so no mark follows them.
    TextView leaners;
    /// They have a capital wherever they stand.
    TextView capitalised;
    /// Spanish opens a question or an exclamation with its mark upside down.
    bool opensMarks = false;
    /// French has a space before a mark of two parts.
    bool spacesMarks = false;
    char32_t questionMark = U'?';
    char32_t decimalMark = U',';
};

/// A language that words can be in.
struct WordLanguage {
    /// ISO 639-1, such as `de`.
    std::string_view code;
    /// In English and in lower case. Its built-in list and its block list have this name.
    std::string_view name;
    /// Its list's title, such as `Deutsch`.
    TextView ownName;
    /// Its small letters, with the accented ones, less those that only loanwords have. Empty for a
    /// language that spelling can speak, but that has no list.
    TextView letters;
    Casing casing = Casing::Usual;
    Punctuation punctuation;

    bool hasList() const { return !letters.empty(); }
    Script script() const { return scriptOf(ownName.front()); }
};

/// English is first.
std::span<const WordLanguage> wordLanguages();

/// By a code or a locale: `de`, `pt-BR` or `nb_NO.UTF-8`. Null if it is none of them.
const WordLanguage* languageWithCode(std::string_view code);
/// By either name or by its code, in any case: `german`, `Deutsch`, `de`, and also `German word`
/// and `english-hard`. Null if it is none of them.
const WordLanguage* languageNamed(TextView name);
/// The one whose built-in list has exactly that name, or null.
const WordLanguage* languageOfList(std::string_view name);
/// Of the language with that code, and `Usual` for any other.
Casing casingOf(std::string_view code);

/// Whether one of a `Punctuation`'s sets has the word, in any case.
bool isAmong(TextView word, TextView set, Casing casing);
/// Of the language with that code, or else of the one whose small words the entries have most of.
/// Without any, only the marks that all languages share.
const Punctuation& punctuationFor(std::string_view code, std::span<const Text> entries);

}  // namespace qd::typing
