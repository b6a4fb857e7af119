#include <algorithm>

#include "action_specials.hpp"

// The target's floor is at 0 and its ceiling at 128. `tagged_room` gives its neighbours'.

namespace gehenna::test {
namespace {

constexpr int slow = 8, fast = 32;  // One unit a tic, and four.

struct Move {
    const char* name;
    defs::Args args;
    double floor, ceiling;
};

void check_ends(std::initializer_list<Move> moves) {
    for (const Move& move : moves) {
        INFO(std::string(move.name));
        Play play = use_special(move.name, move.args);
        play.run(200);
        CHECK(play.floor() == move.floor);
        CHECK(play.ceiling() == move.ceiling);
        CHECK(play.level().sector_play[second_sector].floor_mover == sim::EffectId::None);
        CHECK(play.level().sector_play[second_sector].ceiling_mover == sim::EffectId::None);
    }
}

/// The lowest and highest that the target's floor comes to.
std::pair<double, double> floor_range(Play& play, int tics) {
    std::pair range{play.floor(), play.floor()};
    for (int tic = 0; tic < tics; ++tic) {
        play.run(1);
        range = {std::min(range.first, play.floor()), std::max(range.second, play.floor())};
    }
    return range;
}

/// Three steps in a row, the first of them the target.
Plan staircase(int second_type, int third_type, Name third_flat) {
    Plan plan = trigger_room();
    plan.room({1000, 0}, {1064, 64}, {.special = 26, .tag = target_tag});
    plan.room({1064, 0}, {1128, 64}, {.special = second_type});
    plan.room({1128, 0}, {1192, 64}, {.special = third_type, .floor_flat = third_flat});
    return plan;
}

std::array<double, 3> steps_of(const Play& play) {
    return {play.floor(SectorId{1}), play.floor(SectorId{2}), play.floor(SectorId{3})};
}

}  // namespace

TEST_CASE("each floor special ends where its name says") {
    check_ends({
        {"Floor_LowerByValue", {1, fast, 10}, -10, 128},
        {"Floor_LowerByValueTimes8", {1, fast, 10}, -80, 128},
        {"Floor_LowerToLowest", {1, fast}, -64, 128},
        {"Floor_LowerToNearest", {1, fast}, -64, 128},
        {"Floor_LowerToHighest", {1, fast, 120}, 72, 128},
        {"Floor_LowerInstant", {1, 0, 3}, -24, 128},
        {"Floor_RaiseByValue", {1, fast, 10}, 10, 128},
        {"Floor_RaiseToNearest", {1, fast}, 32, 128},
        {"Floor_RaiseToHighest", {1, fast}, 80, 128},
        {"Floor_RaiseToLowestCeiling", {1, fast}, 96, 128},
        {"Floor_RaiseToCeiling", {1, fast, 0, 0, 5}, 123, 128},
        {"Floor_RaiseAndCrush", {1, fast, 10}, 120, 128},
        {"Floor_RaiseAndCrushDoom", {1, fast, 10}, 88, 128},
        {"Floor_ToCeilingInstant", {1, 0, 0, 16}, 112, 128},
        {"Floor_MoveToValue", {1, fast, 40, 1}, -40, 128},
        {"Floor_MoveToValueTimes8", {1, fast, 5}, 40, 128},
        {"Generic_Floor", {1, fast, 0, 3, 8}, 32, 128},
    });
}

TEST_CASE("each ceiling special ends where its name says") {
    check_ends({
        {"Ceiling_LowerByValue", {1, fast, 10}, 0, 118},
        {"Ceiling_RaiseByValueTimes8", {1, fast, 10}, 0, 208},
        {"Ceiling_LowerToHighestFloor", {1, fast, 0, 0, 4}, 0, 84},
        {"Ceiling_LowerToLowest", {1, fast}, 0, 96},
        {"Ceiling_LowerToFloor", {1, fast}, 0, 0},
        {"Ceiling_RaiseToNearest", {1, fast}, 0, 160},
        {"Ceiling_RaiseToHighest", {1, fast}, 0, 192},
        {"Ceiling_ToFloorInstant", {1, 0, 0, 16}, 0, 16},
        {"Ceiling_MoveToValue", {1, fast, 200}, 0, 200},
        {"Ceiling_LowerAndCrush", {1, fast, 10}, 0, 8},
        {"Ceiling_LowerAndCrushDist", {1, fast, 10, 30}, 0, 30},
        {"Ceiling_CrushRaiseAndStay", {1, fast, 10}, 0, 128},
        {"Generic_Ceiling", {1, fast, 24, 0, 8}, 0, 152},
    });
}

TEST_CASE("elevators and pillars move both planes") {
    check_ends({
        {"Elevator_RaiseToNearest", {1, fast}, 32, 160},
        {"Elevator_LowerToNearest", {1, fast}, -64, 64},
        {"FloorAndCeiling_RaiseByValue", {1, fast, 10}, 10, 138},
        {"FloorAndCeiling_LowerRaise", {1, fast, fast}, -64, 192},
        {"Pillar_Build", {1, fast}, 64, 64},
        {"Pillar_Build", {1, fast, 32}, 32, 32},
        {"Pillar_Open", {1, fast}, 0, 128},
    });
    Play opening = use_special("Pillar_Open", {1, fast, 16, 64}, tagged_room({.ceiling = 0}));
    CHECK(std::pair(opening.floor(), opening.ceiling()) == std::pair(-1.0, 4.0));
    opening.run(20);
    CHECK(std::pair(opening.floor(), opening.ceiling()) == std::pair(-16.0, 64.0));
}

TEST_CASE("an action special's speed is in eighths of a unit a tic") {
    CHECK(use_special("Floor_RaiseByValue", {1, 12, 100}).run(9).floor() == 15);
}

TEST_CASE("a door special opens, waits and closes, and may wait before it starts") {
    const Plan shut = tagged_room({.ceiling = 0});
    Play raise = use_special("Door_Raise", {1, fast, 50}, shut);
    CHECK(raise.run(60).ceiling() == 92);
    CHECK(raise.run(40).ceiling() == 0);
    CHECK(use_special("Door_Open", {1, fast}, shut).run(400).ceiling() == 92);
    Play late = use_special("Door_WaitRaise", {1, fast, 50, 20}, shut);
    CHECK(late.run(19).ceiling() == 0);
    CHECK(late.run(1).ceiling() == 4);
    Play reopens = use_special("Door_CloseWaitOpen", {1, fast, 8});
    CHECK(reopens.run(60).ceiling() == 0);
    CHECK(reopens.run(60).ceiling() == 128);
}

TEST_CASE("a door special with no tag moves the sector behind it, and a second use reverses it") {
    Plan plan = two_rooms_with_door(0);
    add_switch(plan, "Door_Raise", {0, slow, 100}, {"playeruse", "repeatspecial"});
    Play play(in_udmf(plan));
    CHECK(play.use().run(19).ceiling() == 20);
    CHECK(play.use().run(4).ceiling() == 15);
}

TEST_CASE("lift specials go down and come back, or up and come back") {
    struct Trip {
        const char* name;
        defs::Args args;
        double low, high;
    };
    for (const auto& [name, args, low, high] :
         {Trip{"Plat_DownWaitUpStay", {1, fast, 10}, -56, 0}, Trip{"Plat_DownWaitUpStayLip", {1, fast, 0, 4}, -60, 0},
          Trip{"Plat_DownByValue", {1, fast, 10, 2}, -16, 0}, Trip{"Plat_UpWaitDownStay", {1, fast, 10}, 0, 80},
          Trip{"Plat_UpNearestWaitDownStay", {1, fast, 10}, 0, 32}, Trip{"Generic_Lift", {1, fast, 2, 0, 3}, 0, 24}}) {
        Play play = use_special(name, args);
        CHECK(floor_range(play, 100) == std::pair(low, high));
        CHECK(play.floor() == 0);
    }
    Play perpetual = use_special("Plat_PerpetualRaise", {1, fast, 10});
    CHECK(floor_range(perpetual.run(500), 100) == std::pair(-56.0, 80.0));
}

TEST_CASE("a stop special holds a plane where it is") {
    for (const auto& [start, stop] : {std::pair("Plat_PerpetualRaise", "Plat_Stop"),
                                      {"Floor_RaiseByValue", "Floor_Stop"},
                                      {"Floor_RaiseAndCrush", "Floor_CrushStop"},
                                      {"Ceiling_CrushAndRaise", "Ceiling_CrushStop"},
                                      {"Ceiling_LowerByValue", "Ceiling_Stop"}}) {
        Plan plan = tagged_room();
        const LineId stopper = add_remote(plan, stop, {1});
        Play play = use_special(start, {1, slow, 100}, plan);
        set_off_line(play.run(9), stopper).run(50);
        CHECK(std::abs(play.floor()) + (128 - play.ceiling()) == 10);
    }
}

TEST_CASE("a crusher's damage is its argument, and its mode says whether it pushes on") {
    constexpr int as_in_doom = 1, as_in_hexen = 2;
    for (const int mode : {as_in_doom, as_in_hexen}) {
        Play play = use_special("Ceiling_CrushAndRaise", {1, slow, 3, mode},
                                tagged_room().with(thing::cacodemon, in_the_target));
        CHECK(play.next_wound(play.the(thing::cacodemon)) == 3);
        CHECK((play.run(10).ceiling() == 56) == (mode == as_in_hexen));
    }
}

TEST_CASE("Hexen's stairs follow sector types, and Doom's follow the flat") {
    using Steps = std::array<double, 3>;
    const Plan marked = staircase(27, 26, other_flat);
    CHECK(steps_of(use_special("Stairs_BuildUp", {1, slow, 8}, marked).run(50)) == Steps{8, 16, 24});
    CHECK(steps_of(use_special("Stairs_BuildDown", {1, slow, 8}, staircase(27, 27, other_flat)).run(50)) ==
          Steps{-8, -16, 0});
    CHECK(steps_of(use_special("Stairs_BuildUpDoom", {1, slow, 8}, marked).run(50)) == Steps{8, 16, 0});
    CHECK(steps_of(use_special("Stairs_BuildUpSync", {1, slow, 8}, marked).run(3)) == Steps{4, 8, 12});

    Play pausing = use_special("Stairs_BuildUp", {1, slow, 8, 20, 150}, marked);
    CHECK(steps_of(pausing.run(20)) == Steps{8, 8, 8});
    CHECK(steps_of(pausing.run(100)) == Steps{8, 16, 24});
    CHECK(steps_of(pausing.run(100)) == Steps{0, 0, 0});
}

TEST_CASE("a waggle bobs by an eighth of its amplitude, and then settles") {
    Play play = use_special("Floor_Waggle", {1, 64, 64, 0, 3});
    const auto [low, high] = floor_range(play, 200);
    CHECK(low == about(-8));
    CHECK(high == about(8));
    CHECK(floor_range(play.run(100), 10) == std::pair(0.0, 0.0));
}

}  // namespace gehenna::test
