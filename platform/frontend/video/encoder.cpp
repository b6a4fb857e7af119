#include "frontend/video/encoder.hpp"

#include <fmt/core.h>

#include <bit>
#include <system_error>

#include "system/paths.hpp"

namespace gehenna::video {
namespace {

/// Where ffmpeg finds the sound. Its standard input is the pictures.
constexpr int sound_descriptor = 3;

/// Without "file:", a name with a colon would be taken for a protocol. Only the number's % may be left single.
std::string ffmpeg_name(const std::filesystem::path& file, Container container) {
    const bool is_pattern = container == Container::Images && is_numbered(file);
    const std::string path = file.string();
    const std::size_t number = path.find('%', path.size() - file.filename().string().size());
    std::string name = "file:";
    for (std::size_t i = 0; i < path.size(); ++i)
        name.append(is_pattern && path[i] == '%' && i != number ? 2 : 1, path[i]);
    return name;
}

std::vector<std::string> ffmpeg_words(const std::filesystem::path& file, const Format& format) {
    constexpr bool little_endian = std::endian::native == std::endian::little;
    const auto [width, height] = format.size;
    std::vector<std::string> words{"ffmpeg", "-loglevel", "error", "-nostdin", "-y"};
    const auto add = [&](std::initializer_list<std::string> more) { words.insert(words.end(), more); };
    if (format.has_pictures()) {
        add({"-f", "rawvideo", "-pixel_format", little_endian ? "bgr0" : "0rgb", "-video_size",
             fmt::format("{}x{}", width, height), "-framerate", std::to_string(format.frames_per_second), "-i",
             "pipe:0"});
    }
    if (format.has_sound()) {
        add({"-f", little_endian ? "f32le" : "f32be", "-ar", std::to_string(format.sample_rate), "-ac", "2", "-i",
             fmt::format("pipe:{}", sound_descriptor)});
    }
    if (format.has_pictures() && format.size == options::Size{320, 200}) add({"-aspect", "4:3"});
    if (system::has_extension(file, {".mp4", ".mkv", ".mov", ".webm"})) {
        // What every player shows in the right colours. It needs even sizes.
        add({"-vf", "pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709", "-pix_fmt", "yuv420p", "-colorspace",
             "bt709", "-color_primaries", "bt709", "-color_trc", "bt709"});
    }
    if (format.container == Container::Gif) {
        // A frame has at most 256 colours, so a palette of its own holds it exactly.
        add({"-vf",
             "format=rgb24,split[a][b];[a]palettegen=stats_mode=single:reserve_transparent=0[p];"
             "[b][p]paletteuse=new=1:dither=none"});
    }
    if (format.container == Container::Images && !is_numbered(file)) add({"-update", "1"});
    add({ffmpeg_name(file, format.container)});
    return words;
}

}  // namespace

Encoder::Encoder(const std::filesystem::path& output, const Format& format)
    : output_(output), unfinished_(output.parent_path()) {
    std::error_code error;
    std::filesystem::create_directories(unfinished_.path(), error);
    if (error) throw Refusal({output.string()}, "cannot write it: " + error.message());
    try {
        ffmpeg_.emplace(ffmpeg_words(unfinished_.path() / output.filename(), format),
                        std::initializer_list<system::Process::Input>{{pictures, 0}, {sound, sound_descriptor}});
    } catch (const std::system_error& failure) {
        throw Refusal({}, "ffmpeg cannot be started: " + failure.code().message(), "install the package ffmpeg");
    }
}

void Encoder::finish() {
    if (system::Interruption::is_pending() || !ffmpeg_->wait())
        throw Refusal({output_.string()}, "ffmpeg could not make it");
    for (const std::filesystem::path& made : system::entries_of(unfinished_.path())) {
        const std::filesystem::path place = output_.parent_path() / made.filename();
        std::error_code error;
        std::filesystem::rename(made, place, error);
        if (error) throw Refusal({place.string()}, "cannot write it: " + error.message());
    }
}

}  // namespace gehenna::video
