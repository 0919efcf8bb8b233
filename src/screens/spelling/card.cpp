#include "screens/spelling/card.hpp"

#include <algorithm>
#include <ranges>

#include "core/language/translation.hpp"
#include "game/spelling/asking.hpp"
#include "screens/spelling/colours.hpp"
#include "ui/layout/page.hpp"

namespace qd::screens::spelling {
namespace {

/// In characters. The rest of a longer one is only heard.
constexpr std::size_t kLongestPrompt = 140;

double promptSizeFor(std::size_t length) {
    if (length <= 22) {
        return 48.0;
    }
    if (length <= 56) {
        return length <= 30 ? 38.0 : 32.0;
    }
    return length <= 90 ? 24.0 : 18.0;
}

ui::Node blankLine(double size) {
    return ui::picture({.width = {3.2 * size}, .height = {size}}, [](ui::Page& page, Rect area) {
        const double y = area.centre().y + 0.36 * area.height;
        page.widgets.emplace_back(
            Line{{{area.left + 3.0, y}, {area.right() - 3.0, y}}, kDeepTeal, 5.0});
    });
}

void drawLetterPair(ui::Page& page, const game::LetterPair& pair, Vec2 centre, double size) {
    const Vec2 above = centre - Vec2{0.0, 0.74 * size};
    const Vec2 below = centre + Vec2{0.0, 0.74 * size};
    const auto cell = [size](Vec2 middle) {
        return Rect{middle.x - 0.4 * size, middle.y - 0.6 * size, 0.8 * size, 1.26 * size};
    };
    const auto write = [&](char32_t letter, Vec2 place, Colour colour) {
        page.widgets.emplace_back(
            Label{Text{letter}, place, size, colour, Face::Typing, Align::Centre});
    };
    if (pair.differs) {
        page.widgets.emplace_back(Panel{
            .area = cell(above), .fill = kRust.faded(0.12), .border = kRust, .radius = 0.2 * size});
    }
    if (pair.typed) {
        write(*pair.typed, above, pair.differs ? kRust : kPaleInk);
    }
    if (pair.differs && pair.typed) {
        const Vec2 slant{0.32 * size, -0.42 * size};
        page.widgets.emplace_back(Line{{above - slant, above + slant}, kRust.faded(0.7), 2.0});
    }
    if (pair.differs && pair.wanted) {
        page.widgets.emplace_back(Panel{
            .area = cell(below), .fill = palette::kGold, .border = kInk, .radius = 0.2 * size});
    }
    if (pair.wanted) {
        write(*pair.wanted, below, kInk);
    }
}

}  // namespace

ui::Node repeatButton(const char* sprite, double ripple) {
    ui::Node button =
        ui::picture({.width = {260.0, -50.0}, .height = {190.0}}, [=](ui::Page& page, Rect area) {
            const Vec2 centre = area.centre();
            const double fit = std::min(1.0, area.width / 200.0);
            page.widgets.emplace_back(
                Disc{centre, fit * (94.0 + 8.0 * ripple), palette::kTeal.faded(0.1)});
            page.widgets.emplace_back(
                Disc{centre, fit * (82.0 + 8.0 * ripple), palette::kTeal.faded(0.16)});
            page.widgets.emplace_back(Icon{sprite, centre, fit});
        });
    button.key = Command::Tab;
    return button;
}

ui::Node promptLine(TextView prompt) {
    const Text shown = prompt.size() > kLongestPrompt
                           ? Text{prompt.substr(0, kLongestPrompt)} + U"…"
                           : Text{prompt};
    const double size = promptSizeFor(shown.size());
    ui::Node line = ui::wrap({.gap = 0.26 * size, .across = ui::Placing::Centre});
    for (const auto word : std::views::split(shown, U' ')) {
        ui::Node pieces = ui::row({.across = ui::Placing::Centre});
        bool isFirst = true;
        for (const auto piece : std::views::split(word, game::kBlankMark)) {
            if (!std::exchange(isFirst, false)) {
                pieces.add(blankLine(size));
            }
            if (!piece.empty()) {
                pieces.add(ui::text({piece.begin(), piece.end()},
                                    {.size = size, .colour = kInk, .leading = 1.0}));
            }
        }
        line.add(std::move(pieces));
    }
    return line;
}

ui::Node wordToLookAt(Text word) {
    return ui::text(std::move(word),
                    {.size = 66.0,
                     .colour = kInk,
                     .face = Face::Typing,
                     .align = Align::Centre,
                     .oneLine = true},
                    {.height = {108.0},
                     .padding = {20.0, 0.0},
                     .fill = rgb(0xFFF0B8),
                     .border = palette::kGold,
                     .radius = 26.0});
}

ui::Node answerField(const ui::TextBuffer& typed) {
    const auto draw = [&typed](ui::Page& page, Rect area) {
        constexpr double kSize = 68.0;
        const Text& text = typed.value();
        ui::Typeface& typeface = page.typeface();
        const double size =
            kSize * area.width / std::max(area.width, typeface.width(text, Face::Typing, kSize));
        page.widgets.emplace_back(
            Label{text, {area.left, area.centre().y}, size, kInk, Face::Typing});
        const double caret =
            area.left + typeface.width(text.substr(0, typed.caret()), Face::Typing, size) + 2.0;
        page.widgets.emplace_back(
            Line{{{caret, area.top + 2.0}, {caret, area.bottom() - 2.0}}, palette::kOrange, 5.0});
    };
    return ui::column(
        {.padding = {4.0, 4.0}, .fill = palette::kTeal, .radius = 28.0},
        ui::picture(
            {.height = {100.0}, .padding = {30.0, 16.0}, .fill = palette::kWhite, .radius = 24.0},
            draw));
}

ui::Node comparison(const game::Difference& difference) {
    return ui::picture({.height = {160.0}, .grow = 1.0}, [letters = difference.letters](
                                                             ui::Page& page, Rect area) {
        constexpr double kPitch = 0.84;
        const auto count = static_cast<double>(letters.size());
        const double size = std::min(54.0, area.width / (kPitch * count));
        Vec2 centre = area.centre() - Vec2{kPitch * size * (count - 1.0) / 2.0, 0.0};
        for (const game::LetterPair& pair : letters) {
            drawLetterPair(page, pair, centre, size);
            centre.x += kPitch * size;
        }
    });
}

Text verdictOn(game::Misspelling kind) {
    switch (kind) {
        case game::Misspelling::Missing:
            return tr("Nearly! One letter is missing");
        case game::Misspelling::Extra:
            return tr("Nearly! One letter too many");
        case game::Misspelling::Wrong:
            return tr("Nearly! One letter is different");
        case game::Misspelling::Swapped:
            return tr("Nearly! Two letters have changed places");
        case game::Misspelling::Capital:
            return tr("Nearly! It needs a capital letter");
        case game::Misspelling::Accent:
            return tr("Nearly! Look at the accents");
        case game::Misspelling::Several:
            break;
    }
    return tr("Good try! This is how it is spelt");
}

ui::Node cardHint(Command key, Text legend, Text meaning) {
    const Colour face = key == Command::Enter ? palette::kGold : rgb(0xE4E8FB);
    ui::Node cap =
        ui::column({.fill = mix(face, kInk, 0.3), .radius = 9.0},
                   ui::text(std::move(legend), {.size = 19.0, .colour = kInk, .face = Face::Mono},
                            {.padding = {12.0, 7.0}, .fill = face, .radius = 9.0}),
                   ui::space({.height = {5.0}}));
    ui::Node hint = ui::row({.gap = 10.0, .across = ui::Placing::Centre}, std::move(cap),
                            ui::text(std::move(meaning), {.size = 23.0, .colour = kInk}),
                            ui::space({.width = {24.0}}));
    hint.key = key;
    return hint;
}

}  // namespace qd::screens::spelling
