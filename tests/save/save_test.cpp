#include "save/save.hpp"

#include <doctest/doctest.h>

#include <functional>
#include <map>
#include <random>

#include "demo/replay.hpp"
#include "demo/setup.hpp"
#include "demo/trace.hpp"
#include "game/state.hpp"
#include "save/container.hpp"
#include "save/fields.hpp"
#include "save/old_record.hpp"
#include "support/content_for_tests.hpp"
#include "support/save_numbers.hpp"
#include "support/sync_cases.hpp"

namespace gehenna::save {
namespace {

using namespace demo;
using namespace game;

using doctest::Contains;

LoadedSave opened(ByteView save, const std::shared_ptr<const Content>& content) {
    Diagnostics diagnostics;
    return read_save(save, {"a.sav"}, content, diagnostics);
}

/// Plays on to the demo's end. At each tic for which `reloads` is true, the game is saved and loaded.
std::string rest_of_trace(Game& game, const test::LoadedDemo& demo, const std::function<bool()>& reloads = {}) {
    TraceWriter writer;
    std::string trace;
    while (!demo.is_over(game)) {
        if (reloads && reloads()) game = opened(write_save(game, {}), demo.content).game;
        demo.step(game);
        writer.record(game, trace);
    }
    return trace;
}

/// What a trace leaves out: the map's looks, and the results of the levels as far as version 1 recorded them.
Bytes untraced_state(const Game& game) {
    const sim::Level& level = game.state().level;
    FieldWriter writer;
    writer.write(level.sectors);
    writer.write(level.sides);
    for (const LevelResult& result : game.results()) {
        writer.write(LevelResult{result.map, result.secret_exit, result.tics, result.totals, result.scores});
    }
    return writer.out.take();
}

void check_same_end(Game& game, Game& never_saved, const test::LoadedDemo& demo,
                    const std::function<bool()>& reloads = {}) {
    const bool same_trace = rest_of_trace(game, demo, reloads) == rest_of_trace(never_saved, demo);
    const bool same_end = untraced_state(game) == untraced_state(never_saved);
    CHECK(same_trace);
    CHECK(same_end);
}

void check_reloading(const test::LoadedDemo& demo, std::mt19937& random) {
    Game reloaded = demo.played_to(0), never_saved = reloaded;
    check_same_end(reloaded, never_saved, demo, [&] { return random() % 400 == 0; });
    CHECK(reloaded.state().results == never_saved.state().results);
}

void check_samples(std::uint32_t version) {
    for (const auto& file :
         std::filesystem::directory_iterator(GEHENNA_FIXTURES "/saves/version-" + std::to_string(version))) {
        const std::string name = file.path().stem().string();
        CAPTURE(name);
        const test::LoadedDemo demo = test::load_demo(test::sync_case(name.substr(0, name.rfind('-'))));
        const Bytes bytes = system::read_file(file.path(), largest_save);
        const LoadedSave save = opened(bytes, demo.content);
        CHECK(version_of_save(bytes, {}) == version);
        CHECK(save.header.label.description == "Sample");
        CHECK(save.extras == SaveExtras{{"note", {1, 2, 3}}});
        REQUIRE(save.game.tic() == std::stoi(name.substr(name.rfind('-') + 1)));
        Game game = save.game, never_saved = demo.played_to(game.tic());
        check_same_end(game, never_saved, demo);
    }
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

TEST_CASE("saving and loading at random tics changes no trace") {
    std::mt19937 random(1);
    for (const test::SyncCase& row : test::sync_cases()) {
        CAPTURE(row.name);
        check_reloading(test::load_demo(row), random);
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

TEST_CASE("seeking back in a demo of any format loses nothing") {
    for (const char* name : {"tasdoom", "lxdoom", "prboom-2.3", "extended", "polyobjects", "scripts"}) {
        CAPTURE(name);
        const test::SyncCase row = test::sync_case(name);
        const test::LoadedDemo demo = test::load_demo(row);
        Diagnostics diagnostics;
        Game game = demo.played_to(0);
        demo::Seeker seeker(demo::read_demo(system::read_file(row.file(".lmp"), mebibyte), {}, diagnostics), game);
        for (const int tic : {row.tics, row.tics / 2}) {
            while (seeker.approach(game, tic, diagnostics)) continue;
        }
        Game straight = demo.played_to(row.tics / 2);
        check_same_end(game, straight, demo);
    }
}

TEST_CASE("the samples of version 1 open, and play on to the same end") {
    check_samples(1);
}

TEST_CASE("a save of version 1 in a Hexen-format map gains the specials, thing ids and polyobjects that it lacked") {
    const test::LoadedDemo demo = test::load_demo(test::sync_case("polyobjects"));
    const Bytes bytes = system::read_file(GEHENNA_FIXTURES "/saves-without-specials/polyobjects.sav", largest_save);
    REQUIRE(version_of_save(bytes, {}) == 1);
    Game game = opened(bytes, demo.content).game;
    const Game fresh = demo.played_to(0);
    const sim::Level& level = game.state().level;
    REQUIRE(level.polyobjects.all.size() == 4);
    CHECK(encode(level.polyobjects) == encode(fresh.state().level.polyobjects));
    CHECK(encode(level.lines) == encode(fresh.state().level.lines));
    CHECK(level.work.tids.size() == fresh.state().level.work.tids.size());

    for (int tic = 0; tic < 100; ++tic) demo.step(game);
    CHECK(opened(write_save(game, {}), demo.content).game.tic() == game.tic());
}

TEST_CASE("the samples of later versions open, and play on to the same end") {
    for (const auto& folder : std::filesystem::directory_iterator(GEHENNA_FIXTURES "/saves")) {
        const std::string name = folder.path().filename().string();
        if (name != "version-1") check_samples(std::stoi(name.substr(name.find('-') + 1)));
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
    std::string name;
    SUBCASE("MBF21") {
        name = "mbf21";
    }
    SUBCASE("thing ids and polyobjects") {
        name = "polyobjects";
    }
    const test::LoadedDemo demo = test::load_demo(test::sync_case(name));
    const Bytes save = write_save(demo.played_to(700), {});
    const Bytes header = unpack_save(save, SavePart::Header, {});
    const Bytes body = unpack_save(save, SavePart::Body, {});
    std::map<std::string, std::vector<test::SavedNumber>> numbers;
    test::NumberFinder(body, [&](const auto& number) { numbers[std::string(number.path)].push_back(number); }).find();
    std::mt19937 random(1);
    int refused = 0, played = 0;
    for (const auto& [path, spans] : numbers) {
        constexpr std::array<std::int64_t, 6> extremes{-1, 0, 3, 100, INT32_MIN, INT32_MAX};
        cbor::Writer writer;
        writer.integer(extremes[random() % extremes.size()]);
        const test::SavedNumber span = spans[random() % spans.size()];
        Bytes changed = writer.take();
        changed.insert(changed.begin(), body.begin(), body.begin() + span.start);
        changed.insert(changed.end(), body.begin() + span.end, body.end());
        try {
            Game game = opened(pack_save(header, changed), demo.content).game;
            Diagnostics diagnostics;
            scene::Scene scene;
            for (int tic = 700; tic < 720; ++tic) game.step(demo.tics[tic], diagnostics);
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

using Variant = std::variant<std::monostate, EarlierRecord, LaterRecord>;

struct EarlierOuter {
    int count = 0;
    std::vector<EarlierRecord> records;
    std::array<Variant, 2> variants;

    GEHENNA_FIELDS(count, records, variants)
};

struct LaterOuter {
    LaterRecord inner;
    std::vector<LaterRecord> renamed;
    std::array<Variant, 2> variants;

    GEHENNA_FIELDS(inner, renamed, variants)
};

TEST_CASE("a migration can rename, move and convert fields, and change the type in a variant") {
    OldRecord record(encode(EarlierOuter{3, {{10, 1}, {20, 2}}, {EarlierRecord{30, 4}}}));
    record.move("count", "inner.kept");
    record.move("absent", "inner.added");
    record.move("records", "renamed");
    record.each("renamed", [](OldRecord& item) {
        item.set("added", item.get<int>("gone") + item.index);
        item.convert<int>("kept", [](int old) { return -old; });
    });
    record.each("variants", [](OldRecord& item) { item.alternative *= 2; });

    const auto later = decode<LaterOuter>(record.encoded());
    CHECK((later.inner.kept == 3 && later.inner.added == 7));
    CHECK((later.renamed.at(1).added == 21 && later.renamed.at(1).kept == -2));
    CHECK(std::get<LaterRecord>(later.variants[0]).kept == 4);
    CHECK(later.variants[1].index() == 0);
}

}  // namespace
}  // namespace gehenna::save
