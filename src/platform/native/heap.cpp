#include "platform/heap.hpp"

namespace qd::platform {

void prepareHeap() {}
void returnFreedMemory() {}

}  // namespace qd::platform
