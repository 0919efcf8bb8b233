#include "typing/figures.hpp"

#include <algorithm>
#include <cmath>

namespace qd::typing {
namespace {

Percent consistencyOf(std::span<const Wpm> speeds) {
    double sum = 0.0;
    double squares = 0.0;
    for (const Wpm speed : speeds) {
        sum += speed.value;
        squares += speed.value * speed.value;
    }
    if (sum <= 0.0) {
        return {};
    }
    const auto count = static_cast<double>(speeds.size());
    const double mean = sum / count;
    const double spread = std::sqrt(std::max(0.0, squares / count - mean * mean)) / mean;
    return {100.0 *
            (1.0 - std::tanh(spread + std::pow(spread, 3) / 3.0 + std::pow(spread, 5) / 5.0))};
}

}  // namespace

std::vector<Wpm> rawBySecond(std::span<const Keystroke> log, Seconds clock) {
    std::vector<Wpm> speeds(static_cast<std::size_t>(std::lround(clock.count())));
    for (const Keystroke& key : log) {
        const auto second = static_cast<std::size_t>(key.time / 1s);
        if (second < speeds.size() && advancesText(key.verdict)) {
            const Seconds span = std::min<Seconds>(1s, clock - Seconds{second});
            speeds[second] += toWpm(Chars{1.0} / span);
        }
    }
    return speeds;
}

std::optional<CharRate> speedBetweenStalls(std::span<const Keystroke> log) {
    constexpr std::size_t kFewestGaps = 3;
    // A longer gap, in usual ones, is a stall and counts only as this.
    constexpr double kLongestGap = 3.0;
    std::vector<Seconds> gaps;
    std::optional<Millis> last;
    for (const Keystroke& key : log) {
        if (advancesText(key.verdict) && last) {
            gaps.emplace_back(key.time - *last);
        }
        last = advancesText(key.verdict) ? key.time : last;
    }
    if (gaps.size() < kFewestGaps) {
        return std::nullopt;
    }
    std::ranges::sort(gaps);
    Seconds typing = kTick;
    for (const Seconds gap : gaps) {
        typing += std::min(gap, gaps[(gaps.size() - 1) / 2] * kLongestGap);
    }
    return Chars{static_cast<double>(gaps.size())} / typing;
}

Figures figuresOf(std::span<const Keystroke> log, std::optional<Seconds> bell) {
    if (log.empty()) {
        return {.clock = bell.value_or(0s)};
    }
    Figures figures{.clock = bell.value_or(log.back().time), .keys = static_cast<int>(log.size())};
    Chars earned;
    Chars advanced;
    for (const Keystroke& key : log) {
        if (key.verdict == Verdict::Earned || (bell && key.verdict == Verdict::Pending)) {
            earned += Chars{1.0};
        }
        advanced += Chars{advancesText(key.verdict) ? 1.0 : 0.0};
        figures.errors += isSlip(key.verdict) ? 1 : 0;
    }
    figures.accuracy = {100.0 * (figures.keys - figures.errors) / figures.keys};
    if (figures.clock > 0s) {
        figures.wpm = toWpm(earned / figures.clock);
        figures.raw = toWpm(advanced / figures.clock);
        figures.consistency = consistencyOf(rawBySecond(log, figures.clock));
    }
    return figures;
}

}  // namespace qd::typing
