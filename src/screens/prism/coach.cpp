#include "screens/prism/coach.hpp"

#include "core/language/translation.hpp"
#include "core/overloaded.hpp"

namespace qd::screens::prism {
namespace {

Remark refusalRemark(puzzle::RefusalCause cause) {
    switch (cause) {
        case puzzle::RefusalCause::Occupied:
            return {tr("That socket is taken"), tr("A socket holds only one mirror."),
                    palette::kOrange};
        case puzzle::RefusalCause::NotASocket:
            return {tr("No socket there"), tr("Mirrors fit only the cells with a word."),
                    palette::kOrange};
        case puzzle::RefusalCause::NoMirrorChosen:
            return {tr("Which mirror?"), tr("Type a mirror's word first."), palette::kOrange};
        case puzzle::RefusalCause::AlreadyInTray:
            break;
    }
    return {tr("It is in the tray"), tr("Type a socket's word to place it."), palette::kOrange};
}

Remark guidedStep(const Table& table) {
    const puzzle::Order next = table.stage().advice();
    const Text title = tr("Type {word}", {{"word", table.reader().wordFor(next)}});
    const auto touching = [&](puzzle::TouchMirror order) {
        return table.stage().mirrors()[order.index].cell
                   ? tr("Its word or Tab turns it, until the white side faces both the lamp and "
                        "the emerald.")
                   : tr("A mirror's word picks it up from the tray. The mouse can drag it too.");
    };
    const auto filling = [](puzzle::FillSocket /*order*/) {
        return tr("A socket's word puts the mirror there. This one is in line with the emerald.");
    };
    const auto firing = [](auto /*order*/) {
        return tr("The beam must strike every mirror and reach the emerald. You have three tries.");
    };
    return {title, std::visit(Overloaded{touching, filling, firing}, next)};
}

}  // namespace

Remark endingOf(puzzle::BeamEnd end) {
    switch (end) {
        case puzzle::BeamEnd::Wall:
            return {tr("Red wall"), tr("The beam ran into a red wall. Lead it round."),
                    palette::kError};
        case puzzle::BeamEnd::MirrorBack:
            return {tr("Mirror's back"),
                    tr("Only the white side reflects. A mirror's word turns it."), palette::kError};
        case puzzle::BeamEnd::Edge:
            return {tr("Off the edge"), tr("The beam left the board. Catch it with a mirror."),
                    palette::kError};
        case puzzle::BeamEnd::Circuit:
            return {tr("Endless circuit"),
                    tr("The beam came through the back of the lamp, and would go round for ever."),
                    palette::kError};
        case puzzle::BeamEnd::MirrorUnused:
            return {tr("Mirror unused"),
                    tr("So close! The beam must strike every mirror on its way."), palette::kError};
        case puzzle::BeamEnd::Emerald:
            break;
    }
    return {tr("Solved!"), tr("The beam struck every mirror and lit the emerald."), palette::kLime};
}

Remark remarkOn(const Table& table) {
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
        return {tr("Quill's hint"), tr(Message{toUtf8(stage.level().hint)})};
    }
    return {tr("Light the emerald"), tr("The beam must strike every mirror on its way.")};
}

}  // namespace qd::screens::prism
