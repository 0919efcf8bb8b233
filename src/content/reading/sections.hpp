#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/names.hpp"
#include "core/units.hpp"
#include "ini/file.hpp"
#include "scene/colour.hpp"

namespace qd::content {

using NameList = std::span<const std::string_view>;

/// Inclusive.
struct NumberRange {
    double least{};
    double most{};
};

/// A value in a zone's or an act's file. Whatever cannot be read throws `BadInput`, with its file
/// and line.
class FileValue {
public:
    FileValue(std::string_view file, ini::Entry entry) : file_{file}, entry_{std::move(entry)} {}

    const std::string& key() const { return entry_.key; }
    const std::string& text() const { return entry_.value; }
    double number(NumberRange range) const;
    Px length(NumberRange range) const { return {number(range)}; }
    Radians angle(NumberRange range) const { return degrees(number(range)); }
    bool flag() const;
    Colour colour() const;
    /// Its place in `names`, in any letter case.
    std::size_t choice(NameList names) const;
    std::string name(NameList names) const { return std::string{names[choice(names)]}; }
    template <Named Enum>
    Enum choice() const {
        return static_cast<Enum>(choice(namesOf(Enum{})));
    }
    /// The parts between any of `separators`. There is at least one.
    std::vector<FileValue> split(std::string_view separators = ", \t") const;

    [[noreturn]] void refuse(std::string_view allowed) const;
    [[noreturn]] void fail(std::string_view message) const;

private:
    std::string_view file_;
    ini::Entry entry_;
};

/// A heading, `[KIND]` or `[KIND label]`, and the values under it.
struct FileSection {
    std::string_view file;
    std::size_t line{};
    std::string kind;
    std::vector<FileValue> values;

    /// Refuses any other key, and any key given twice.
    void allow(NameList keys) const;
    void allow(std::initializer_list<std::string_view> keys) const { allow(NameList{keys}); }
    /// Null if the key is not given.
    const FileValue* find(std::string_view key) const;
    const FileValue& need(std::string_view key) const;
    [[noreturn]] void fail(std::string_view message) const;
};

/// What becomes of a heading with nothing under it. In an act it may be a part.
enum class EmptyHeadings : std::uint8_t { Skip, Keep };

/// A zone's or an act's file, cut at its headings. `file` is for messages, and must outlive it.
class FileSections {
public:
    FileSections(std::string_view file, std::string_view text, NameList kinds, EmptyHeadings empty);

    const std::vector<FileSection>& all() const { return sections_; }
    const FileSection& one(std::string_view kind) const;
    std::vector<FileSection> several(std::string_view kind, std::size_t least,
                                     std::size_t most) const;

private:
    [[noreturn]] void failForLackOf(std::string_view kind) const;

    std::string_view file_;
    std::vector<FileSection> sections_;
};

}  // namespace qd::content
