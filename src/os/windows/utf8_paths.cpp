// GCC 12 reads the narrow text of a std::filesystem::path with the C library's `mbrtowc`, which in msvcrt.dll knows
// no UTF-8, yet writes it back as UTF-8. The linker's option --wrap sends those calls here.
#ifdef __MINGW32__

#include <algorithm>
#include <array>
#include <bit>
#include <cwchar>
#include <utility>

#include "os/windows/win32.h"

// Decodes one UTF-16 unit, and returns how many bytes it has taken. A character of two units takes two calls: the
// first leaves the character's last byte untaken, and its second unit in `state`.
// NOLINTNEXTLINE(bugprone-reserved-identifier, readability-identifier-naming): the linker chooses the name.
extern "C" std::size_t __wrap_mbrtowc(wchar_t* unit, const char* text, std::size_t bytes, std::mbstate_t* state) {
    if (text == nullptr || bytes == 0) return 0;
    std::array<wchar_t, 8> units{};
    std::size_t taken = 1;
    if (state != nullptr && *state != 0) {
        units[0] = static_cast<wchar_t>(std::exchange(*state, 0));
    } else {
        const int length = std::clamp(std::countl_one(static_cast<unsigned char>(*text)), 1,
                                      static_cast<int>(std::min(bytes, units.size())));
        const int count = MultiByteToWideChar(CP_UTF8, 0, text, length, units.data(), units.size());
        if (count == 1) taken = length;
        if (IS_HIGH_SURROGATE(units[0]) && state != nullptr) {
            *state = units[1];
            taken = length - 1;
        }
    }
    if (unit != nullptr) *unit = units[0];
    return units[0] == 0 ? 0 : taken;
}

#endif
