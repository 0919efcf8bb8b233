#pragma once

#include <vector>

#include "game/spelling/quiz.hpp"
#include "screens/context.hpp"

namespace qd::screens::spelling {

/// The picture of a quiz: a plank for each word, and Quill on his way across.
class Bridge {
public:
    /// Both must outlive it.
    Bridge(Context& context, const game::Quiz& quiz);

    /// Advances by `kTick`.
    void update();
    /// It sinks to stay clear of a card that reaches down to `cardBottom`.
    void describe(Widgets& widgets, double cardBottom, bool listens) const;

private:
    struct Plank {
        game::Standing standing = game::Standing::Waiting;
        /// Since its standing changed.
        Seconds age = 1h;
        /// Only a word that has been spelt widens it, so a gap says nothing of its word.
        double width{};
        Text word;
    };
    /// Where it all is on the page.
    struct Span;

    double textScale() const;
    /// In planks, where -1 is the left bank.
    double goal() const;
    Span spanBelow(double cardBottom) const;
    void drawRopes(Widgets& widgets, const Span& span) const;
    void drawPlank(Widgets& widgets, const Span& span, std::size_t index) const;
    static void drawCollision(Widgets& widgets, const Span& span);
    void drawQuill(Widgets& widgets, const Span& span, bool listens) const;

    Context& context_;
    const game::Quiz& quiz_;
    double gapWidth_;
    std::vector<Plank> planks_;
    double place_ = -1.0;
    Seconds time_{};
};

}  // namespace qd::screens::spelling
