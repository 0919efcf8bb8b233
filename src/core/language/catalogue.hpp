#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/language/translation.hpp"

namespace qd {

/// A gettext `.po` file. The game reads it as it is, so that a translator needs no build. It never
/// changes, so both threads may read it.
class Catalogue {
public:
    struct Entry {
        std::string english;
        std::string context;
        std::string many;
        /// One, or one for each plural form.
        std::vector<std::string> forms;
        bool isFuzzy = false;
    };

    /// Throws `BadInput`, naming the file and the line.
    explicit Catalogue(const std::filesystem::path& file);

    /// The file's name without its ending.
    const std::string& code() const { return code_; }
    /// A field of the header, or empty.
    std::string_view header(std::string_view field) const;
    const std::string& pluralRule() const { return pluralRule_; }
    /// Without the header.
    const std::vector<Entry>& entries() const { return entries_; }
    const Entry* entryFor(Message text) const;

    /// None if it is missing, empty or fuzzy.
    std::optional<std::string_view> find(Message text, std::int64_t count = 1) const;

private:
    std::string code_;
    std::string header_;
    std::string pluralRule_ = "n != 1";
    /// In the order of their English and their context.
    std::vector<Entry> entries_;
};

}  // namespace qd
