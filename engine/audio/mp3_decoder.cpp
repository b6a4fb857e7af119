#include <mpg123.h>

#include "audio/decoder.hpp"

namespace gehenna::audio {
namespace {

class Mp3Decoder final : public Decoder {
public:
    explicit Mp3Decoder(ByteView bytes) : file_{bytes} {}

    bool open() {
        mpg123_handle* const handle = handle_.get();
        if (handle == nullptr) return false;
        constexpr long any_amount = -1;
        mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_STEREO, 0);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, any_amount, 0);
        allow_rate(0);
        mpg123_replace_reader_handle(
            handle,
            [](void* file, void* into, std::size_t count) -> mpg123_ssize_t {
                return MemoryFile::read(into, static_cast<std::int64_t>(count), file);
            },
            [](void* file, off_t offset, int whence) -> off_t { return MemoryFile::seek(offset, whence, file); },
            nullptr);
        if (mpg123_open_handle(handle, &file_) != MPG123_OK ||
            mpg123_getformat(handle, &rate_, nullptr, nullptr) != MPG123_OK)
            return false;
        // Files that were joined may change their rate, which is then converted to the first.
        allow_rate(rate_);
        mpg123_scan(handle);
        return true;
    }

    int rate() const override { return static_cast<int>(rate_); }
    std::int64_t length() const override { return mpg123_length(handle_.get()); }
    bool seek(std::int64_t frame) override { return mpg123_seek(handle_.get(), frame, SEEK_SET) >= 0; }
    /// An MP3 need not state its length.
    bool is_cut_off() override { return false; }

    std::vector<Tag> tags() const override {
        mpg123_id3v2* id3 = nullptr;
        std::vector<Tag> all;
        if (mpg123_id3(handle_.get(), nullptr, &id3) != MPG123_OK || id3 == nullptr) return all;
        for (const mpg123_text& text : std::span(id3->extra, id3->extras)) {
            if (text.description.fill > 0 && text.text.fill > 0) all.push_back({text.description.p, text.text.p});
        }
        return all;
    }

    std::size_t read(std::span<Frame> frames) override {
        std::size_t filled = 0;
        for (int status = MPG123_NEW_FORMAT; status == MPG123_NEW_FORMAT && filled < frames.size();) {
            const std::span<Frame> rest = frames.subspan(filled);
            std::size_t bytes = 0;
            status = mpg123_read(handle_.get(), rest.data(), rest.size_bytes(), &bytes);
            filled += bytes / sizeof(Frame);
        }
        return filled;
    }

private:
    /// 0 allows any.
    void allow_rate(long rate) {
        mpg123_format_none(handle_.get());
        mpg123_format2(handle_.get(), rate, MPG123_STEREO, MPG123_ENC_FLOAT_32);
    }

    MemoryFile file_;
    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> handle_{mpg123_new(nullptr, nullptr), mpg123_delete};
    long rate_ = 0;
};

}  // namespace

std::unique_ptr<Decoder> open_with_mpg123(ByteView bytes) {
    auto decoder = std::make_unique<Mp3Decoder>(bytes);
    return decoder->open() ? std::move(decoder) : nullptr;
}

}  // namespace gehenna::audio
