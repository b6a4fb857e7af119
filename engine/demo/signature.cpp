#include "demo/signature.hpp"

#include <md5.h>

#include <array>
#include <charconv>

#include "core/splitting.hpp"

namespace gehenna::demo {

Signature check_signature(ByteView body, std::string_view features) {
    if (features.empty()) return Signature::None;
    take_until(features, '\n');
    if (take_until(features, 'x') != "0") return Signature::Invalid;
    std::string_view bits = take_until(features, '-');

    MD5_CTX md5;
    MD5Init(&md5);
    MD5Update(&md5, body.data(), body.size());
    for (; bits.size() >= 2; bits.remove_suffix(2)) {
        std::uint8_t byte = 0;
        std::from_chars(bits.data() + bits.size() - 2, bits.data() + bits.size(), byte, 16);
        MD5Update(&md5, &byte, 1);
    }
    std::array<char, MD5_DIGEST_STRING_LENGTH> digest{};
    return features.starts_with(MD5End(&md5, digest.data())) ? Signature::Valid : Signature::Invalid;
}

}  // namespace gehenna::demo
