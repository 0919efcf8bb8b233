#pragma once

#include <string>

#include "screens/companion.hpp"
#include "screens/context.hpp"

namespace qd::screens::word_lists {

/// Keeps the profile's place while a text is typed.
class Bookmark final : public Companion {
public:
    /// The run starts at the word `from`.
    Bookmark(Context& context, const words::WordList& text, std::size_t from);

    void update(const run::Run& run) override;
    void ended(const run::Run& run, const game::RunReport& report) override;
    /// The usual ones, but that playing again goes on, where Restart goes back to `from`.
    std::unique_ptr<Screen> results(const game::RunRequest& request,
                                    const game::RunReport& report) override;

private:
    std::size_t placeOf(const run::Run& run) const;

    Context& context_;
    std::string key_;
    std::size_t from_;
    std::size_t saved_;
};

}  // namespace qd::screens::word_lists
