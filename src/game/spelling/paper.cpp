#include "game/spelling/paper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <set>
#include <utility>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "game/lists.hpp"
#include "game/spelling/asking.hpp"
#include "game/spelling/language.hpp"
#include "game/spelling/marking.hpp"
#include "game/spelling/review.hpp"
#include "typing/languages.hpp"

namespace qd::game {
namespace {

constexpr std::size_t kLongestWholePaper = 100;
constexpr std::size_t kWordsFromALongList = 20;

const words::Column* clueColumn(const words::WordList& list, const std::string& clue) {
    const auto found = std::ranges::find_if(list.otherColumns, [&](const words::Column& column) {
        return clue == std::to_string(column.number) ||
               (!column.name.empty() && nameKey(clue) == nameKey(toUtf8(column.name)));
    });
    return found != list.otherColumns.end() ? &*found : nullptr;
}

[[noreturn]] void refuseClue(const words::WordList& list, const std::string& clue) {
    if (list.otherColumns.empty()) {
        throw BadInput{
            fmt::format("{}: --clue needs a table with a second column", list.file.string())};
    }
    std::vector<std::string> names;
    names.reserve(list.otherColumns.size());
    for (const words::Column& column : list.otherColumns) {
        names.push_back(column.name.empty() ? std::to_string(column.number) : toUtf8(column.name));
    }
    throw BadInput{fmt::format("{}: --clue cannot be '{}'. Allowed: {}", list.file.string(), clue,
                               fmt::join(names, ", "))};
}

/// With that column as its entries, less the rows where it has nothing to type.
words::WordList turnedRound(const words::WordLibrary& library, const words::WordList& list,
                            const words::Column& answers) {
    words::WordList turned = list;
    turned.heading = answers.name;
    turned.entries.clear();
    turned.otherColumns = {{.name = list.heading, .number = ownColumnOf(list)}};
    for (std::size_t row = 0; row < answers.cells.size(); ++row) {
        const Text answer = tidyAnswer(answers.cells[row]);
        if (!answer.empty() && answer.size() <= words::kLongestEntry &&
            library.legible(answer) == answer) {
            turned.entries.push_back(answer);
            turned.otherColumns.front().cells.push_back(list.entries.at(row));
        }
    }
    if (turned.entries.empty()) {
        throw BadInput{fmt::format("{}: column {} has nothing that can be typed as an answer",
                                   list.file.string(), answers.number)};
    }
    return turned;
}

bool isAllCapitals(const std::vector<Text>& entries) {
    const auto isSmall = [](char32_t letter) {
        return letter != U'ß' && upperCase(letter) != letter;
    };
    return std::ranges::none_of(
        entries, [&](const Text& entry) { return std::ranges::any_of(entry, isSmall); });
}

std::string languageOfColumn(const Services& services, TextView heading,
                             const std::vector<Text>& cells) {
    const typing::WordLanguage* const named = typing::languageNamed(heading);
    return named != nullptr ? std::string{named->code}
                            : guessLanguage(cells, services.folders.assets / "words");
}

std::string languageOfWords(const Services& services, const words::WordList& list,
                            const words::Column* sentences) {
    // The file's own line speaks of its first column, which may now be the clue.
    const bool isTurned = std::ranges::any_of(list.otherColumns, [&](const words::Column& column) {
        return column.number == 1 && &column != sentences;
    });
    if (!list.language.empty() && !isTurned && typing::languageNamed(list.heading) == nullptr) {
        return list.language;
    }
    std::vector<Text> texts = list.entries;
    if (sentences != nullptr && !isTurned) {
        texts.insert(texts.end(), sentences->cells.begin(), sentences->cells.end());
    }
    return languageOfColumn(services, list.heading, texts);
}

}  // namespace

bool holdsSentences(const words::WordList& list, const words::Column& column) {
    const Text name = lowerCase(column.name);
    if (name.find(U"sentence") != Text::npos || name.find(U"example") != Text::npos) {
        return true;
    }
    const std::size_t rows =
        std::min({list.entries.size(), column.cells.size(), kWordsFromALongList});
    std::size_t filled = 0;
    std::size_t examples = 0;
    for (std::size_t row = 0; row < rows; ++row) {
        const Text& cell = column.cells[row];
        filled += cell.empty() ? 0U : 1U;
        examples += std::ranges::count(cell, U' ') >= 2 &&
                            !promptOf({.word = list.entries[row], .sentence = cell}).empty()
                        ? 1U
                        : 0U;
    }
    return 2 * examples > filled;
}

std::size_t ownColumnOf(const words::WordList& list) {
    std::size_t own = 1;
    while (std::ranges::count(list.otherColumns, own, &words::Column::number) > 0) {
        ++own;
    }
    return own;
}

std::shared_ptr<const words::WordList> listWithClue(Services& services, const RunRequest& request) {
    auto list = listFor(services, request);
    const std::optional<std::string>& clue = request.spelling.clue;
    if (!clue || clueColumn(*list, *clue) != nullptr) {
        return list;
    }
    const auto meanings = std::ranges::find_if(
        list->otherColumns, [&](const auto& column) { return !holdsSentences(*list, column); });
    if (!request.column && meanings != list->otherColumns.end()) {
        if (words::WordList turned = turnedRound(services.words, *list, *meanings);
            clueColumn(turned, *clue) != nullptr) {
            return std::make_shared<const words::WordList>(std::move(turned));
        }
    }
    refuseClue(*list, *clue);
}

Paper readPaper(Services& services, const RunRequest& request) {
    const auto list = listWithClue(services, request);
    const words::Column* const clues =
        request.spelling.clue ? clueColumn(*list, *request.spelling.clue) : nullptr;
    const auto found = std::ranges::find_if(
        list->otherColumns, [&](const auto& column) { return holdsSentences(*list, column); });
    const words::Column* const sentences = found != list->otherColumns.end() ? &*found : nullptr;
    const auto cellOf = [&](const words::Column* column, std::size_t row) {
        return column != nullptr && row < column->cells.size()
                   ? services.words.legible(column->cells[row])
                   : Text{};
    };

    std::error_code ignored;
    history::Question question{
        .language = languageOfWords(services, *list, sentences),
        .clueLanguage =
            clues != nullptr ? languageOfColumn(services, clues->name, clues->cells) : "",
        .folder = std::filesystem::absolute(list->file, ignored).parent_path().string(),
        .capitalsCount = !isAllCapitals(list->entries)};
    Paper paper{.list = list->name, .title = titleOf(*list, services.folders)};
    std::set<std::pair<Text, Text>> asked;
    for (std::size_t row = 0; row < list->entries.size(); ++row) {
        question.word = list->entries[row];
        question.clue = cellOf(clues, row);
        question.sentence = cellOf(sentences, row);
        if (asked.emplace(question.word, question.clue).second) {
            paper.questions.push_back(question);
        }
    }
    return paper;
}

Paper setPaper(Services& services, const RunRequest& request) {
    Paper paper = readPaper(services, request);
    std::vector<history::Question>& questions = paper.questions;
    if (questions.size() > kLongestWholePaper) {
        Random random{request.seed ? *request.seed : services.seeds.split()};
        for (std::size_t place = 0; place < kWordsFromALongList; ++place) {
            std::swap(questions[place], questions[place + random.below(questions.size() - place)]);
        }
        questions.resize(kWordsFromALongList);
    }
    return paper;
}

Paper reviewPaper(const Services& services) {
    Paper paper{.kind = history::SpellingKind::Review};
    for (ReviewCard& card : dueCards(spellingBookOf(services), services.today())) {
        paper.questions.push_back(std::move(card.question));
    }
    return paper;
}

}  // namespace qd::game
