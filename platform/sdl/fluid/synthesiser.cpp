#include "fluid/synthesiser.hpp"

#include <fluidsynth.h>

#include <array>
#include <cstdio>

#include "fluid/soundfonts.hpp"
#include "system/shared_library.hpp"

namespace gehenna::fluid {
namespace {

/// FluidSynth's functions. It is never closed, as GLib cannot be.
struct FluidLibrary {
    system::SharedLibrary library{"fluidsynth", 3};
    bool is_whole = true;

    void* find(const char* name) {
        void* function = is_whole ? library.find(name) : nullptr;
        is_whole = function != nullptr;
        return function;
    }

#define GEHENNA_IMPORT(name) decltype(&::name) name = reinterpret_cast<decltype(&::name)>(find(#name))
    GEHENNA_IMPORT(delete_fluid_settings);
    GEHENNA_IMPORT(delete_fluid_synth);
    GEHENNA_IMPORT(fluid_audio_driver_register);
    GEHENNA_IMPORT(fluid_set_log_function);
    GEHENNA_IMPORT(fluid_settings_setint);
    GEHENNA_IMPORT(fluid_settings_setnum);
    GEHENNA_IMPORT(fluid_sfloader_set_callbacks);
    GEHENNA_IMPORT(fluid_synth_add_sfloader);
    GEHENNA_IMPORT(fluid_synth_bank_select);
    GEHENNA_IMPORT(fluid_synth_cc);
    GEHENNA_IMPORT(fluid_synth_channel_pressure);
    GEHENNA_IMPORT(fluid_synth_get_program);
    GEHENNA_IMPORT(fluid_synth_key_pressure);
    GEHENNA_IMPORT(fluid_synth_noteoff);
    GEHENNA_IMPORT(fluid_synth_noteon);
    GEHENNA_IMPORT(fluid_synth_pitch_bend);
    GEHENNA_IMPORT(fluid_synth_program_change);
    GEHENNA_IMPORT(fluid_synth_set_channel_type);
    GEHENNA_IMPORT(fluid_synth_sfload);
    GEHENNA_IMPORT(fluid_synth_system_reset);
    GEHENNA_IMPORT(fluid_synth_write_float);
    GEHENNA_IMPORT(new_fluid_defsfloader);
    GEHENNA_IMPORT(new_fluid_settings);
    GEHENNA_IMPORT(new_fluid_synth);
#undef GEHENNA_IMPORT

    FluidLibrary() {
        if (!is_whole) return;
        for (int level = 0; level < LAST_LOG_LEVEL; ++level) fluid_set_log_function(level, nullptr, nullptr);
        // Left alone, it would probe every audio device on the machine.
        std::array<const char*, 1> no_drivers{};
        fluid_audio_driver_register(no_drivers.data());
    }
};

const FluidLibrary& library() {
    static const FluidLibrary opened;
    return opened;
}

/// A soundfont's file, whose reads fail once it is no longer wanted: FluidSynth has no other way to stop a load.
struct SoundfontFile {
    std::FILE* file;
    const std::atomic<bool>* abandoned;

    struct Request {
        const std::filesystem::path* path;
        const std::atomic<bool>* abandoned;
    };
    /// FluidSynth passes nothing to `open` but a name.
    static inline thread_local Request request;

    static SoundfontFile& of(void* self) { return *static_cast<SoundfontFile*>(self); }
    static void* open(const char* /*name*/) {
        std::FILE* file = std::fopen(request.path->string().c_str(), "rb");
        return file != nullptr ? new SoundfontFile{file, request.abandoned} : nullptr;
    }
    static int read(void* into, fluid_long_long_t count, void* self) {
        constexpr fluid_long_long_t piece = 1 << 20;
        for (fluid_long_long_t done = 0; done < count; done += piece) {
            const auto size = static_cast<std::size_t>(std::min(piece, count - done));
            if (*of(self).abandoned || std::fread(static_cast<char*>(into) + done, size, 1, of(self).file) != 1) {
                return FLUID_FAILED;
            }
        }
        return FLUID_OK;
    }
    static int seek(void* self, fluid_long_long_t offset, int whence) {
        return std::fseek(of(self).file, offset, whence) == 0 ? FLUID_OK : FLUID_FAILED;
    }
    static fluid_long_long_t tell(void* self) { return std::ftell(of(self).file); }
    static int close(void* self) {
        std::fclose(of(self).file);
        delete &of(self);
        return FLUID_OK;
    }
};

class FluidSynthesiser final : public audio::Synthesiser {
public:
    explicit FluidSynthesiser(int rate) : rate_(std::clamp(rate, 22050, 96000)) {
        constexpr double gain = 0.85;
        if (!settings_) return;
        library().fluid_settings_setnum(settings_.get(), "synth.sample-rate", rate_);
        library().fluid_settings_setnum(settings_.get(), "synth.gain", gain);
        library().fluid_settings_setint(settings_.get(), "synth.threadsafe-api", 0);
        library().fluid_settings_setint(settings_.get(), "synth.lock-memory", 0);
        synth_.reset(library().new_fluid_synth(settings_.get()));
    }

