#include "audio/module.hpp"

#include <xmp.h>

namespace gehenna::audio {
namespace {

class Module final : public Stream {
public:
    explicit Module(bool loops) : loops_(loops) {}

    bool load(ByteView bytes) {
        if (!player_ || xmp_load_module_from_memory(player_.get(), bytes.data(), std::ssize(bytes)) != 0) return false;
        if (xmp_start_player(player_.get(), rate(), 0) != 0) return false;
        xmp_set_player(player_.get(), XMP_PLAYER_INTERP, XMP_INTERP_SPLINE);
        return true;
    }

    int rate() const override { return 44100; }

    std::size_t read(std::span<Frame> frames) override {
        samples_.resize(2 * frames.size());
        const int size = static_cast<int>(std::span(samples_).size_bytes());
        if (xmp_play_buffer(player_.get(), samples_.data(), size, loops_ ? 0 : 1) != 0) return 0;
        for (std::size_t i = 0; i < frames.size(); ++i) {
            frames[i] = {samples_[2 * i] * per_16_bit_step, samples_[2 * i + 1] * per_16_bit_step};
        }
        return frames.size();
    }

private:
    std::unique_ptr<char, decltype(&xmp_free_context)> player_{xmp_create_context(), xmp_free_context};
    bool loops_;
    std::vector<std::int16_t> samples_;
};

}  // namespace

bool is_module(ByteView bytes) {
    return !bytes.empty() && xmp_test_module_from_memory(bytes.data(), std::ssize(bytes), nullptr) == 0;
}

std::unique_ptr<Stream> open_module(ByteView bytes, bool loops, const Place& place, Diagnostics& diagnostics) {
    auto module = std::make_unique<Module>(loops);
    if (module->load(bytes)) return module;
    diagnostics.warn(place, "the tracker module is damaged", "playing silence");
    return nullptr;
}

}  // namespace gehenna::audio
