#include "ui/parts.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "ui/layout/page.hpp"

namespace qd::ui {
namespace {

Text legendOf(Command key) {
    switch (key) {
        case Command::Backspace:
            return tr("Backspace");
        case Command::TakeBackWord:
            return tr("Ctrl+Backspace");
        case Command::Enter:
            return tr("Enter");
        case Command::Escape:
            return tr("Esc");
        case Command::Tab:
            return tr("Tab");
        case Command::BackTab:
            return tr("Shift+Tab");
        case Command::Delete:
            return tr("Del");
        case Command::Home:
            return tr(message("key", "Home"));
        case Command::End:
            return tr(message("key", "End"));
        case Command::Up:
        case Command::Down:
            return U"↑↓";
        case Command::Left:
        case Command::Right:
            break;
    }
    return U"←→";
}

Node capWithMeaning(Text legend, Text meaning, bool leads) {
    const Colour face = leads ? palette::kGold : rgb(0xE6EAFF);
    Node cap = column(
        {.fill = mix(face, palette::kPanel, 0.4), .radius = 7.0},
        text(std::move(legend), {.size = 17.5, .colour = palette::kPanel, .face = Face::Mono},
             {.padding = {11.0, 7.0}, .fill = face, .radius = 7.0}),
        space({.height = {5.0}}));
    return row({.gap = 12.0, .across = Placing::Centre}, std::move(cap),
               text(std::move(meaning), {.colour = leads ? palette::kGold : palette::kWhite}),
               space({.width = {14.0}}));
}

Node keyHint(const KeyHint& hint) {
    Node node = capWithMeaning(legendOf(hint.key), hint.meaning, hint.key == Command::Enter);
    if (hint.key != Command::Up && hint.key != Command::Left) {
        node.key = hint.key;
    }
    return node;
}

}  // namespace

Node keyHints(const std::vector<KeyHint>& hints, Box box) {
    box.gap = 8.0;
    Node line = wrap(box);
    std::ranges::transform(hints, std::back_inserter(line.children), keyHint);
    return line;
}

Node letterHint(char32_t letter, Text meaning) {
    return legendHint(Text{letter}, std::move(meaning));
}

bool isShortcut(char32_t typed, char32_t letter) {
    // Each letter, what its key types in those alphabets, and what looks like it there.
    constexpr std::array<TextView, 3> kSameKeys{U"cсψ", U"mьмμ", U"pзрπρ"};
    return caseless(typed) == caseless(letter) ||
           std::ranges::any_of(kSameKeys, [&](TextView keys) {
               return keys.front() == caseless(letter) &&
                      keys.find(caseless(typed)) != TextView::npos;
           });
}

Node legendHint(Text legend, Text meaning) {
    return capWithMeaning(std::move(legend), std::move(meaning), false);
}

Node titledPage(Text title, Text remark, Node body, const std::vector<KeyHint>& hints) {
    const auto wash = [](Page& page, Rect /*area*/) {
        page.widgets.emplace_back(Wash{.top = rgb(0x1A2150), .bottom = palette::kPanel});
    };
    Node heading =
        row({.grow = 1.0, .padding = {4.0, 0.0}, .gap = 18.0, .across = Placing::Centre},
            space({.width = {12.0},
                   .height = {44.0},
                   .fill = palette::kGold,
                   .radius = 2.0,
                   .slanted = true}),
            text(std::move(title),
                 {.size = 50.0, .face = Face::Display, .capitals = true, .oneLine = true}));
    body.box.grow = 1.0;
    return stack({}, picture({}, wash),
                 column({.padding = {48.0, 23.0}, .gap = 18.0},
                        wrap({.height = {71.0, -4.0}}, std::move(heading),
                             text(std::move(remark), {.colour = palette::kMuted})),
                        std::move(body), keyHints(hints)));
}

Node card(Box box, Text heading, std::optional<Node> tag, Node body) {
    box.padding = kCardPadding;
    box.gap = 8.0;
    box.fill = palette::kCard;
    body.box.grow = 1.0;
    TextStyle style = kCaption;
    style.capitals = true;
    return column(
        box, wrap({.gap = 8.0}, text(std::move(heading), style, {.grow = 1.0}), std::move(tag)),
        std::move(body));
}

Node caption(Text words, Colour colour) {
    return text(std::move(words), {.size = kCaption.size, .colour = colour});
}

Node emptyNote(Text words) {
    return text(std::move(words), {.colour = palette::kMuted, .align = Align::Centre});
}

Node banner(Text words, double size, Colour colour) {
    return text(std::move(words), {.size = size,
                                   .colour = colour,
                                   .face = Face::Display,
                                   .align = Align::Centre,
                                   .capitals = true,
                                   .outlined = true,
                                   .oneLine = size > 30.0});
}

Node icon(std::string sprite, double scale) {
    // Half as fast as the text, which has more need of the room.
    const Length side{16.0 * scale, 16.0 * scale};
    return picture({.width = side, .height = side},
                   [sprite = std::move(sprite)](Page& page, Rect area) {
                       page.widgets.emplace_back(Icon{sprite, area.centre(), area.width / 32.0});
                   });
}

void drawCard(Page& page, KindName card, Vec2 centre, double side) {
    constexpr double kSpriteSide = 96.0;
    page.widgets.emplace_back(Icon{fmt::format("card-{}", card.text), centre, side / kSpriteSide});
}

Node cardIcon(KindName card, double side) {
    const Length length{side / 2.0, side / 2.0};
    return picture({.width = length, .height = length}, [card](Page& page, Rect area) {
        drawCard(page, card, area.centre(), area.width);
    });
}

Node portrait(bool cheers, double scale) {
    return picture({.grow = 1.0}, [=](Page& page, Rect area) {
        constexpr double kHeight = 216.0;
        if (const double fit = std::min(scale, area.height / kHeight); fit >= 0.4) {
            page.widgets.emplace_back(Icon{cheers ? "portrait-cheer" : "portrait-idle",
                                           {area.centre().x, area.bottom()},
                                           fit});
        }
    });
}

Node meter(Box box, double share, Colour colour) {
    return picture(box, [=](Page& page, Rect area) {
        const double radius = area.height / 2.0;
        if (area.width < 2.0 * area.height) {
            return;
        }
        page.widgets.emplace_back(Panel{.area = area, .fill = palette::kPanel, .radius = radius});
        if (share > 0.0) {
            area.width = std::clamp(area.width * share, area.height, area.width);
            page.widgets.emplace_back(Panel{.area = area, .fill = colour, .radius = radius});
        }
    });
}

Text number(double value, int places) {
    Text digits = toText(fmt::format("{:.{}f}", value, places));
    std::ranges::replace(digits, U'.', numberMarks().decimal);
    return digits;
}

Text percent(double value, int places) {
    return tr("{share}%", {{"share", number(value, places)}});
}

Text points(Points score) {
    Text digits = toText(std::to_string(score.value));
    for (std::size_t end = digits.size(); end > 3; end -= 3) {
        digits.insert(end - 3, 1, numberMarks().thousands);
    }
    return digits;
}

}  // namespace qd::ui
