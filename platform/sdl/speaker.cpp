#include "sdl/speaker.hpp"

#include <SDL.h>

namespace gehenna::sdl {
namespace {

constexpr Uint16 frames_per_callback = 512;  ///< 12 ms.

void fill_from_system(void* system, Uint8* stream, int bytes) {
    static_cast<sound::System*>(system)->mix({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
}

}  // namespace

Speaker::Speaker(sound::System& system, Diagnostics& diagnostics) : audio_(SDL_INIT_AUDIO) {
    const SDL_AudioSpec wanted{.freq = sound::default_sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = frames_per_callback,
                               .callback = fill_from_system,
                               .userdata = &system};
    if (audio_.started()) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (works()) {
        SDL_PauseAudioDevice(device_, 0);
    } else {
        diagnostics.warn({}, std::string("there is no audio device (") + SDL_GetError() + ")", "playing without sound");
    }
}

Speaker::~Speaker() {
    if (works()) SDL_CloseAudioDevice(device_);
}

}  // namespace gehenna::sdl
