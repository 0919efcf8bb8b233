#pragma once

#include <string>
#include <vector>

#include "core/language/translation.hpp"
#include "core/names.hpp"
#include "ui/layout/node.hpp"

// What the screens are put together from.
namespace qd::ui {

inline constexpr double kCardGap = 16.0;
inline constexpr Vec2 kCardPadding{18.0, 15.0};
inline constexpr TextStyle kCaption{.size = 16.0, .colour = palette::kMuted};

struct KeyHint {
    Command key{};
    Text meaning;
};

/// Key caps with what they do, which are also the mouse's buttons. Enter's is gold. Up stands for
/// both vertical arrows and Left for both horizontal ones; those cannot be clicked.
Node keyHints(const std::vector<KeyHint>& hints, Box box = {});
/// The same for a letter's key.
Node letterHint(char32_t letter, Text meaning);
/// Whether that letter was meant, on a Latin, Cyrillic or Greek keyboard.
bool isShortcut(char32_t typed, char32_t letter);
/// And for any keys that a cap can name.
Node legendHint(Text legend, Text meaning);

/// A whole menu screen: the backdrop, the title with a remark that may be empty, and the hints.
Node titledPage(Text title, Text remark, Node body, const std::vector<KeyHint>& hints);

/// A rounded card with a heading in small capitals, and `tag` at the heading's right.
Node card(Box box, Text heading, std::optional<Node> tag, Node body);
Node caption(Text words, Colour colour = palette::kMuted);
/// The body of a card that has nothing to show.
Node emptyNote(Text words);
/// Outlined display capitals, for over a picture.
Node banner(Text words, double size, Colour colour = palette::kWhite);

/// A sprite about 32 across, which grows with the text.
Node icon(std::string sprite, double scale = 1.0);
/// The picture of one of a run's cards.
Node cardIcon(KindName card, double side);
void drawCard(Page& page, KindName card, Vec2 centre, double side);
/// Quill, standing in whatever room is spare. He gives way to text.
Node portrait(bool cheers, double scale = 1.0);
/// A bar filled to `share` of its width.
Node meter(Box box, double share, Colour colour);

/// Rounded to so many places.
Text number(double value, int places = 0);
Text percent(double value, int places = 0);
/// In groups of three digits, since a score runs to millions.
Text points(Points score);

}  // namespace qd::ui
