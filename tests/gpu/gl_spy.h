#pragma once

#include <functional>

#include "gl/objects.h"

namespace ember {

// For a scope, puts `replacement` in the place of a GL function, as in `GlSpy<glFlush> spy([] { ... })`.
// It works because glad calls each function through a pointer.
template <auto& Pointer, class Function = std::remove_pointer_t<std::remove_reference_t<decltype(Pointer)>>>
class GlSpy;

template <auto& Pointer, class... Arguments>
class GlSpy<Pointer, void(Arguments...)> {
public:
    explicit GlSpy(std::function<void(Arguments...)> replacement) {
        replacement_ = std::move(replacement);
        real = Pointer;
        Pointer = [](Arguments... arguments) { replacement_(arguments...); };
    }
    GlSpy(const GlSpy&) = delete;
    GlSpy& operator=(const GlSpy&) = delete;
    ~GlSpy() { Pointer = real; }

    // The driver's own function.
    static inline void (*real)(Arguments...) = nullptr;

private:
    static inline std::function<void(Arguments...)> replacement_;
};

}  // namespace ember
