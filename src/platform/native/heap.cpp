#include "platform/heap.hpp"

namespace qd::platform {

void prepareHeap() {}

}  // namespace qd::platform
