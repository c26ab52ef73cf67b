#pragma once

#include <algorithm>
#include <cstdint>  // Defines __GLIBC__, where that is the C library.
#include <thread>

// Compiles a function once for each width of x86's vector registers. The program takes the widest that the CPU has
// when it starts, which needs a loader that can choose, as Linux's can. Under ThreadSanitizer there is only one
// version, because the loader would choose before the sanitizer is ready, and crash.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__SANITIZE_THREAD__)
#define EMBER_FOR_EACH_VECTOR_WIDTH __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define EMBER_FOR_EACH_VECTOR_WIDTH
#endif

// For the helpers of such a function, which only get its wide registers if they become part of it.
#if defined(__GNUC__)
#define EMBER_INLINE [[gnu::always_inline]] inline
#else
#define EMBER_INLINE __forceinline
#endif

// Before a short loop in which no iteration reads what another writes. The compiler cannot tell that from pointers.
#if defined(__clang__)
#define EMBER_INDEPENDENT_ITERATIONS _Pragma("clang loop vectorize(assume_safety)")
#elif defined(__GNUC__)
#define EMBER_INDEPENDENT_ITERATIONS _Pragma("GCC ivdep") _Pragma("GCC unroll 8")
#else
#define EMBER_INDEPENDENT_ITERATIONS __pragma(loop(ivdep))
#endif

namespace ember {

// How many threads can run at once. A software renderer starts as many.
inline int processorThreads() {
    static const int threads = static_cast<int>(std::max(std::thread::hardware_concurrency(), 1U));
    return threads;
}

// Starts to fetch memory that will soon be read.
EMBER_INLINE void prefetchMemory([[maybe_unused]] const void* place) {
#if defined(__GNUC__)
    __builtin_prefetch(place);
#endif
}

// Whether this CPU has AVX-512's wide registers and three-input gates, which a software renderer then uses.
inline bool cpuHasAvx512() {
#if defined(__x86_64__) && defined(__GNUC__)
    return __builtin_cpu_supports("avx512vl") != 0;
#else
    return false;
#endif
}

}  // namespace ember