    bool load(const std::filesystem::path& soundfont, const std::atomic<bool>& abandoned) {
        fluid_sfloader_t* loader = synth_ ? library().new_fluid_defsfloader(settings_.get()) : nullptr;
        if (loader == nullptr) return false;
        library().fluid_sfloader_set_callbacks(loader, SoundfontFile::open, SoundfontFile::read, SoundfontFile::seek,
                                               SoundfontFile::tell, SoundfontFile::close);
        library().fluid_synth_add_sfloader(synth_.get(), loader);
        SoundfontFile::request = {&soundfont, &abandoned};
        // Under a name that is no file's, so that the built-in loader cannot start over where ours gave up.
        const std::string name = (soundfont / "in-use").string();
        return library().fluid_synth_sfload(synth_.get(), name.c_str(), 1) != FLUID_FAILED;
    }

    int rate() const override { return rate_; }
    void reset() override { library().fluid_synth_system_reset(synth_.get()); }

    void send(audio::Message message) override {
        using enum audio::Message::Kind;
        const auto [kind, channel, first, second] = message;
        fluid_synth_t* synth = synth_.get();
        switch (kind) {
        case NoteOff: library().fluid_synth_noteoff(synth, channel, first); break;
        case NoteOn: library().fluid_synth_noteon(synth, channel, first, second); break;
        case KeyPressure: library().fluid_synth_key_pressure(synth, channel, first, second); break;
        case Control: library().fluid_synth_cc(synth, channel, first, second); break;
        case Program: library().fluid_synth_program_change(synth, channel, first); break;
        case ChannelPressure: library().fluid_synth_channel_pressure(synth, channel, first); break;
        case Bend: library().fluid_synth_pitch_bend(synth, channel, message.bend()); break;
        case Percussion: set_drums(channel, first != 0); break;
        default: break;
        }
    }

    void render(std::span<audio::Frame> frames) override {
        static_assert(sizeof(audio::Frame) == 2 * sizeof(float));
        library().fluid_synth_write_float(synth_.get(), static_cast<int>(frames.size()), frames.data(), 0, 2,
                                          frames.data(), 1, 2);
    }

private:
    void set_drums(int channel, bool plays_drums) {
        constexpr int drum_bank = 128;
        fluid_synth_t* synth = synth_.get();
        int soundfont = 0, bank = 0, program = 0;
        library().fluid_synth_get_program(synth, channel, &soundfont, &bank, &program);
        library().fluid_synth_set_channel_type(synth, channel, plays_drums ? CHANNEL_TYPE_DRUM : CHANNEL_TYPE_MELODIC);
        library().fluid_synth_bank_select(synth, channel, plays_drums ? drum_bank : 0);
        library().fluid_synth_program_change(synth, channel, program);
    }

    int rate_;
    std::unique_ptr<fluid_settings_t, void (*)(fluid_settings_t*)> settings_{library().new_fluid_settings(),
                                                                             library().delete_fluid_settings};
    std::unique_ptr<fluid_synth_t, void (*)(fluid_synth_t*)> synth_{nullptr, library().delete_fluid_synth};
};

}  // namespace

std::unique_ptr<audio::Synthesiser> load_synthesiser(const std::filesystem::path& soundfont, int rate,
                                                     const std::atomic<bool>& abandoned, Diagnostics& diagnostics) {
    constexpr const char* fall_back = "playing music on the OPL synthesiser";
    std::vector<std::filesystem::path> candidates = find_soundfonts();
    if (!soundfont.empty()) candidates.insert(candidates.begin(), soundfont);
    if (!candidates.empty() && !library().is_whole) {
        diagnostics.warn({}, "FluidSynth (libfluidsynth.so.3) is not installed", fall_back);
        return nullptr;
    }
    for (const std::filesystem::path& candidate : candidates) {
        std::error_code error;
        auto synthesiser = std::make_unique<FluidSynthesiser>(rate);
        const bool loaded =
            std::filesystem::is_regular_file(candidate, error) && synthesiser->load(candidate, abandoned);
        if (abandoned) return nullptr;
        if (loaded) return synthesiser;
        diagnostics.warn({.file = candidate.string()},
                         std::filesystem::exists(candidate, error) ? "this is not a soundfont that can be read"
                                                                   : "there is no such soundfont",
                         "looking for another");
    }
    diagnostics.warn({}, "no soundfont was found", fall_back);
    return nullptr;
}

}  // namespace gehenna::fluid
