// Each way in which play saves time, beside the plain way to the same answer.

#include <doctest/doctest.h>

#include <functional>
#include <random>

#include "demo/trace.hpp"
#include "game/state.hpp"
#include "save/fields.hpp"
#include "sim/actors/actors.hpp"
#include "sim/actors/turn.hpp"
#include "sim/monsters/noise.hpp"
#include "sim/physics/blockmap.hpp"
#include "sim/physics/contact_search.hpp"
#include "sim/physics/sides.hpp"
#include "sim/physics/sight.hpp"
#include "sim/play.hpp"
#include "support/sync_cases.hpp"

namespace gehenna::sim {
namespace {

/// Calls `check` with copies of the level from all through some demos.
void for_moments_of_play(const std::function<void(Level& level)>& check) {
    constexpr int tics_between = 250;
    for (const char* name : {"doom-1.9", "e3m2", "boom", "mbf", "mbf21"}) {
        CAPTURE(name);
        const test::LoadedDemo demo = test::load_demo(test::sync_case(name));
        for (game::Game game = demo.played_to(1); !demo.is_over(game); demo.step(game)) {
            if (game.tic() % tics_between != 0) continue;
            Level level = game.state().level;
            check(level);
        }
    }
}

TEST_CASE("the locator agrees with a walk from the root, also a hair from each vertex") {
    auto loaded = test::load(test::Iwad::Freedoom2, test::WadSketch{});
    std::mt19937 random(7);
    for (const char* name : {"MAP01", "MAP12", "MAP28"}) {
        const map::Map map = loaded.map(name);
        const Locator locator(map);
        int disagreements = 0;
        for (const map::Seg& seg : map.bsp.segs) {
            for (const int bits : {0, 2, 16, 24, 31}) {
                const auto offset = [&] {
                    return Fixed::wrap(random() % (1U << bits)) - Fixed::wrap((1U << bits) / 2);
                };
                const Vec2 point = seg.from + Vec2{offset(), offset()};
                disagreements += locator.subsector_at(point) == map.bsp.subsector_at(point) ? 0 : 1;
            }
        }
        CHECK(disagreements == 0);
    }
}

TEST_CASE("an actor that only counts down ends its tic as a full turn would leave it") {
    int compared = 0;
    for_moments_of_play([&](Level& level) {
        const IdleRules rules = idle_rules(level);
        for_each_actor(level, [&](Actor& actor) {
            Actor quick = actor;
            if (!only_counts_down(quick, rules)) return;
            const std::size_t draws = level.report.draws.size();
            take_turn(level, actor);
            CHECK((save::encode(actor) == save::encode(quick) && level.report.draws.size() == draws));
            ++compared;
        });
    });
    CHECK(compared > 1000);
}

TEST_CASE("noise reaches the sectors, and leaves the opening, that measuring every line would") {
    for_moments_of_play([](Level& level) {
        Table<SectorId, int> sound_blocks;
        sound_blocks.items.assign(level.sectors.size(), 2);
        const std::function<void(SectorId, int)> flood = [&](SectorId sector, int blocks) {
            if (blocks >= sound_blocks[sector]) return;
            sound_blocks[sector] = blocks;
            for (const LineId id : level.map().sectors[sector].lines) {
                const map::Line& line = level.line(id);
                if (!line.flags.has(map::LineFlag::TwoSided) || measure_opening(level, line).range.raw <= 0) continue;
                flood(line.front == sector ? line.back : line.front,
                      blocks + (line.flags.has(map::LineFlag::BlocksSound) ? 1 : 0));
            }
        };
        const Actor& body = level.actors[level.players()[0].body];
        const Opening before = level.carried.opening;
        flood(body.sector, 0);
        const Opening expected = std::exchange(level.carried.opening, before);

        for (SectorPlay& sector : level.sector_play) sector.heard = ActorId::None;
        make_noise(level, body, body);
        CHECK(save::encode(level.carried.opening) == save::encode(expected));
        for (const SectorId sector : level.sectors.ids())
            CHECK((level.sector_play[sector].heard == body.id) == (sound_blocks[sector] < 2));
    });
}

TEST_CASE("empty areas and packed bounds leave out no line that passes through a box") {
    std::mt19937 random(1);
    int empty = 0, with_lines = 0;
    for_moments_of_play([&](Level& level) {
        for_each_actor(level, [&](const Actor& actor) {
            const auto stray = [&] { return Fixed::wrap(random() % (256_units).raw) - 128_units; };
            const Box box = Box::around(actor.position + Vec2{stray(), stray()}, Fixed::from_int(random() % 40));
            std::vector<LineId> quick, plain;
            new_stamp(level);
            all_lines_through(level, box,
                              [&](LineId id, const map::Line& /*line*/) { return quick.push_back(id), true; });
            new_stamp(level);
            all_lines_near(level, box, [&](LineId id, const map::Line& line) {
                const bool overlaps = box.right > line.box.left && box.left < line.box.right &&
                                      box.top > line.box.bottom && box.bottom < line.box.top;
                if (overlaps && crosses(level, line, box)) plain.push_back(id);
                return true;
            });
            CHECK(quick == plain);
            empty += level.index().empty_areas.contains(box) ? 1 : 0;
            with_lines += plain.empty() ? 0 : 1;
        });
    });
    CHECK((empty > 100 && with_lines > 100));
}

TEST_CASE(
    "whichever obstacle an actor remembers, and whatever it passes by, it sees what a whole walk of the BSP would") {
    std::mt19937 random(1);
    int seen = 0, hidden = 0;
    for_moments_of_play([&](Level& level) {
        const Actor& target = level.actors[level.players()[0].body];
        for_each_actor(level, [&](const Actor& looker) {
            const auto sees_with = [&](SubsectorId hint) {
                level.work.sight_obstacles[looker.id] = hint;
                return can_see(level, looker, target);
            };
            const SubsectorId remembered = level.work.sight_obstacles[looker.id];
            const auto any = static_cast<SubsectorId>(random() % level.map().bsp.subsectors.size());
            // Within a move, sight takes no shortcut.
            ++level.work.probe_depth;
            const bool plain = sees_with(SubsectorId::None);
            --level.work.probe_depth;
            for (const SubsectorId hint : {SubsectorId::None, remembered, any, looker.subsector, target.subsector}) {
                CHECK(sees_with(hint) == plain);
            }
            ++(plain ? seen : hidden);
        });
    });
    CHECK((seen > 100 && hidden > 100));
}

/// Returns how many contacts there were.
int check_contacts_at(Level& level, const Actor& mover, Vec2 position) {
    Probe& probe = level.scratch.probe;
    probe.actor = mover.id;
    probe.position = position;
    probe.box = Box::around(position, mover.radius);
    std::vector<ActorId> quick, plain;
    all_contacts(level, mover, [&](const Actor& other) { return quick.push_back(other.id), true; });
    all_actors_near(level, probe.box, [&](const Actor& other) {
        if (other.id != mover.id && is_in_contact(mover, position, other)) plain.push_back(other.id);
        return true;
    });
    CHECK(quick == plain);
    return static_cast<int>(plain.size());
}

TEST_CASE("footprints lead to the contacts that a walk through the cells finds, in its order, also once reloaded") {
    std::mt19937 random(1);
    int contacts = 0;
    for_moments_of_play([&](Level& level) {
        const auto stray = [&] { return Fixed::wrap(random() % (128_units).raw) - 64_units; };
        const auto check_each = [&](const Actor& actor) {
            contacts += check_contacts_at(level, actor, actor.position + Vec2{stray(), stray()});
        };
        for_each_actor(level, check_each);
        attach(level, level.context);
        restore_footprints(level);
        for_each_actor(level, check_each);
    });
    CHECK(contacts > 1000);
}

TEST_CASE("footprints follow things of any width that pile up, move, shift and go") {
    const test::LoadedDemo demo = test::load_demo(test::sync_case("mbf"));
    Level level = demo.played_to(1).state().level;
    std::mt19937 random(1);
    const auto within = [&](Fixed most) { return Fixed::wrap(random() % (2U * most.raw + 1)) - most; };
    // At the blockmap's corner, so that some are outside it.
    const auto somewhere = [&] { return level.grid.origin + Vec2{96_units + within(160_units), within(160_units)}; };
    int clear = 0, single = 0, piled = 0;
    std::vector<ActorId> things;
    for (int step = 0; step < 40'000; ++step) {
        const std::size_t wanted = step / 2000 % 4 == 1 ? 1000 : 4;
        if (things.size() < wanted) things.push_back(spawn(level, ThingType::Imp, somewhere(), on_floor).id);
        std::swap(things[random() % things.size()], things.back());
        Actor& thing = level.actors[things.back()];
        if (step % 3 == 0) place(level, thing, somewhere());
        if (step % 5 == 0) shift(level, thing, thing.position + Vec2{within(40_units), within(40_units)});
        if (step % 7 == 0) set_radius(level, thing, 20_units + within(step % 10 == 0 ? 300_units : 24_units));

        // Half the moves end within a hair of touching another.
        const Actor& other = level.actors[things.front()];
        const Fixed edge = (other.radius + thing.radius) * (step % 4 == 0 ? 1 : -1) + within(Fixed{2});
        const Vec2 grazing = other.position + (step % 8 < 4 ? Vec2{edge, {}} : Vec2{{}, edge});
        const int contacts = check_contacts_at(level, thing, step % 2 == 0 ? grazing : somewhere());
        ++(contacts == 0 ? clear : contacts == 1 ? single : piled);

        if (things.size() > wanted || step % 11 == 0) {
            remove_actor(level, thing);
            things.pop_back();
        }
    }
    CHECK((clear > 1000 && single > 1000 && piled > 1000));
}

TEST_CASE("play is the same if no actor's slot is ever reused") {
    const test::LoadedDemo demo = test::load_demo(test::sync_case("mbf"));
    game::Game reusing = demo.played_to(1);
    game::State state = reusing.state();
    state.level.graveyard_limit = INT32_MAX;
    game::Game keeping(std::move(state));
    demo::TraceWriter reusing_writer, keeping_writer;
    std::string reusing_trace, keeping_trace;
    int most_slots_saved = 0;
    while (!demo.is_over(reusing)) {
        demo.step(reusing);
        demo.step(keeping);
        reusing_writer.record(reusing, reusing_trace);
        keeping_writer.record(keeping, keeping_trace);
        most_slots_saved =
            std::max(most_slots_saved, keeping.state().level.actors.size() - reusing.state().level.actors.size());
    }
    const bool same = reusing_trace == keeping_trace;
    CHECK(same);
    CHECK(most_slots_saved > 0);
}

}  // namespace
}  // namespace gehenna::sim
