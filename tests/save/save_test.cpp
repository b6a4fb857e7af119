#include "save/save.hpp"

#include <doctest/doctest.h>

#include <map>
#include <random>

#include "demo/setup.hpp"
#include "demo/trace.hpp"
#include "game/state.hpp"
#include "save/container.hpp"
#include "save/fields.hpp"
#include "support/content_for_tests.hpp"
#include "support/generated_demos.hpp"

namespace gehenna::save {
namespace {

using namespace demo;
using namespace game;

using doctest::Contains;

LoadedSave opened(ByteView save, const std::shared_ptr<const Content>& content) {
    Diagnostics diagnostics;
    return read_save(save, {"a.sav"}, content, diagnostics);
}

Game played_to(const test::Replay& replay, int tic) {
    Diagnostics diagnostics;
    Game game(replay.content, replay.setup, diagnostics);
    while (game.tic() < tic) game.step(replay.tics[game.tic()], diagnostics);
    return game;
}

/// Plays on to the demo's end. At each tic for which `reloads` is true, the game is saved and loaded.
std::string rest_of_trace(Game game, const test::Replay& replay, auto reloads) {
    Diagnostics diagnostics;
    TraceWriter writer;
    std::string trace;
    while (game.tic() < std::ssize(replay.tics)) {
        if (reloads()) game = opened(write_save(game, {}), replay.content).game;
        game.step(replay.tics[game.tic()], diagnostics);
        writer.record(game, trace);
    }
    return trace;
}

std::string rest_of_trace(const Game& game, const test::Replay& replay) {
    return rest_of_trace(game, replay, [] { return false; });
}

void check_reloading(const test::Replay& replay, std::mt19937& random) {
    const Game start = played_to(replay, 0);
    const bool same = rest_of_trace(start, replay, [&] { return random() % 200 == 0; }) == rest_of_trace(start, replay);
    CHECK(same);
}

test::WadSketch saved_room(int width = 256) {
    test::MapSketch sketch;
    sketch.room({0, 0}, {width, 256});
    sketch.player({64, 64});
    return test::WadSketch().map(sketch);
}

Bytes save_of(const std::shared_ptr<const Content>& content, const SaveLabel& label = {},
              const SaveExtras& extras = {}) {
    Diagnostics diagnostics;
    return write_save(Game(content, {.skill = Skill::Hard, .map = "MAP01"}, diagnostics), label, extras);
}

/// Where the numbers of a save's body are, by the path of their field.
struct NumberFinder {
    struct Span {
        std::size_t start, end;
    };

    ByteReader in;
    std::map<std::string, std::vector<Span>> found;

