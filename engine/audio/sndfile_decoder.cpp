#include <sndfile.h>

#include <array>
#include <cmath>

#include "audio/decoder.hpp"

namespace gehenna::audio {
namespace {

class SndfileDecoder final : public Decoder {
public:
    explicit SndfileDecoder(ByteView bytes) : file_{bytes} {
        SF_VIRTUAL_IO io{MemoryFile::length, MemoryFile::seek, MemoryFile::read, nullptr, MemoryFile::tell};
        handle_.reset(sf_open_virtual(&io, SFM_READ, &info_, &file_));
    }

    bool is_open() const { return handle_ != nullptr; }
    int rate() const override { return info_.samplerate; }
    std::int64_t length() const override { return info_.frames; }
    bool seek(std::int64_t frame) override { return sf_seek(handle_.get(), frame, SEEK_SET) >= 0; }
    std::vector<Tag> tags() const override { return read_vorbis_comments(file_.bytes); }

    bool is_cut_off() override {
        // libsndfile shortens a WAV to fit its file, and says nothing.
        if (ByteReader reader(file_.bytes); as_text(reader.take(4)) == "RIFF") return reader.u32() > file_.bytes.size();
        std::array<Frame, 1> last;
        return !seek(length() - 1) || read(last) == 0;
    }

    std::size_t read(std::span<Frame> frames) override {
        const std::size_t channels = info_.channels;
        samples_.resize(frames.size() * channels);
        const auto count = std::max<sf_count_t>(0, sf_readf_float(handle_.get(), samples_.data(), std::ssize(frames)));
        // A file of floats can hold anything.
        const auto tame = [](float sample) { return std::isnan(sample) ? 0 : std::clamp(sample, -2.0F, 2.0F); };
        for (sf_count_t i = 0; i < count; ++i) {
            frames[i] = {tame(samples_[i * channels]), tame(samples_[i * channels + (channels > 1 ? 1 : 0)])};
        }
        return count;
    }

private:
    MemoryFile file_;
    SF_INFO info_{};
    std::unique_ptr<SNDFILE, decltype(&sf_close)> handle_{nullptr, sf_close};
    std::vector<float> samples_;
};

}  // namespace

std::unique_ptr<Decoder> open_with_sndfile(ByteView bytes) {
    auto decoder = std::make_unique<SndfileDecoder>(bytes);
    return decoder->is_open() ? std::move(decoder) : nullptr;
}

}  // namespace gehenna::audio
