#pragma once

#include <optional>
#include <vector>

#include "screens/context.hpp"
#include "screens/lessons/hands.hpp"
#include "typing/lessons/copy_line.hpp"

namespace qd::screens::lessons {

/// A line to copy above the keyboard and its hands, for the warm-up and the test.
class CopyDesk {
public:
    /// What the hands do while there is no line.
    enum class Show : std::uint8_t { Nothing, Bumps, HomeRow };

    explicit CopyDesk(Context& context) : context_{context}, layout_{context.layout()} {}

    /// `text` may be empty. `known` are the keys to colour.
    void set(Text text, typing::CaseRule letterCase, Text known, Show show = Show::Nothing);
    void handle(const Input& input);
    void update();

    /// As it was when the desk was made.
    const typing::KeyboardLayout& layout() const { return layout_; }
    const std::optional<typing::CopyLine>& line() const { return line_; }
    /// Its line is done, and has been seen to be.
    bool isDone() const;
    /// Since `set`.
    Seconds age() const { return age_; }
    /// The hands come to rest when nobody has typed for a while.
    bool isMoving() const;
    /// What the latest wrong keys say about the keyboard itself. Often empty.
    Text warning() const;
    std::optional<Stroke> suggestion() const;
    ui::Node view() const;

private:
    void announce();

    Context& context_;
    const typing::KeyboardLayout& layout_;
    std::optional<typing::CopyLine> line_;
    typing::CaseRule letterCase_{};
    Text known_;
    Show show_{};
    Hands hands_{layout_};
    /// What the hands press now, and all that the next character takes.
    std::vector<typing::KeyPress> presses_;
    std::vector<typing::KeyPress> sequence_;
    /// The wrong keys since the last right one.
    typing::KeyLog wrong_;
    Seconds age_{};
    Seconds lastKeyAt_{};
};

}  // namespace qd::screens::lessons
