#include "demo/encoder.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <bit>
#include <csignal>
#include <cstring>
#include <utility>

#include "core/text.hpp"

namespace gehenna::demo {
namespace {

/// Where ffmpeg finds the sound. Its standard input is the pictures.
constexpr int sound_descriptor = 3;

void close_descriptor(int& descriptor) {
    if (descriptor >= 0) ::close(std::exchange(descriptor, -1));
}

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
    if (format.size == launch::Size{320, 200}) add({"-aspect", "4:3"});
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

Pipe::Pipe() {
    if (pipe2(ends_.data(), O_CLOEXEC) != 0)
        throw Refusal({}, fmt::format("no pipe can be made: {}", std::strerror(errno)));
}

Pipe::~Pipe() {
    close();
    close_reading_end();
}

bool Pipe::write(std::span<const std::byte> bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(ends_[1], bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) return false;
        bytes = bytes.subspan(std::max<ssize_t>(written, 0));
    }
    return true;
}

void Pipe::close() {
    close_descriptor(ends_[1]);
}

void Pipe::close_reading_end() {
    close_descriptor(ends_[0]);
}

Encoder::Encoder(const std::filesystem::path& output, const VideoFormat& format)
    : output_(output),
      unfinished_(output.parent_path() /
                  fmt::format("{}.part-{}{}", output.stem().string(), getpid(), output.extension().string())) {
    if (!output.has_extension())
        throw Refusal({output.string()}, "its ending must say what kind of video to make", "try .mp4");
    // If ffmpeg gives up, writing to it should fail, not end this program.
    std::signal(SIGPIPE, SIG_IGN);

    std::vector<std::string> words = ffmpeg_words(unfinished_, format);
    std::vector<char*> argv;
    argv.reserve(words.size() + 1);
    for (std::string& word : words) argv.push_back(word.data());
    argv.push_back(nullptr);

    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, pictures.reading_end(), STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, sound.reading_end(), sound_descriptor);
    const int error = posix_spawnp(&process_, argv[0], &actions, nullptr, argv.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0)
        throw Refusal({}, fmt::format("ffmpeg cannot be started: {}", std::strerror(error)),
                      "install the package ffmpeg");
    pictures.close_reading_end();
    sound.close_reading_end();
}

Encoder::~Encoder() {
    pictures.close();
    sound.close();
    if (process_ != 0) wait();
    std::error_code error;
    std::filesystem::remove(unfinished_, error);
}

bool Encoder::wait() {
    int status = -1;
    while (waitpid(process_, &status, 0) < 0 && errno == EINTR) continue;
    process_ = 0;
    return status == 0;
}

void Encoder::finish() {
    if (!wait()) throw Refusal({output_.string()}, "ffmpeg could not make it");
    std::error_code error;
    std::filesystem::rename(unfinished_, output_, error);
    if (error) throw Refusal({output_.string()}, "it cannot be written: " + error.message());
}

}  // namespace gehenna::demo
