#include "demo/encoder.hpp"

#include <fmt/core.h>

#include <bit>
#include <system_error>

#include "core/text.hpp"

namespace gehenna::demotool {
namespace {

/// Where ffmpeg finds the sound. Its standard input is the pictures.
constexpr int sound_descriptor = 3;

std::vector<std::string> ffmpeg_words(const std::filesystem::path& file, const VideoFormat& format) {
    constexpr bool little_endian = std::endian::native == std::endian::little;
    const auto [width, height] = format.size;
    std::vector<std::string> words{"ffmpeg", "-loglevel", "error", "-nostdin", "-y"};
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    add({"-f", "rawvideo", "-pixel_format", little_endian ? "bgr0" : "0rgb", "-video_size",
         fmt::format("{}x{}", width, height), "-framerate", std::to_string(format.frames_per_second), "-i", "pipe:0"});
    if (format.sample_rate > 0) {
        add({"-f", little_endian ? "f32le" : "f32be", "-ar", std::to_string(format.sample_rate), "-ac", "2", "-i",
             fmt::format("pipe:{}", sound_descriptor)});
    }
    if (format.size == options::Size{320, 200}) add({"-aspect", "4:3"});
    const std::string kind = lower_case(file.extension().string());
    if (kind == ".mp4" || kind == ".mkv" || kind == ".mov" || kind == ".webm") {
        // What every player shows in the right colours. It needs even sizes.
        add({"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace",
             "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"});
    }
    // Without "file:", a name with a colon would be taken for a protocol.
    add({"file:" + file.string()});
    return words;
}

}  // namespace

Encoder::Encoder(const std::filesystem::path& output, const VideoFormat& format)
    : output_(output),
      unfinished_(output.parent_path() / fmt::format("{}.part-{}{}", output.stem().string(), system::process_id(),
                                                     output.extension().string())) {
    if (!output.has_extension())
        throw Refusal({output.string()}, "its ending must say what kind of video to make", "try .mp4");
    try {
        ffmpeg_.emplace(ffmpeg_words(unfinished_, format),
                        std::initializer_list<system::Process::Input>{{pictures, 0}, {sound, sound_descriptor}});
    } catch (const std::system_error& error) {
        throw Refusal({}, "ffmpeg cannot be started: " + error.code().message(), "install the package ffmpeg");
    }
}

Encoder::~Encoder() {
    ffmpeg_.reset();
    std::error_code error;
    std::filesystem::remove(unfinished_, error);
}

void Encoder::finish() {
    if (system::Interruption::is_pending() || !ffmpeg_->wait())
        throw Refusal({output_.string()}, "ffmpeg could not make it");
    std::error_code error;
    std::filesystem::rename(unfinished_, output_, error);
    if (error) throw Refusal({output_.string()}, "it cannot be written: " + error.message());
}

}  // namespace gehenna::demotool
