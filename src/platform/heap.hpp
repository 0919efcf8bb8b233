#pragma once

// glibc holds on to freed memory, in a heap for each thread. The other systems return it
// themselves.
namespace qd::platform {

/// From now on a large block goes back to the system when it is freed. Call it before any thread
/// starts.
void prepareHeap();

}  // namespace qd::platform
