#include "sdl/audio_device.hpp"

#include <SDL.h>

#include <string>
#include <utility>

namespace gehenna::sdl {
namespace {

constexpr Uint16 frames_per_callback = 512;  ///< 12 ms.
constexpr Uint64 milliseconds_between_attempts = 2000;

void fill_from_system(void* system, Uint8* stream, int bytes) {
    static_cast<sound::System*>(system)->mix({reinterpret_cast<float*>(stream), bytes / sizeof(float)});
}

}  // namespace

AudioDevice::AudioDevice(sound::System& system, Diagnostics& diagnostics)
    : audio_(SDL_INIT_AUDIO), system_(system), diagnostics_(diagnostics) {
    open();
    if (is_open()) return;
    diagnostics.warn({}, std::string("there is no audio device (") + SDL_GetError() + ")", "playing without sound");
    devices_listed_ = SDL_GetNumAudioDevices(SDL_FALSE);
}

AudioDevice::~AudioDevice() {
    if (is_open()) SDL_CloseAudioDevice(device_);
}

void AudioDevice::reopen_if_lost() {
    if (is_open()) {
        if (SDL_GetAudioDeviceStatus(device_) != SDL_AUDIO_STOPPED) return;
        SDL_CloseAudioDevice(std::exchange(device_, 0));
        diagnostics_.warn({}, "the audio device was lost", "going on with the default one, as soon as there is one");
        lost_ = true;
    }
    if (SDL_GetTicks64() < next_attempt_) return;
    next_attempt_ = SDL_GetTicks64() + milliseconds_between_attempts;
    // A machine that never had sound is not asked again and again: ALSA prints a page for each failure.
    const int listed = SDL_GetNumAudioDevices(SDL_FALSE);
    if (std::exchange(devices_listed_, listed) < listed || lost_) open();
}

void AudioDevice::open() {
    const SDL_AudioSpec wanted{.freq = sound::default_sample_rate,
                               .format = AUDIO_F32SYS,
                               .channels = 2,
                               .samples = frames_per_callback,
                               .callback = fill_from_system,
                               .userdata = &system_};
    if (audio_.started()) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) SDL_PauseAudioDevice(device_, 0);
}

}  // namespace gehenna::sdl
