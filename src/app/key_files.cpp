#include "app/key_files.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <numeric>

#include "app/flags.hpp"
#include "core/errors.hpp"
#include "core/text/parsing.hpp"
#include "core/text/text_file.hpp"
#include "core/text/unicode.hpp"

namespace qd::app {
namespace {

constexpr std::chrono::hours kLongestRecording = 24h;

/// Adds the file and the line to whatever `read` throws.
void forEachRecord(const std::filesystem::path& file,
                   const std::function<void(std::string_view)>& read) {
    const std::string text = readTextFile(file);
    std::size_t number = 0;
    try {
        for (const std::string_view line : linesOf(text)) {
            ++number;
            if (const auto record = trimmed(line); !record.empty() && !record.starts_with('#')) {
                read(record);
            }
        }
    } catch (const BadInput& cause) {
        throw BadInput{fmt::format("{}: line {}: {}", file.string(), number, cause.what())};
    }
}

Seconds millisecondsFrom(std::string_view text) {
    const Seconds time = parseNumber(text).value_or(-1.0) * 1ms;
    if (time < 0s || time > kLongestRecording) {
        throw BadInput{fmt::format("expected a number of milliseconds, from 0 to {} hours' worth",
                                   kLongestRecording.count())};
    }
    return time;
}

Stroke strokeCalled(std::string_view name) {
    const Text key = toText(name);
    if (key.size() == 1 && !isControl(key.front())) {
        return Typed{key.front()};
    }
    const std::string folded = inLowerCase(name);
    if (folded == "space") {
        return Typed{U' '};
    }
    if (const auto command = fromName<Command>(folded)) {
        return *command;
    }
    throw BadInput{fmt::format("after the time, expected one character or one of: space, {}",
                               fmt::join(namesOf(Command{}), ", "))};
}

RecordedKey recordedKeyFrom(std::string_view record) {
    const std::size_t endOfTime = std::min(record.find_first_of(" \t,;"), record.size());
    const Seconds time = millisecondsFrom(record.substr(0, endOfTime));
    // One separator only, because the key may be a comma too.
    return {time, strokeCalled(trimmed(record.substr(std::min(endOfTime + 1, record.size()))))};
}

}  // namespace

std::vector<RecordedKey> readKeys(const std::filesystem::path& file) {
    std::vector<RecordedKey> keys;
    forEachRecord(file, [&keys](std::string_view record) {
        const RecordedKey key = recordedKeyFrom(record);
        if (!keys.empty() && key.time < keys.back().time) {
            throw BadInput{
                "the time is earlier than the one before. Times count from the start, not from "
                "the last key"};
        }
        keys.push_back(key);
    });
    return keys;
}

std::vector<Seconds> readRhythm(const std::filesystem::path& file) {
    std::vector<Seconds> intervals;
    forEachRecord(file,
                  [&](std::string_view line) { intervals.push_back(millisecondsFrom(line)); });
    const Seconds total = std::accumulate(intervals.begin(), intervals.end(), Seconds{});
    const Chars keys{static_cast<double>(intervals.size())};
    if (intervals.empty() || total < keys / toCharRate(kFastestTypist) ||
        total > keys / toCharRate(kSlowestTypist)) {
        throw BadInput{fmt::format(
            "{}: expected intervals in milliseconds, one a line, that average {} to {} wpm",
            file.string(), kSlowestTypist.value, kFastestTypist.value)};
    }
    return intervals;
}

}  // namespace qd::app
