#include <doctest/doctest.h>
#include <spng.h>

#include <numeric>

#include "process.hpp"
#include "support/scratch.hpp"
#include "support/sync_cases.hpp"

// tests/fixtures/frames/CASE/TIC.png is what Chocolate Doom drew after that tic of a demo in tests/fixtures/demos.

namespace gehenna::test {
namespace {

constexpr int frame_width = 320, frame_height = 200;

std::vector<std::uint32_t> read_frame(const std::filesystem::path& path) {
    const Bytes file = system::read_file(path, mebibyte);
    const std::unique_ptr<spng_ctx, void (*)(spng_ctx*)> png(spng_ctx_new(0), spng_ctx_free);
    std::vector<std::uint32_t> pixels(frame_width * frame_height);
    REQUIRE(spng_set_png_buffer(png.get(), file.data(), file.size()) == 0);
    REQUIRE(spng_decode_image(png.get(), pixels.data(), pixels.size() * sizeof(pixels[0]), SPNG_FMT_RGBA8, 0) == 0);
    return pixels;
}

/// The share of pixels whose exact colour the reference has within one pixel. The message line is left out, and so is
/// the face, which glances about at random.
double likeness(const std::vector<std::uint32_t>& frame, const std::vector<std::uint32_t>& reference) {
    constexpr int message_rows = 9, face_top = 168, face_left = 143, face_right = 179;
    int matched = 0, compared = 0;
    for (int y = message_rows; y < frame_height; ++y) {
        for (int x = 0; x < frame_width; ++x) {
            if (y >= face_top && x >= face_left && x < face_right) continue;
            bool found = false;
            for (int row = y - 1; row <= std::min(y + 1, frame_height - 1); ++row) {
                for (int column = std::max(x - 1, 0); column <= std::min(x + 1, frame_width - 1); ++column) {
                    found |= reference[row * frame_width + column] == frame[y * frame_width + x];
                }
            }
            matched += found ? 1 : 0;
            ++compared;
        }
    }
    return static_cast<double>(matched) / compared;
}

std::vector<std::string> playing(const SyncCase& row) {
    std::vector<std::string> words{GEHENNA_PROGRAM, "-iwad", iwad_path(row.iwad).string(), "-timedemo",
                                   row.file(".lmp")};
    if (row.has(".wad")) words.insert(words.end(), {"-file", row.file(".wad")});
    if (row.has(".deh")) words.insert(words.end(), {"-deh", row.file(".deh")});
    if (!row.complevel.empty()) words.insert(words.end(), {"-complevel", row.complevel});
    return words;
}

}  // namespace

TEST_CASE("the classic picture is Chocolate Doom's") {
    constexpr double least_for_a_frame = 0.90, least_mean = 0.96;
    for (const auto& folder : std::filesystem::directory_iterator(GEHENNA_FIXTURES "/frames")) {
        if (!folder.is_directory()) continue;
        std::string tics;
        for (const auto& frame : std::filesystem::directory_iterator(folder)) {
            tics += (tics.empty() ? "" : ",") + frame.path().stem().string();
        }
        const Scratch shots;
        std::vector<std::string> words = playing(sync_case(folder.path().filename().string()));
        words.insert(words.end(), {"-headless", "-nosound", "-geometry", "320x200", "-shots", tics, "-shotdir", "."});
        REQUIRE(Process(words, shots.path()).wait() == 0);

        std::vector<double> scores;
        for (const auto& frame : std::filesystem::directory_iterator(folder)) {
            CAPTURE(frame.path());
            scores.push_back(likeness(read_frame(shots.path() / frame.path().filename()), read_frame(frame)));
            CHECK(scores.back() >= least_for_a_frame);
        }
        CAPTURE(folder.path());
        CHECK(std::accumulate(scores.begin(), scores.end(), 0.0) / scores.size() >= least_mean);
    }
}

}  // namespace gehenna::test
