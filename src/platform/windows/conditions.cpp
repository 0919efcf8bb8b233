#include <windows.h>

// The system's other headers need that one first.
#include <pthread.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <chrono>

// MinGW's own condition variables can lose a wake-up, which leaves a thread waiting for ever. The
// linker sends their calls here, where each is a counter that Windows waits on.
namespace qd::platform {
namespace {

int waitFor(pthread_cond_t* condition, pthread_mutex_t* mutex, DWORD milliseconds) {
    pthread_cond_t seen = std::atomic_ref{*condition};
    pthread_mutex_unlock(mutex);
    const bool woken = WaitOnAddress(condition, &seen, sizeof seen, milliseconds) != 0;
    pthread_mutex_lock(mutex);
    return woken ? 0 : ETIMEDOUT;
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the linker's names.
extern "C" {

int __wrap_pthread_cond_init(pthread_cond_t* condition, const pthread_condattr_t* /*options*/) {
    *condition = 0;
    return 0;
}

int __wrap_pthread_cond_destroy(pthread_cond_t* /*condition*/) {
    return 0;
}

int __wrap_pthread_cond_broadcast(pthread_cond_t* condition) {
    ++std::atomic_ref{*condition};
    WakeByAddressAll(condition);
    return 0;
}

int __wrap_pthread_cond_signal(pthread_cond_t* condition) {
    return __wrap_pthread_cond_broadcast(condition);
}

int __wrap_pthread_cond_wait(pthread_cond_t* condition, pthread_mutex_t* mutex) {
    return waitFor(condition, mutex, INFINITE);
}

int __wrap_pthread_cond_timedwait(pthread_cond_t* condition, pthread_mutex_t* mutex,
                                  const timespec* until) {
    using namespace std::chrono;
    const auto left = ceil<milliseconds>(seconds{until->tv_sec} + nanoseconds{until->tv_nsec} -
                                         system_clock::now().time_since_epoch());
    return waitFor(
        condition, mutex,
        static_cast<DWORD>(std::clamp<milliseconds::rep>(left.count(), 0, INFINITE - 1)));
}
}
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

}  // namespace qd::platform
