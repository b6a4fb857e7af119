#include "audio/recording.hpp"

#include <fmt/core.h>

#include <charconv>
#include <cmath>
#include <limits>
#include <optional>

#include "audio/decoder.hpp"
#include "audio/format.hpp"
#include "core/text.hpp"

namespace gehenna::audio {
namespace {

/// A loop tag's value in frames. It is written as frames, or as a time such as 1:23.5.
std::optional<std::int64_t> parse_loop_point(std::string_view text, int rate) {
    const bool is_time = text.find_first_of(":.") != std::string_view::npos;
    double total = 0;
    while (!text.empty()) {
        double part = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), part);
        if (error != std::errc{}) return std::nullopt;
        total = total * 60 + part;
        text.remove_prefix(std::min<std::size_t>(end - text.data() + 1, text.size()));
    }
    const double frames = is_time ? total * rate : total;
    if (frames >= 0 && frames < 1e12) return std::llround(frames);
    return std::nullopt;
}

/// In frames.
struct Loop {
    std::int64_t start = 0, end = std::numeric_limits<std::int64_t>::max();
};

Loop loop_of(const Decoder& decoder) {
    Loop loop;
    std::int64_t length = 0;
    for (const Tag& tag : decoder.tags()) {
        std::string key = upper_case(tag.key);
        std::erase_if(key, [](char letter) { return letter == '_' || letter == '-'; });
        const std::int64_t frames =
            key.starts_with("LOOP") ? parse_loop_point(trim(tag.value), decoder.rate()).value_or(0) : 0;
        if (key == "LOOPSTART") loop.start = frames;
        if (key == "LOOPEND" && frames > 0) loop.end = frames;
        if (key == "LOOPLENGTH") length = frames;
    }
    if (length > 0) loop.end = loop.start + length;
    // Seeking is slow, so a loop of a few frames would never keep up.
    return std::min(loop.end, decoder.length()) - loop.start < decoder.rate() / 10 ? Loop{} : loop;
}

class LoopedRecording final : public Stream {
public:
    explicit LoopedRecording(std::unique_ptr<Decoder> decoder)
        : decoder_(std::move(decoder)), loop_(loop_of(*decoder_)) {}

    int rate() const override { return decoder_->rate(); }

    std::size_t read(std::span<Frame> frames) override {
        std::size_t filled = decode(frames);
        while (filled < frames.size() && decoder_->seek(loop_.start)) {
            position_ = loop_.start;
            const std::size_t more = decode(frames.subspan(filled));
            if (more == 0) break;
            filled += more;
        }
        return filled;
    }

private:
    std::size_t decode(std::span<Frame> frames) {
        const std::size_t count =
            decoder_->read(frames.first(std::min<std::int64_t>(std::ssize(frames), loop_.end - position_)));
        position_ += static_cast<std::int64_t>(count);
        return count;
    }

    std::unique_ptr<Decoder> decoder_;
    Loop loop_;
    std::int64_t position_ = 0;
};

std::unique_ptr<Decoder> open_decoder(ByteView bytes) {
    const Format format = identify(bytes);
    if (format == Format::Mp3) return open_with_mpg123(bytes);
    std::unique_ptr<Decoder> decoder = open_with_sndfile(bytes);
    const bool may_be_padded = format == Format::Unknown || format == Format::PcSpeaker;
    return !decoder && may_be_padded ? open_with_mpg123(bytes) : std::move(decoder);
}

}  // namespace

bool is_recording(ByteView bytes) {
    return open_decoder(bytes) != nullptr;
}

std::unique_ptr<Stream> open_recording(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics) {
    std::unique_ptr<Decoder> decoder = open_decoder(bytes);
    const auto refuse = [&](std::string what) {
        diagnostics.warn(place, std::move(what), "playing silence");
        return nullptr;
    };
    if (!decoder) return refuse("the sound is damaged, or in no known format");
    if (decoder->length() == 0) return refuse("the recording is empty");
    if (decoder->rate() < min_rate || decoder->rate() > max_rate) {
        return refuse(fmt::format("the sound claims {} samples a second", decoder->rate()));
    }
    // On a decoder of its own, as one that has met damage may not find its way back.
    if (open_decoder(bytes)->is_cut_off()) diagnostics.warn(place, "the recording is cut off", "playing what there is");
    if (loops) return std::make_unique<LoopedRecording>(std::move(decoder));
    return decoder;
}

}  // namespace gehenna::audio
