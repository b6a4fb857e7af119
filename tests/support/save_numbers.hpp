#pragma once

#include <functional>
#include <string>

#include "save/cbor.hpp"

namespace gehenna::test {

/// A number in a part of a save.
struct SavedNumber {
    std::string_view path;  ///< ".state.level.tic". A variant adds the position of its type: ".effects#2.speed".
    std::int64_t value = 0;
    std::size_t start = 0, end = 0;  ///< Of its bytes.
};

/// Reads CBOR by itself, so that it does not share a mistake with the engine.
class NumberFinder {
public:
    NumberFinder(ByteView part, std::function<void(const SavedNumber&)> visit) : in_(part), visit_(std::move(visit)) {}

    /// Visits the numbers of the next value.
    void find() {
        const std::size_t start = in_.position(), path_size = path_.size();
        const auto [kind, count] = head(in_);
        switch (kind) {
        case Kind::Natural: return visit_({path_, count, start, in_.position()});
        case Kind::Negative: return visit_({path_, ~count, start, in_.position()});
        case Kind::List:
            if (ByteReader ahead = in_; count == 2) {
                const auto [first, position] = head(ahead);
                if (first == Kind::Natural && head(ahead).first == Kind::Record)
                    path_ += '#' + std::to_string(position);
            }
            for (std::int64_t item = 0; item < count; ++item) find();
            return path_.resize(path_size);
        case Kind::Record:
            for (std::int64_t field = 0; field < count; ++field) {
                path_.append(".").append(as_text(in_.take(head(in_).second)));
                find();
                path_.resize(path_size);
            }
            return;
        default: in_.skip(count);
        }
    }

private:
    using Kind = save::cbor::Kind;

    static std::pair<Kind, std::int64_t> head(ByteReader& in) {
        const std::uint8_t first = in.u8();
        const int low = first % 32;
        return {static_cast<Kind>(first / 32), low < 24 ? low : in.big_endian(1 << (low - 24))};
    }

    ByteReader in_;
    std::function<void(const SavedNumber&)> visit_;
    std::string path_;
};

}  // namespace gehenna::test
