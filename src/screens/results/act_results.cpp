#include "screens/results/act_results.hpp"

#include <cmath>

#include "screens/map/ending_screen.hpp"
#include "screens/map/screen.hpp"
#include "screens/results/winnings.hpp"
#include "screens/start_mode.hpp"

namespace qd::screens::results {

void dressForAct(Poster& poster, const game::RunReport& report, const game::ActWinnings& act) {
    const Text title = tr(Message{act.act->title});
    poster.subtitle =
        act.level ? tr("{act} · {title}", {{"act", act.act->name}, {"title", title}}) : title;
    poster.advice.clear();
    if (act.medals.contains(Medal::Finish)) {
        poster.headline = tr("Act clear!");
        poster.portrait = "portrait-cheer";
        if (act.recordBefore.isFinished() && act.record.wpm > act.recordBefore.wpm) {
            poster.advice = tr("Your fastest run of this act!");
        }
    } else if (report.run.result.ending == run::Ending::OutOfLives) {
        poster.headline = tr("Oops!");
        poster.advice = tr("Have another go. You can do it!");
    }
}

bool ActResults::handle(const Stroke& stroke) {
    game::RunRequest next = request_;
    // The first time, no key leaves without the ending, which can itself be skipped.
    const bool leaves = isKey(stroke, Command::Escape) && act_.newMedals.contains(Medal::Finish);
    if (endsTheStory() && (leaves || isKey(stroke, Command::Enter))) {
        showEnding();
    } else if (const auto level = act_.level; level && leadsOn() && isKey(stroke, Command::Enter)) {
        next.act = context_.acts.at(*level + 1)->name;
        next.gentler = false;
        play(next);
    } else if (isKey(stroke, Command::Tab) && (leadsOn() || offersGentler())) {
        next.gentler = next.gentler || offersGentler();
        play(next);
    } else {
        return false;
    }
    return true;
}

void ActResults::update() {
    const double before = std::ceil(prizesShownAt(age_));
    age_ += kTick;
    const int prize = static_cast<int>(before);
    const int count = prizeCountOf(report_.won);
    if (prizesShownAt(age_) > before && prize < count && isWon(report_.won, prize)) {
        const bool isUnlock = prize + 1 == count && !report_.won.unlocks.empty();
        context_.events.emplace_back(isUnlock ? Chime::Record : Chime::MenuChoose);
    }
}

bool ActResults::isArriving() const {
    return prizesShownAt(age_) <= prizeCountOf(report_.won);
}

ui::Nodes ActResults::view() const {
    const double shown = prizesShownAt(age_);
    return actPage(report_, act_, context_.settings.reducedMotion ? std::ceil(shown) : shown,
                   offersGentler());
}

std::vector<ui::KeyHint> ActResults::hints() const {
    const ui::KeyHint leave{Command::Escape, act_.level ? tr("Map") : tr("Menu")};
    if (leadsOn()) {
        return {{Command::Enter, endsTheStory() ? tr("The ending") : tr("Next")},
                {Command::Tab, tr("Again")},
                leave};
    }
    return {{Command::Enter, tr("Try again")},
            {Command::Tab, offersGentler() ? tr("Gentler pace") : tr("Practise")},
            leave};
}

Text ActResults::speedLine() const {
    return tr("{speed} wpm", {{"speed", ui::number(report_.run.result.summary.figures.wpm.value)}});
}

void ActResults::play(const game::RunRequest& request) {
    context_.screens.replace(startMode(context_, request));
    context_.events.emplace_back(Chime::MenuChoose);
}

void ActResults::showEnding() {
    map::leaveRun(context_, request_);
    context_.screens.push(map::openEnding(context_));
    context_.events.emplace_back(Chime::MenuChoose);
}

}  // namespace qd::screens::results
