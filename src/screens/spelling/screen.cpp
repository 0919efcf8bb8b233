#include "screens/spelling/screen.hpp"

#include <algorithm>

#include "game/lists.hpp"
#include "game/spelling/graded.hpp"
#include "game/spelling/review.hpp"
#include "screens/spelling/practice.hpp"
#include "screens/spelling/quiz_screen.hpp"
#include "screens/spelling/review_list_screen.hpp"
#include "screens/spelling/shelf_screen.hpp"

namespace qd::screens::spelling {

std::unique_ptr<Screen> open(Context& context, const game::RunRequest& request) {
    std::vector<Shelved> shelf{{.label = tr("Review")}};
    if (request.words) {
        const auto list = game::loadSpellingList(context, *request.words);
        shelf.push_back({game::titleOf(*list, context.folders), list->name, list->file.string()});
    }
    for (const words::WordListFile& own : context.words.files()) {
        if (!own.builtIn && std::ranges::count(shelf, own.file.string(), &Shelved::file) == 0) {
            shelf.push_back({context.words.legible(excerptOf(own.name)),
                             words::writableName(own.file.stem()), own.file.string()});
        }
    }
    for (const game::GradedList& graded : game::gradedLists(context)) {
        shelf.push_back(
            {graded.title, graded.name, game::spellingListFile(context.folders, graded.name)});
    }
    return openShelf(context, std::move(shelf));
}

std::unique_ptr<Screen> openList(Context& context, const std::string& nameOrFile) {
    const auto list = game::loadSpellingList(context, nameOrFile);
    return openShelf(context,
                     {{game::titleOf(*list, context.folders), list->name, list->file.string()}});
}

std::unique_ptr<Screen> openReview(Context& context) {
    game::Paper paper = game::reviewPaper(context);
    return paper.questions.empty() ? openReviewList(context)
                                   : openQuiz(context, std::move(paper), game::SpellingWay::Test);
}

std::unique_ptr<Screen> start(Context& context, const game::RunRequest& request) {
    if (request.spelling.review) {
        return openReview(context);
    }
    return request.spelling.way == game::SpellingWay::Practise
               ? openPractice(context, request)
               : openQuiz(context, game::setPaper(context, request), request.spelling.way);
}

Text status(Context& context) {
    const auto due = static_cast<std::int64_t>(game::wordsDueToday(context));
    return due > 0 ? trPlural("{count} word to review", "{count} words to review", due) : Text{};
}

}  // namespace qd::screens::spelling
