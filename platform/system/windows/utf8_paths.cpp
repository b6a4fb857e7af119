// GCC 12.2 writes a `std::filesystem::path` as UTF-8, but reads narrow text into one as Latin-1 (its bug 95048). The
// linker sends that conversion, `std::codecvt<wchar_t, char>::do_in`, here.

#include <locale>

#include "system/windows/win32.hpp"

namespace gehenna::system {

using Widening = std::codecvt<wchar_t, char, std::mbstate_t>;

Widening::result widen_utf8(const Widening*, std::mbstate_t&, const char*, const char*, const char*&, wchar_t*,
                            wchar_t*, wchar_t*&) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

Widening::result widen_utf8(const Widening* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                            const char* from_end, const char*& from_next, wchar_t* to, wchar_t* to_end,
                            wchar_t*& to_next) {
    const int written =
        MultiByteToWideChar(CP_UTF8, 0, from, static_cast<int>(from_end - from), to, static_cast<int>(to_end - to));
    from_next = written > 0 ? from_end : from;
    to_next = to + written;
    return from_next == from_end ? Widening::ok : Widening::error;
}

}  // namespace gehenna::system
