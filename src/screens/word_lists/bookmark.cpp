#include "screens/word_lists/bookmark.hpp"

#include "game/lists/place.hpp"
#include "screens/results/screen.hpp"

namespace qd::screens::word_lists {

Bookmark::Bookmark(Context& context, const words::WordList& text, std::size_t from)
    : context_{context}, key_{game::placeKeyOf(text)}, from_{from}, saved_{from} {}

std::size_t Bookmark::placeOf(const run::Run& run) const {
    return from_ + static_cast<std::size_t>(run.state().matcher.current());
}

void Bookmark::update(const run::Run& run) {
    // So that a power cut costs a line or two.
    constexpr std::size_t kWordsBetweenSaves = 20;
    if (run.phase() != run::Phase::Over && placeOf(run) >= saved_ + kWordsBetweenSaves) {
        saved_ = placeOf(run);
        savePlace(context_, key_, saved_);
    }
}

void Bookmark::ended(const run::Run& run, const game::RunReport& /*report*/) {
    // A run that is left before its first word moves nothing.
    if (placeOf(run) > from_) {
        savePlace(context_, key_, run.ending() == run::Ending::FinishLine ? 0 : placeOf(run));
    }
}

std::unique_ptr<Screen> Bookmark::results(const game::RunRequest& request,
                                          const game::RunReport& report) {
    game::RunRequest onwards = request;
    onwards.textFrom.reset();
    return results::open(context_, onwards, report);
}

}  // namespace qd::screens::word_lists
