#include "play.hpp"
#include "support/mentions.hpp"
#include "things.hpp"

namespace gehenna::test {
namespace {

/// The barrel's second frame drops a clip, takes no time, and leads back to itself past a jump that is never taken.
Plan with_looping_barrel(Compatibility level) {
    return hall()
        .with(thing::barrel, {200, 0})
        .under(level)
        .patched(
            "Frame 807\nDuration = 0\nNext frame = 1100\nUnknown 1 = 64\n\nFrame 1100\nDuration = 0\nNext frame = 807\n"
            "[CODEPTR]\nFRAME 807 = Spawn\nFRAME 1100 = RandomJump");
}

}  // namespace

TEST_CASE("from Boom on, a loop of frames that take no time runs once, and the thing stops") {
    Play play(with_looping_barrel(Compatibility::Mbf));
    play.run(70);
    CHECK(play.count(thing::clip) == 1);
    CHECK(play.the(thing::barrel).tics == -1);
    CHECK(mentions(play.diagnostics, "frame 807 is in a loop that takes no time"));
}

TEST_CASE("under Doom's rules, a loop of frames that never ends costs one tic, for a thing or a weapon") {
    Play play(with_looping_barrel(Compatibility::Doom19).patched("FRAME 10 = WeaponJump\nFrame 10\nDuration = 0"));
    play.run(70);
    CHECK(play.the(thing::barrel).tics == -1);
    CHECK(play.player().layers[sim::Layer::Weapon].tics == -1);
}

TEST_CASE("a flash counts on by frame numbers, however far apart a patch put them") {
    Play play(
        hall().patched("Frame 2000000001\nDuration = 9\n\nFrame 5000\nDuration = 1\n\n"
                       "Frame 2000000000\nDuration = 9\n\nWeapon 3\nFiring frame = 2000000000"));
    play.wield(thing::chaingun).shoot();
    const auto flash = [&] {
        return play.level().defs().states.number_of(play.player().layers[sim::Layer::Flash].state);
    };
    CHECK(flash() == 2'000'000'000);
    play.run(4);
    CHECK(flash() == 2'000'000'001);
}

TEST_CASE("music changers work at every level, and 14100 brings the map's song back") {
    for (const Compatibility level : {Compatibility::Doom19, Compatibility::Mbf21}) {
        Plan plan = two_rooms({}).with(14100, {-100, 0}).with(14164, {300, 0}).under(level);
        plan.more_lumps.text("D_OTHER", "?").text("MUSINFO", "MAP01 64 D_OTHER");
        Play play(plan);
        const auto song_at = [&](Spot spot) {
            scene::Scene scene;
            play.move_to(spot).run(35).game.describe(scene);
            return scene.music;
        };
        CHECK(play.all(ThingType::MusicChanger).size() == 2);
        CHECK(song_at({200, 0}) == Name("D_OTHER"));
        CHECK(song_at({0, 0}) == Name("D_RUNNIN"));
    }
}

}  // namespace gehenna::test
