#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/keymap.hpp"

namespace qd::typing {

struct KnownKeymap {
    /// Of its layout.
    std::string id;
    Keymap keymap;
};

/// The built-in layouts' keymaps, from one small file in their folder. The commoner of two with the
/// same keys comes first. Throws `BadInput` if it is missing or malformed.
std::vector<KnownKeymap> readKeymaps(const std::filesystem::path& folder);

/// The layout that is most like a system's keymap, if any has nearly all of its letters.
std::optional<std::string> layoutMostLike(const Keymap& keymap, std::span<const KnownKeymap> known);

/// A key that a player can be asked to press.
struct Probe {
    /// As `Keymap` counts them.
    std::size_t key{};
    bool withShift = false;

    bool operator==(const Probe&) const = default;
};

/// Narrows the layouts down by what a few keys type.
class KeyboardQuiz {
public:
    static constexpr std::size_t kQuestions = 3;

    /// `probes` must be more than the questions.
    KeyboardQuiz(std::vector<KnownKeymap> known, std::vector<Probe> probes);

    std::size_t answered() const { return answered_; }
    bool isOver() const { return answered_ == kQuestions; }
    /// The one that best tells the remaining layouts apart. It is a dead key on none of them, since
    /// that would type nothing.
    Probe question() const { return probes_.front(); }
    /// Returns false, and asks the same again, if no remaining layout types that there.
    bool answer(char32_t typed);
    std::vector<std::string> remaining() const;

private:
    void chooseQuestion();

    std::vector<KnownKeymap> known_;
    /// Those that have not been asked.
    std::vector<Probe> probes_;
    std::size_t answered_{};
};

}  // namespace qd::typing
