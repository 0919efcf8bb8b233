#include "game/typing_test/names.hpp"

#include <fmt/format.h>

#include <array>

#include "core/language/translation.hpp"
#include "core/names.hpp"
#include "core/text/parsing.hpp"
#include "game/lists.hpp"

namespace qd::game {
namespace {

constexpr std::string_view kCountPart = "count=";
constexpr std::string_view kQuotePart = "quote=";

bool readNamePart(std::string_view part, TestName& name) {
    if (part.starts_with(kCountPart)) {
        const double count = parseNumber(part.substr(kCountPart.size())).value_or(0.0);
        if (count >= 1.0 && count <= kMostTestWords) {
            name.kind.count = static_cast<int>(count);
        }
        return name.kind.count.has_value();
    }
    if (part.starts_with(kQuotePart)) {
        name.kind.passage = fromName<PassageLength>(part.substr(kQuotePart.size()));
        return name.kind.passage.has_value();
    }
    name.kind.punctuation = name.kind.punctuation || part == "punctuation";
    name.kind.numbers = name.kind.numbers || part == "numbers";
    name.freeErrors = name.freeErrors || part == "free";
    return part == "punctuation" || part == "numbers" || part == "free";
}

}  // namespace

std::string storedForm(const TestName& name) {
    std::string stored = name.list;
    if (name.kind.passage) {
        stored += fmt::format("/{}{}", kQuotePart, nameOf(*name.kind.passage));
    } else if (name.kind.count) {
        stored += fmt::format("/{}{}", kCountPart, *name.kind.count);
    }
    stored += name.kind.punctuation ? "/punctuation" : "";
    stored += name.kind.numbers ? "/numbers" : "";
    stored += name.freeErrors ? "/free" : "";
    return stored;
}

TestName testNameFrom(std::string_view stored) {
    TestName name;
    for (auto slash = stored.rfind('/');
         slash != std::string_view::npos && readNamePart(stored.substr(slash + 1), name);
         slash = stored.rfind('/')) {
        stored = stored.substr(0, slash);
    }
    name.list = stored;
    return name;
}

Text sizeText(const TestKind& kind, std::chrono::seconds length) {
    constexpr std::array kPassages{message("Short passage"), message("Medium passage"),
                                   message("Long passage")};
    if (kind.passage) {
        return tr(kPassages.at(static_cast<std::size_t>(*kind.passage)));
    }
    return kind.count ? trPlural("{count} word", "{count} words", *kind.count)
                      : tr("{seconds} s", {{"seconds", length.count()}});
}

Text optionsText(const TestName& name) {
    Text text = listLabel(name.list);
    text += name.kind.punctuation ? U" · " + tr("punctuation") : Text{};
    text += name.kind.numbers ? U" · " + tr("numbers") : Text{};
    text += name.freeErrors ? U" · " + tr("free errors") : Text{};
    return text;
}

}  // namespace qd::game
