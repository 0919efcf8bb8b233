#include "screens/prism/coach.hpp"

#include "core/overloaded.hpp"

namespace qd::screens {
namespace {

PrismRemark refusalRemark(puzzle::RefusalCause cause) {
    switch (cause) {
        case puzzle::RefusalCause::Occupied:
            return {U"That socket is taken", U"A socket holds only one mirror.", palette::kOrange};
        case puzzle::RefusalCause::NotASocket:
            return {U"No socket there", U"Mirrors fit only the cells with a word.",
                    palette::kOrange};
        case puzzle::RefusalCause::NoMirrorChosen:
            return {U"Which mirror?", U"Type a mirror's word first.", palette::kOrange};
        case puzzle::RefusalCause::AlreadyInTray:
            break;
    }
    return {U"It is in the tray", U"Type a socket's word to place it.", palette::kOrange};
}

PrismRemark guidedStep(const PrismTable& table) {
    const puzzle::Order next = table.stage().advice();
    const Text title = U"Type " + Text{table.reader().wordFor(next)};
    const auto touching = [&](puzzle::TouchMirror order) -> TextView {
        return table.stage().mirrors()[order.index].cell
                   ? U"Its word turns it. Turn it until the white side faces both the lamp and the "
                     U"emerald."
                   : U"A mirror's word picks it up from the tray. The mouse can drag it too.";
    };
    const auto filling = [](puzzle::FillSocket /*order*/) -> TextView {
        return U"A socket's word puts the mirror there. This one is in line with the emerald.";
    };
    const auto firing = [](auto /*order*/) -> TextView {
        return U"The beam must strike every mirror and reach the emerald. You have three tries.";
    };
    return {title, Text{std::visit(Overloaded{touching, filling, firing}, next)}};
}

}  // namespace

PrismRemark endingOf(puzzle::BeamEnd end) {
    switch (end) {
        case puzzle::BeamEnd::Wall:
            return {U"Red wall", U"The beam ran into a red wall. Lead it round.", palette::kError};
        case puzzle::BeamEnd::MirrorBack:
            return {U"Mirror's back", U"Only the white side reflects. A mirror's word turns it.",
                    palette::kError};
        case puzzle::BeamEnd::Edge:
            return {U"Off the edge", U"The beam left the board. Catch it with a mirror.",
                    palette::kError};
        case puzzle::BeamEnd::Circuit:
            return {U"Endless circuit",
                    U"The beam came through the back of the lamp, and would go round for ever.",
                    palette::kError};
        case puzzle::BeamEnd::MirrorUnused:
            return {U"Mirror unused", U"So close! The beam must strike every mirror on its way.",
                    palette::kError};
        case puzzle::BeamEnd::Emerald:
            break;
    }
    return {U"Solved!", U"The beam struck every mirror and lit the emerald.", palette::kLime};
}

PrismRemark remarkOn(const PrismTable& table) {
    const puzzle::PrismStage& stage = table.stage();
    if (stage.fired() && stage.phase() != puzzle::StagePhase::Firing) {
        return endingOf(stage.fired()->beam.end);
    }
    if (stage.refusal()) {
        return refusalRemark(stage.refusal()->cause);
    }
    if (stage.level().guided) {
        return guidedStep(table);
    }
    if (!stage.level().hint.empty()) {
        return {U"Quill's hint", stage.level().hint};
    }
    return {U"Light the emerald", U"The beam must strike every mirror on its way."};
}

}  // namespace qd::screens
