#pragma once

namespace ember {

// Whether this CPU has AVX-512's wide registers and three-input gates, which a software renderer then uses.
inline bool cpuHasAvx512() {
#if defined(__x86_64__) && defined(__GNUC__)
    return __builtin_cpu_supports("avx512vl") != 0;
#else
    return false;
#endif
}

}  // namespace ember
