#include "audio/recording.hpp"

#include <fmt/core.h>
#include <sndfile.h>

#include <array>
#include <charconv>
#include <cmath>
#include <cstdio>
#include <optional>

#include "audio/format.hpp"
#include "core/text.hpp"

namespace gehenna::audio {
namespace {

/// Bytes, as the file that libsndfile wants.
struct MemoryFile {
    ByteView bytes;
    sf_count_t position = 0;

    static MemoryFile& of(void* file) { return *static_cast<MemoryFile*>(file); }
    static sf_count_t length(void* file) { return std::ssize(of(file).bytes); }
    static sf_count_t tell(void* file) { return of(file).position; }
    static sf_count_t seek(sf_count_t offset, int whence, void* file) {
        const sf_count_t from = whence == SEEK_CUR ? tell(file) : whence == SEEK_END ? length(file) : 0;
        return of(file).position = std::clamp<sf_count_t>(from + offset, 0, length(file));
    }
    static sf_count_t read(void* into, sf_count_t wanted, void* file) {
        const sf_count_t count = std::clamp<sf_count_t>(wanted, 0, length(file) - tell(file));
        std::copy_n(of(file).bytes.begin() + tell(file), count, static_cast<std::uint8_t*>(into));
        of(file).position += count;
        return count;
    }
};

/// A loop tag's value in frames. It is written as frames, or as a time such as 1:23.5.
std::optional<sf_count_t> parse_loop_point(std::string_view text, int rate) {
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

/// libsndfile hides comments that it does not know. Each is KEY=VALUE after its length, near the start of the file.
std::optional<sf_count_t> find_loop_point(ByteView bytes, std::initializer_list<std::string_view> keys, int rate) {
    const std::string head = upper_case(as_text(bytes).substr(0, 1 << 16));
    for (const std::string_view key : keys) {
        const std::size_t found = head.find(key, 4);
        if (found == std::string::npos) continue;
        ByteReader reader(bytes.subspan(found - 4));
        const std::string_view comment = as_text(reader.take(reader.u32()));
        if (comment.size() > key.size()) return parse_loop_point(comment.substr(key.size()), rate);
    }
    return std::nullopt;
}

class Recording final : public Stream {
public:
    Recording(ByteView bytes, bool loops) : file_{bytes}, loops_(loops) {
        SF_VIRTUAL_IO io{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
        decoder_.reset(sf_open_virtual(&io, SFM_READ, &info_, &file_));
        if (decoder_ && loops) read_loop_points();
    }

    bool is_open() const { return decoder_ != nullptr; }
    bool is_empty() const { return info_.frames == 0; }
    int rate() const override { return info_.samplerate; }

    /// Whether the last frame that the header promises can be read. Leaves the stream there.
    bool reaches_end() {
        std::array<Frame, 1> last;
        position_ = sf_seek(decoder_.get(), info_.frames - 1, SEEK_SET);
        return decode(last) == 1;
    }

    std::size_t read(std::span<Frame> frames) override {
        std::size_t filled = decode(frames);
        while (filled < frames.size() && loops_) {
            position_ = sf_seek(decoder_.get(), loop_start_, SEEK_SET);
            const std::size_t more = position_ < 0 ? 0 : decode(frames.subspan(filled));
            loops_ = more > 0;
            filled += more;
        }
        return filled;
    }

private:
    void read_loop_points() {
        const auto start = find_loop_point(file_.bytes, {"LOOP_START=", "LOOPSTART="}, rate()).value_or(0);
        auto end = find_loop_point(file_.bytes, {"LOOP_END=", "LOOPEND="}, rate());
        if (const auto length = find_loop_point(file_.bytes, {"LOOPLENGTH="}, rate())) end = start + *length;
        // Seeking is slow, so a loop of a few frames would never keep up.
        if (std::min(end.value_or(SF_COUNT_MAX), info_.frames) - start < rate() / 10) return;
        loop_start_ = start;
        loop_end_ = end.value_or(SF_COUNT_MAX);
    }

    std::size_t decode(std::span<Frame> frames) {
        if (position_ < 0) return 0;
        const std::size_t channels = info_.channels;
        samples_.resize(frames.size() * channels);
        const sf_count_t wanted = std::min<sf_count_t>(std::ssize(frames), loop_end_ - position_);
        const sf_count_t count = std::max<sf_count_t>(0, sf_readf_float(decoder_.get(), samples_.data(), wanted));
        // A file of floats can hold anything.
        const auto tame = [](float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -2.0F, 2.0F); };
        for (sf_count_t i = 0; i < count; ++i) {
            frames[i] = {tame(samples_[i * channels]), tame(samples_[i * channels + (channels > 1 ? 1 : 0)])};
        }
        position_ += count;
        return count;
    }

    MemoryFile file_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> decoder_{nullptr, sf_close};
    bool loops_;
    sf_count_t position_ = 0, loop_start_ = 0, loop_end_ = SF_COUNT_MAX;
    std::vector<float> samples_;
};

bool is_cut_off(ByteView bytes) {
    // libsndfile shortens a WAV to fit its file, and says nothing.
    if (ByteReader reader(bytes); as_text(reader.take(4)) == "RIFF") return reader.u32() > bytes.size();
    // An MP3 need not state its length, and its decoder prints complaints when it seeks.
    return identify(bytes) != Format::Mp3 && !Recording(bytes, false).reaches_end();
}

}  // namespace

std::unique_ptr<Stream> open_recording(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics) {
    auto recording = std::make_unique<Recording>(bytes, loops);
    const auto refuse = [&](std::string what) {
        diagnostics.warn(place, std::move(what), "playing silence");
        return nullptr;
    };
    if (!recording->is_open()) return refuse("the sound is damaged, or in no known format");
    if (recording->is_empty()) return refuse("the recording is empty");
    if (recording->rate() < min_rate || recording->rate() > max_rate) {
        return refuse(fmt::format("the sound claims {} samples a second", recording->rate()));
    }
    if (is_cut_off(bytes)) diagnostics.warn(place, "the recording is cut off", "playing what there is");
    return recording;
}

}  // namespace gehenna::audio
