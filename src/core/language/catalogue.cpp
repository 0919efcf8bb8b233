#include "core/language/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/errors.hpp"
#include "core/language/plural_rule.hpp"
#include "core/text/text_file.hpp"

namespace qd {
namespace {

std::string withoutQuotes(std::string_view quoted) {
    std::string text;
    for (std::size_t place = 1; quoted.starts_with('"') && place < quoted.size(); ++place) {
        char byte = quoted[place];
        if (byte == '"') {
            if (place + 1 == quoted.size()) {
                return text;
            }
            break;
        }
        if (byte == '\\' && ++place < quoted.size()) {
            byte = quoted[place] == 'n' ? '\n' : quoted[place];
        }
        text += byte;
    }
    throw BadInput{R"(a text stands between two " signs, and one within it is written \")"};
}

class EntryReader {
public:
    void read(std::string_view line) {
        if (line.empty() || line.starts_with('#')) {
            // The flags of an obsolete entry end with it.
            const bool marksFuzzy =
                line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos;
            nextIsFuzzy_ = (nextIsFuzzy_ || marksFuzzy) && !line.starts_with("#~");
            return;
        }
        const std::size_t quote = std::min(line.find('"'), line.size());
        if (quote > 0) {
            open(trimmed(line.substr(0, quote)));
        } else if (field_ == nullptr) {
            throw BadInput{"a text needs a keyword before it"};
        }
        *field_ += withoutQuotes(line.substr(quote));
    }

    std::vector<Catalogue::Entry> entries;

private:
    void open(std::string_view keyword) {
        const bool followsContext = std::exchange(isInContext_, keyword == "msgctxt");
        if (isInContext_ || (keyword == "msgid" && !followsContext)) {
            entries.push_back({.isFuzzy = std::exchange(nextIsFuzzy_, false)});
        }
        if (entries.empty()) {
            throw BadInput{"an entry starts with msgid"};
        }
        Catalogue::Entry& entry = entries.back();
        if (keyword == "msgctxt") {
            field_ = &entry.context;
        } else if (keyword == "msgid") {
            field_ = &entry.english;
        } else if (keyword == "msgid_plural") {
            field_ = &entry.many;
        } else if (keyword == "msgstr" ||
                   keyword == fmt::format("msgstr[{}]", entry.forms.size())) {
            field_ = &entry.forms.emplace_back();
        } else {
            throw BadInput{fmt::format("'{}' does not belong here", toUtf8(excerptOf(keyword)))};
        }
    }

    /// What a line of text alone is added to.
    std::string* field_{};
    bool isInContext_ = false;
    bool nextIsFuzzy_ = false;
};

std::pair<std::string_view, std::string_view> keyOfEntry(const Catalogue::Entry& entry) {
    return {entry.english, entry.context};
}

}  // namespace

Catalogue::Catalogue(const std::filesystem::path& file) : code_{file.stem().string()} {
    const std::string text = readTextFile(file);
    EntryReader reader;
    std::size_t number = 0;
    try {
        for (const std::string_view line : linesOf(text)) {
            ++number;
            reader.read(trimmed(line));
        }
        entries_ = std::move(reader.entries);
        std::ranges::sort(entries_, {}, keyOfEntry);
        if (!entries_.empty() && entries_.front().english.empty()) {
            header_ = entries_.front().forms.empty() ? "" : entries_.front().forms.front();
            entries_.erase(entries_.begin());
        }
        number = 1;
        constexpr std::string_view kRule = "plural=";
        if (const std::string_view forms = header("Plural-Forms");
            forms.find(kRule) != std::string_view::npos) {
            const std::string_view rule = forms.substr(forms.find(kRule) + kRule.size());
            pluralRule_ = rule.substr(0, rule.find(';'));
            pluralForm(pluralRule_, 1);
        }
    } catch (const BadInput& cause) {
        throw BadInput{fmt::format("{}: line {}: {}", file.string(), number, cause.what())};
    }
}

std::string_view Catalogue::header(std::string_view field) const {
    for (const std::string_view line : linesOf(header_)) {
        if (line.starts_with(field) && line.substr(field.size()).starts_with(':')) {
            return trimmed(line.substr(field.size() + 1));
        }
    }
    return {};
}

const Catalogue::Entry* Catalogue::entryFor(Message text) const {
    const std::pair key{text.english, text.context};
    const auto found = std::ranges::lower_bound(entries_, key, {}, keyOfEntry);
    return found != entries_.end() && keyOfEntry(*found) == key ? &*found : nullptr;
}

std::optional<std::string_view> Catalogue::find(Message text, std::int64_t count) const {
    const Entry* const entry = entryFor(text);
    if (entry == nullptr || entry->isFuzzy) {
        return std::nullopt;
    }
    const auto form =
        static_cast<std::size_t>(entry->many.empty() ? 0 : pluralForm(pluralRule_, count));
    if (form >= entry->forms.size() || entry->forms[form].empty()) {
        return std::nullopt;
    }
    return entry->forms[form];
}

}  // namespace qd
