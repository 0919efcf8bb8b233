#include "content/reading/sections.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"

namespace qd::content {
namespace {

/// A message lists what is allowed, unless there is more than this.
constexpr std::size_t kMostNamesListed = 16;

[[noreturn]] void failInFile(std::string_view file, std::size_t line, std::string_view message) {
    throw BadInput{fmt::format("{}:{}: {}", file, line, message)};
}

std::string describeChoices(std::string_view given, NameList names) {
    const std::string allowed = names.size() <= kMostNamesListed
                                    ? fmt::format("one of {}", fmt::join(names, ", "))
                                    : fmt::format("one of the {} known names", names.size());
    const auto meant = likelyMeant(given, names);
    return meant ? fmt::format("{} (perhaps {})", allowed, *meant) : allowed;
}

bool isListed(std::string_view name, NameList names) {
    return std::ranges::find(names, name) != names.end();
}

}  // namespace

double FileValue::number(NumberRange range) const {
    const auto number = parseNumber(text());
    if (!number || *number < range.least || *number > range.most) {
        refuse(fmt::format("a number from {} to {}", range.least, range.most));
    }
    return *number;
}

bool FileValue::flag() const {
    static constexpr std::array kNoThenYes{"no"sv,  "yes"sv, "false"sv, "true"sv,
                                           "off"sv, "on"sv,  "0"sv,     "1"sv};
    return choice(kNoThenYes) % 2 == 1;
}

Colour FileValue::colour() const {
    const std::string digits = text().substr(text().starts_with('#') ? 1 : 0);
    const char* end = std::to_address(digits.end());
    std::uint32_t hex = 0;
    if (digits.size() != 6 || std::from_chars(digits.data(), end, hex, 16).ptr != end) {
        refuse("a colour such as #FF8445");
    }
    return rgb(hex);
}

std::size_t FileValue::choice(NameList names) const {
    const auto lower = [](unsigned char letter) { return std::tolower(letter); };
    const auto found = std::ranges::find_if(names, [&](std::string_view name) {
        return std::ranges::equal(name, text(), {}, lower, lower);
    });
    if (found == names.end()) {
        refuse(describeChoices(text(), names));
    }
    return static_cast<std::size_t>(found - names.begin());
}

std::vector<FileValue> FileValue::split(std::string_view separators) const {
    std::vector<FileValue> parts;
    for (std::size_t start = 0; start < text().size();) {
        const std::size_t end = std::min(text().find_first_of(separators, start), text().size());
        FileValue part = *this;
        part.entry_.value = trimmed(std::string_view{text()}.substr(start, end - start));
        if (!part.text().empty()) {
            parts.push_back(std::move(part));
        }
        start = end + 1;
    }
    if (parts.empty()) {
        fail(fmt::format("{} needs a value", key()));
    }
    return parts;
}

void FileValue::refuse(std::string_view allowed) const {
    fail(fmt::format("{} has \"{}\" where it needs {}", key(), text(), allowed));
}

void FileValue::fail(std::string_view message) const {
    failInFile(file_, entry_.line, message);
}

void FileSection::allow(NameList keys) const {
    for (const FileValue& value : values) {
        if (!isListed(value.key(), keys)) {
            value.fail(fmt::format("[{}] has no key \"{}\": use {}", kind, value.key(),
                                   describeChoices(value.key(), keys)));
        }
        if (find(value.key()) != &value) {
            value.fail(fmt::format("{} is given twice: keep one", value.key()));
        }
    }
}

const FileValue* FileSection::find(std::string_view key) const {
    const auto found = std::ranges::find(values, key, &FileValue::key);
    return found == values.end() ? nullptr : &*found;
}

const FileValue& FileSection::need(std::string_view key) const {
    const FileValue* value = find(key);
    if (value == nullptr) {
        fail(fmt::format("[{}] needs a line \"{} = ...\"", kind, key));
    }
    return *value;
}

void FileSection::fail(std::string_view message) const {
    failInFile(file, line, message);
}

FileSections::FileSections(std::string_view file, std::string_view text, NameList kinds,
                           EmptyHeadings empty)
    : file_{file} {
    const ini::File ini = ini::parse(text);
    if (!ini.problems.empty()) {
        failInFile(file, ini.problems.front().line, ini.problems.front().message);
    }
    auto entry = ini.entries.begin();
    if (entry != ini.entries.end() && entry->sectionLine == 0) {
        failInFile(file, entry->line,
                   fmt::format("put this line under a heading, such as [{}]", kinds.front()));
    }
    for (const auto& [name, line] : ini.headings) {
        const bool hasLines = entry != ini.entries.end() && entry->sectionLine == line;
        if (!hasLines && empty == EmptyHeadings::Skip) {
            continue;
        }
        const std::string kind = name.substr(0, name.find_first_of(" \t"));
        if (!isListed(kind, kinds)) {
            failInFile(file, line,
                       fmt::format("there is no heading [{}]: use {}", kind,
                                   describeChoices(kind, kinds)));
        }
        sections_.push_back({.file = file, .line = line, .kind = kind, .values{}});
        for (; entry != ini.entries.end() && entry->sectionLine == line; ++entry) {
            sections_.back().values.emplace_back(file, *entry);
        }
    }
}

const FileSection& FileSections::one(std::string_view kind) const {
    const auto first = std::ranges::find(sections_, kind, &FileSection::kind);
    if (first == sections_.end()) {
        failForLackOf(kind);
    }
    const auto second = std::ranges::find(first + 1, sections_.end(), kind, &FileSection::kind);
    if (second != sections_.end()) {
        second->fail(fmt::format("[{}] is already on line {}: keep one", kind, first->line));
    }
    return *first;
}

std::vector<FileSection> FileSections::several(std::string_view kind, std::size_t least,
                                               std::size_t most) const {
    std::vector<FileSection> found;
    for (const FileSection& section : sections_) {
        if (section.kind != kind) {
            continue;
        }
        if (found.size() == most) {
            section.fail(fmt::format("a zone has at most {} [{}] sections", most, kind));
        }
        found.push_back(section);
    }
    if (found.size() < least) {
        failForLackOf(kind);
    }
    return found;
}

void FileSections::failForLackOf(std::string_view kind) const {
    failInFile(file_, 1, fmt::format("the file needs a heading [{}] with lines under it", kind));
}

}  // namespace qd::content