    std::string_view value(const std::string& path) {
        const std::size_t start = in.position();
        const std::uint8_t first = in.u8();
        std::size_t count = first % 32;
        if (count >= 24) {
            for (const std::uint8_t digit : in.take(1 << (std::exchange(count, 0) - 24))) count = count << 8 | digit;
        }
        switch (static_cast<cbor::Kind>(first / 32)) {
        case cbor::Kind::Bytes:
        case cbor::Kind::Text: return as_text(in.take(count));
        case cbor::Kind::List:
            while (count-- > 0) value(path);
            break;
        case cbor::Kind::Record:
            while (count-- > 0) value(path + '.' + std::string(value({})));
            break;
        default: found[path].push_back({start, in.position()});
        }
        return {};
    }
};

TEST_CASE("saving and loading at random tics changes no trace") {
    std::mt19937 random(1);
    for (const test::GeneratedDemo& demo : test::generated_demos) {
        CAPTURE(demo.name);
        check_reloading(test::load_replay(demo), random);
    }
    for (const test::Iwad iwad : {test::Iwad::Freedoom1, test::Iwad::Freedoom2}) {
        const auto content = test::content_of(iwad);
        for (const Name lump : {"DEMO1", "DEMO2"}) {
            Diagnostics diagnostics;
            const Demo demo = read_demo(content->archive.bytes(content->archive.find(lump)), {}, diagnostics);
            check_reloading({content, demo_setup(demo, *content, {}, diagnostics).setup, demo.tics}, random);
        }
    }
}

TEST_CASE("the saves of version 1 open and play on") {
    for (const test::GeneratedDemo& demo : test::generated_demos) {
        if (demo.name != "doom-1.9" && demo.name != "mbf21") continue;
        const test::Replay replay = test::load_replay(demo);
        const std::string path = GEHENNA_FIXTURES "/saves/version-1-" + std::string(demo.name) + ".sav";
        const LoadedSave save = opened(system::read_file(path, largest_save), replay.content);
        CHECK(save.header.label.description == "Sample");
        CHECK(save.extras == SaveExtras{{"note", {1, 2, 3}}});
        REQUIRE(save.game.tic() == 1500);
        const bool same = rest_of_trace(save.game, replay) == rest_of_trace(played_to(replay, 1500), replay);
        CHECK(same);
    }
}

TEST_CASE("a header can be read alone, and extras come back") {
    const auto content = test::content_of(test::Iwad::Tiny, saved_room());
    const SaveExtras extras{{"marks", {1, 2}}};
    Bytes save = save_of(content, {"Before the door", 1'700'000'000, {2, 1, {7, 8}}}, extras);
    CHECK(opened(save, content).extras == extras);
    save.pop_back();
    const SaveHeader header = read_save_header(save, {});
    CHECK((header.label.description == "Before the door" && header.label.saved_at == 1'700'000'000));
    CHECK(header.label.thumbnail.pixels == Bytes{7, 8});
    CHECK((header.map == Name("MAP01") && header.setup.skill == Skill::Hard));
    CHECK(header.files.at(1).name == "test.wad");
}

TEST_CASE("a save says which file is missing or changed") {
    const Bytes save = save_of(test::content_of(test::Iwad::Tiny, saved_room()));
    const auto with = [&](const test::WadSketch& pwad) {
        return opened(save, test::content_of(test::Iwad::Tiny, pwad));
    };
    CHECK_THROWS_WITH(with({}), Contains("test.wad is not loaded"));
    CHECK_THROWS_WITH(with(saved_room(300)), Contains("test.wad has changed"));
    CHECK_THROWS_WITH(with(saved_room().text("DEHACKED", "Thing 1\nHit points = 5\n")),
                      Contains("test.wad has changed"));

    Diagnostics diagnostics;
    read_save(save, {}, test::content_of(test::Iwad::Tiny, saved_room().text("README", "Hello")), diagnostics);
    CHECK(test::report(diagnostics).find("test.wad has changed; going on") != std::string::npos);
}

TEST_CASE("a save with any byte changed, or cut anywhere, is refused") {
    const auto content = test::content_of(test::Iwad::Tiny, saved_room());
    const Bytes save = save_of(content);
    for (std::size_t i = 0; i < save.size(); ++i) {
        Bytes changed = save;
        changed[i] ^= 1 << i % 8;
        CHECK_THROWS_WITH_AS(opened(changed, content), Contains("a.sav: "), Refusal);
        CHECK_THROWS_AS(opened(ByteView(save).first(i), content), Refusal);
    }
    Bytes later = save;
    later[8] = 99;
    CHECK_THROWS_WITH(opened(later, content), Contains("version 99"));
}

TEST_CASE("a state that play could not follow is refused, though its checksum is right") {
    const auto content = test::content_of(test::Iwad::Tiny, saved_room());
    const auto after = [&](void (*edit)(sim::Level&, sim::Actor&)) {
        State state = opened(save_of(content), content).game.state();
        edit(state.level, state.level.actors[sim::ActorId{0}]);
        opened(write_save(Game(std::move(state)), {}), content);
    };
    using sim::Actor, sim::Level;
    CHECK_THROWS_WITH(after([](Level&, Actor& actor) { actor.state = StateId{99999}; }),
                      Contains("level.actors.state"));
    CHECK_THROWS_WITH(after([](Level&, Actor& actor) { actor.team = sim::Team::Count; }),
                      Contains("level.actors.team"));
    CHECK_THROWS_WITH(after([](Level&, Actor& actor) { actor.next_in_cell = actor.id; }), Contains("cells"));
    CHECK_THROWS_WITH(after([](Level& level, Actor& actor) { level.actors.vacant = {actor.id}; }), Contains("damaged"));
    CHECK_THROWS_WITH(after([](Level& level, Actor&) { level.sides.resize(1); }), Contains("sides"));
    CHECK_THROWS_WITH(after([](Level& level, Actor&) { level.turns.emplace_back(); }), Contains("turns"));
    CHECK_THROWS_WITH(
        after([](Level& level, Actor& actor) { level.sector_play[actor.sector].next_step = actor.sector; }),
        Contains("next_step"));
}

TEST_CASE("whatever any number in a save is changed to, it is refused or plays on safely") {
    const test::Replay replay = test::load_replay(std::end(test::generated_demos)[-1]);
    const Bytes save = write_save(played_to(replay, 700), {});
    const Bytes header = unpack_save(save, SavePart::Header, {});
    const Bytes body = unpack_save(save, SavePart::Body, {});
    NumberFinder numbers{ByteReader(body)};
    numbers.value({});
    std::mt19937 random(1);
    int refused = 0, played = 0;
    for (const auto& [path, spans] : numbers.found) {
        constexpr std::array<std::int64_t, 6> extremes{-1, 0, 3, 100, INT32_MIN, INT32_MAX};
        cbor::Writer writer;
        writer.integer(extremes[random() % extremes.size()]);
        const NumberFinder::Span span = spans[random() % spans.size()];
        Bytes changed = writer.take();
        changed.insert(changed.begin(), body.begin(), body.begin() + span.start);
        changed.insert(changed.end(), body.begin() + span.end, body.end());
        try {
            Game game = opened(pack_save(header, changed), replay.content).game;
            Diagnostics diagnostics;
            scene::Scene scene;
            for (int tic = 700; tic < 720; ++tic) game.step(replay.tics[tic], diagnostics);
            game.describe(scene);
            ++played;
        } catch (const Refusal&) {
            ++refused;
        }
    }
    CHECK(refused > 50);
    CHECK(played > 50);
}

struct EarlierRecord {
    int gone = 0, kept = 0;
    std::array<int, 1> list{};

    GEHENNA_FIELDS(list, gone, kept)
};

struct LaterRecord {
    std::int64_t kept = 0;
    int added = 7;
    std::array<int, 2> list{};

    GEHENNA_FIELDS(kept, added, list)
};

TEST_CASE("fields may be added, removed, widened and reordered") {
    FieldWriter writer;
    writer.write(EarlierRecord{1, -300, {5}});
    const Bytes bytes = writer.out.take();
    LaterRecord later;
    FieldReader{cbor::Reader(bytes)}.read(later);
    CHECK((later.kept == -300 && later.added == 7 && later.list == std::array{5, 0}));
}

}  // namespace
}  // namespace gehenna::save
