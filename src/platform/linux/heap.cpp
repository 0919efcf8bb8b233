#include "platform/heap.hpp"

#include <malloc.h>

namespace qd::platform {

void prepareHeap() {
    // Left alone, the limit rises to the largest block that was ever freed: a whole sprite sheet.
    constexpr int kLargeBlock = 1 << 20;
    mallopt(M_MMAP_THRESHOLD, kLargeBlock);
    mallopt(M_TRIM_THRESHOLD, kLargeBlock);
}

}  // namespace qd::platform
