#include <doctest/doctest.h>

#include "../mod_folder.hpp"
#include "support/mentions.hpp"

// What ffmpeg writes for the tool, or reads back for the test. Wine has none.

namespace gehenna::test {
namespace {

TEST_CASE_FIXTURE(Blessed, "route marks a divergence") {
    const auto yellow_pixels = [&] {
        REQUIRE(run("route demos/run.lmp -o route.png -geometry 640x480").status == 0);
        const std::string pixels = shell("ffmpeg -loglevel error -i route.png -f rawvideo -pix_fmt rgb24 -").output;
        REQUIRE(pixels.size() == 640 * 480 * 3);
        return pixels.find("\xFF\xE4\x30") != std::string::npos;
    };
    CHECK(!yellow_pixels());
    MapSketch edited = corridor();
    edited.trigger(door_face, 117);
    save(edited);
    CHECK(yellow_pixels());
    REQUIRE(run("route demos/run.lmp -o route.svg").status == 0);
    CHECK(read("route.svg") == Mentions{">divergence</text>"});
}

TEST_CASE_FIXTURE(Blessed, "video has the frames and the sound that its length calls for") {
    REQUIRE(
        run("video demos/run.lmp -o 'a: $b.nut' -geometry 320x200 --fps 50 -skipsec 1 --length 1 -nomusic").status ==
        0);
    const std::string input = "ffmpeg -loglevel error -i 'file:a: $b.nut' ";
    CHECK(shell(input + "-f rawvideo -pix_fmt gray -").output.size() == 50 * 320 * 200);
    const std::string samples = shell(input + "-f s8 -ac 1 -").output;
    CHECK(samples.size() == doctest::Approx(44100).epsilon(0.05));
    CHECK(*std::max_element(samples.begin(), samples.end()) > 4);  // The door.

    folder.write("old.unknown", "kept");
    CHECK(run("video demos/run.lmp -o old.unknown -geometry 320x200").status == 2);
    CHECK(read("old.unknown") == "kept");
}

TEST_CASE_FIXTURE(Blessed, "video says when there is no ffmpeg") {
    CHECK(shell("PATH= '" GEHENNA_PROGRAM "' video demos/run.lmp -o a.mp4").output ==
          Mentions{"ffmpeg cannot be started"});
}

TEST_CASE_FIXTURE(Blessed, "video writes sound alone, GIFs and numbered pictures, and leaves nothing else") {
    const std::string video = "video demos/run.lmp -geometry 320x200 -nomusic --length 1 -o ";
    CHECK(run(video + "100%/a.wav").output == "100%/a.wav: 0:01.00 of sound\n");
    CHECK(shell("ffmpeg -loglevel error -i 100%/a.wav -f s8 -ac 1 -").output.size() == 44100);
    CHECK(run(video + "100%/a.gif").output == Mentions{"35 frames a second"});
    REQUIRE(run(video + "100%/%02d.png --fps 35").status == 0);
    CHECK(shell("ffmpeg -loglevel error -i 100%/a.gif -frames:v 1 -f rawvideo -pix_fmt rgb24 -").output ==
          shell("ffmpeg -loglevel error -i - -f rawvideo -pix_fmt rgb24 - < 100%/01.png").output);

    CHECK(run(video + "100%/b.png").output == Mentions{"can hold one frame, and there are 60"});
    CHECK(run(video + "100%/b.wav -nosound").output == Mentions{"can hold only sound"});
    CHECK(run(video + "100%/b.unknown").status == 2);
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path() / "100%"), {}) == 2 + 35);
}

}  // namespace
}  // namespace gehenna::test
