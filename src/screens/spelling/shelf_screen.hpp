#pragma once

#include <memory>
#include <string>
#include <vector>

#include "screens/context.hpp"

namespace qd::screens::spelling {

/// A row of the menu.
struct Shelved {
    Text label;
    /// As the marks know it.
    std::string name;
    /// Empty for the review.
    std::string file;
};

/// Lists to choose from, each with Learn, Practise and Test. A single list has no menu.
std::unique_ptr<Screen> openShelf(Context& context, std::vector<Shelved> shelf);

}  // namespace qd::screens::spelling
