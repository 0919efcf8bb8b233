#include "screens/spelling/directions.hpp"

#include "game/spelling/paper.hpp"

namespace qd::screens::spelling {

std::vector<Direction> directionsOf(const words::WordList& list) {
    const auto called = [](const Text& name, std::size_t number) {
        return name.empty() ? tr("column {number}", {{"number", number}}) : name;
    };
    const auto fromTo = [](const Text& clue, const Text& answer) { return clue + U" → " + answer; };
    const std::size_t own = game::ownColumnOf(list);
    const Text words = list.heading.empty() && own == 1 ? tr("word") : called(list.heading, own);
    std::vector<Direction> directions{{.label = tr("Hear each word")}};
    for (const words::Column& column : list.otherColumns) {
        if (game::holdsSentences(list, column)) {
            continue;
        }
        const Text other = called(column.name, column.number);
        const std::string number = std::to_string(column.number);
        // A plain list has no columns to choose from, but it has only one of meanings.
        const bool isFirst = directions.size() == 1;
        directions.push_back({.label = fromTo(other, words), .clue = number});
        directions.push_back({.label = fromTo(words, other),
                              .column = isFirst ? std::nullopt : std::optional{number},
                              .clue = std::to_string(own)});
    }
    return directions;
}

}  // namespace qd::screens::spelling
