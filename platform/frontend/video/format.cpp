#include "frontend/video/format.hpp"

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>

#include "core/splitting.hpp"
#include "system/paths.hpp"

namespace gehenna::video {
namespace {

constexpr std::pair<Container, std::string_view> extensions[] = {
    {Container::Sound, ".aac .ac3 .aif .aiff .au .caf .flac .m4a .mka .mp2 .mp3 .oga .opus .w64 .wav .wv"},
    {Container::Gif, ".gif"},
    {Container::Animation, ".apng .h264 .hevc .ivf .webp .y4m"},
    {Container::Images, ".bmp .jpeg .jpg .pam .pcx .png .ppm .qoi .tga .tif .tiff"},
};

}  // namespace

Container container_of(const std::filesystem::path& file) {
    if (!file.has_extension())
        throw Refusal({file.string()}, "its extension must say what kind of video to make", "try .mp4");
    const std::string extension = system::extension_of(file);
    for (const auto& [container, list] : extensions) {
        const std::vector<std::string_view> known = split(list, " ");
        if (std::find(known.begin(), known.end(), extension) != known.end()) return container;
    }
    return Container::Movie;
}

bool is_numbered(const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    const std::size_t mark = name.find('%');
    if (mark == std::string::npos) return false;
    const std::size_t end = name.find_first_not_of("0123456789", mark + 1);
    return end != std::string::npos && name[end] == 'd';
}

}  // namespace gehenna::video
