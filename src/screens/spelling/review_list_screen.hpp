#pragma once

#include <memory>

#include "screens/context.hpp"

namespace qd::screens::spelling {

/// Every word in review, with when it is due. Each can be taken out.
std::unique_ptr<Screen> openReviewList(Context& context);

}  // namespace qd::screens::spelling
