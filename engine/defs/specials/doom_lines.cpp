#include <array>

#include "core/time.hpp"
#include "defs/specials/dialects.hpp"

namespace gehenna::defs {
namespace doom_lines {

using namespace action;
using enum Activators;
using enum Direction;
using enum Goal;
using enum TriggerCode;

struct Number {
    int number = 0;
    TriggerCode code = Start;
    Activators activators = Players;
    Lock lock = Lock::None;
};

/// An action, and every number that has it.
struct Row {
    LineAction action;
    std::array<Number, 11> numbers;
};

constexpr Fixed half = 1_units / 2;
constexpr Change copy_trigger{Change::What::FlatAndSpecial, Change::Model::Trigger, true};
constexpr Change copy_trigger_flat{Change::What::Flat, Change::Model::Trigger, true};
constexpr Change copy_trigger_flat_and_drain{Change::What::FlatAndNoSpecial, Change::Model::Trigger, true};
constexpr Change copy_neighbour{Change::What::FlatAndSpecial, Change::Model::NeighbourOrSelf};

constexpr Scroll on_both_sides(Scroll scroll) {
    scroll.both_sides = true;
    return scroll;
}

// clang-format off
constexpr Row rows[] = {
    {Door{Door::Kind::OpenWaitClose},
     {{{1, DR, Anyone}, {4, W1, Anyone}, {90, WR}, {29, S1}, {63, SR},
       {26, DR, Players, Lock::Blue}, {27, DR, Players, Lock::Yellow}, {28, DR, Players, Lock::Red}}}},
    {Door{Door::Kind::Open},
     {{{31, D1}, {2, W1}, {86, WR}, {103, S1}, {61, SR}, {46, GR, Anyone},
       {32, D1, Anyone, Lock::Blue}, {34, D1, Anyone, Lock::Yellow}, {33, D1, Anyone, Lock::Red}}}},
    {Door{Door::Kind::Close},                                {{{3, W1}, {75, WR}, {50, S1}, {42, SR}}}},
    {Door{Door::Kind::CloseWaitOpen, 2_units, 30_seconds},   {{{16, W1}, {76, WR}, {175, S1}, {196, SR}}}},
    {Door{Door::Kind::OpenWaitClose, 8_units},               {{{117, DR}, {108, W1}, {105, WR}, {111, S1}, {114, SR}}}},
    {Door{Door::Kind::Open, 8_units},
     {{{118, D1}, {109, W1}, {106, WR}, {112, S1}, {115, SR},
       {133, S1, Players, Lock::Blue}, {137, S1, Players, Lock::Yellow}, {135, S1, Players, Lock::Red},
       {99, SR, Players, Lock::Blue}, {136, SR, Players, Lock::Yellow}, {134, SR, Players, Lock::Red}}}},
    {Door{Door::Kind::Close, 8_units},                       {{{110, W1}, {107, WR}, {113, S1}, {116, SR}}}},

    {MoveFloor{Down, LowestFloor},                           {{{38, W1}, {82, WR}, {23, S1}, {60, SR}}}},
    {MoveFloor{.direction = Down, .goal = LowestFloor, .change = copy_neighbour},
                                                             {{{37, W1}, {84, WR}, {159, S1}, {177, SR}}}},
    {MoveFloor{Down, HighestFloor},                          {{{19, W1}, {83, WR}, {102, S1}, {45, SR}}}},
    {MoveFloor{Down, AboveHighestFloor, 8_units, 4_units},        {{{36, W1}, {98, WR}, {71, S1}, {70, SR}}}},
    {MoveFloor{Down, NextFloor},                             {{{219, W1}, {220, WR}, {221, S1}, {222, SR}}}},
    {MoveFloor{Up, NextFloor},                               {{{119, W1}, {128, WR}, {18, S1}, {69, SR}}}},
    {MoveFloor{Up, NextFloor, {}, 4_units},                  {{{130, W1}, {129, WR}, {131, S1}, {132, SR}}}},
    {MoveFloor{Up, LowestCeilingOrOwn},                      {{{5, W1}, {91, WR}, {101, S1}, {64, SR}, {24, G1}}}},
    {MoveFloor{.direction = Up, .goal = LowestCeilingOrOwn, .offset = -8_units, .crushing = doom_crushing},
                                                             {{{56, W1}, {94, WR}, {55, S1}, {65, SR}}}},
    {MoveFloor{Up, ByShortestTextureOrBlank},                {{{30, W1}, {96, WR}, {158, S1}, {176, SR}}}},
    {MoveFloor{Up, Here, 24_units},                          {{{58, W1}, {92, WR}, {161, S1}, {180, SR}}}},
    {MoveFloor{.direction = Up, .goal = Here, .offset = 24_units, .change = copy_trigger},
                                                             {{{59, W1}, {93, WR}, {160, S1}, {179, SR}}}},
    {MoveFloor{Up, Here, 512_units},                         {{{142, W1}, {147, WR}, {140, S1}, {178, SR}}}},
    {ChangeFloor{Change::Model::Trigger},                    {{{153, W1}, {154, WR}, {189, S1}, {190, SR}}}},
    {ChangeFloor{Change::Model::Neighbour},                  {{{239, W1}, {240, WR}, {241, S1}, {78, SR}}}},
    {Donut{},                                                {{{146, W1}, {155, WR}, {9, S1}, {191, SR}}}},
    {Stairs{.step = 8_units, .speed = 1_units / 4},          {{{8, W1}, {256, WR}, {7, S1}, {258, SR}}}},
    {Stairs{.step = 16_units, .speed = 4_units, .crushing = doom_crushing},
                                                             {{{100, W1}, {257, WR}, {127, S1}, {259, SR}}}},

    {MoveCeiling{Down, OwnFloor},                            {{{145, W1}, {152, WR}, {41, S1}, {43, SR}}}},
    {MoveCeiling{.direction = Down, .goal = OwnFloor, .offset = 8_units, .slows = true},
                                                             {{{44, W1}, {72, WR}, {167, S1}, {187, SR}}}},
    {MoveCeiling{Down, LowestCeiling},                       {{{199, W1}, {201, WR}, {203, S1}, {205, SR}}}},
    {MoveCeiling{Down, HighestFloor},                        {{{200, W1}, {202, WR}, {204, S1}, {206, SR}}}},
    {RaiseCeilingLowerFloor{RaiseCeilingLowerFloor::Floor::Never},           {{{40, W1}}}},
    {RaiseCeilingLowerFloor{RaiseCeilingLowerFloor::Floor::Always},          {{{151, WR}}}},
    {RaiseCeilingLowerFloor{RaiseCeilingLowerFloor::Floor::IfCeilingCannot}, {{{166, S1}, {186, SR}}}},
    {Crusher{},                                              {{{25, W1}, {73, WR}, {49, S1}, {184, SR}}}},
    {Crusher{.speed = 2_units, .slows = false},              {{{6, W1}, {77, WR}, {164, S1}, {183, SR}}}},
    {Crusher{.noise = Crusher::Noise::Clunks},               {{{141, W1}, {150, WR}, {165, S1}, {185, SR}}}},
    {StopCrusher{},                                          {{{57, W1}, {74, WR}, {168, S1}, {188, SR}}}},

    {Lift{.speed = 4_units, .wait = 3_seconds},              {{{10, W1, Anyone}, {88, WR, Anyone}, {21, S1}, {62, SR}}}},
    {Lift{.speed = 8_units, .wait = 3_seconds},              {{{121, W1}, {120, WR}, {122, S1}, {123, SR}}}},
    {Lift{.kind = Lift::Kind::Perpetual, .speed = 1_units, .wait = 3_seconds},
                                                             {{{53, W1}, {87, WR}, {162, S1}, {181, SR}}}},
    {Lift{Lift::Kind::Rise, Here, 24_units, half, 0, copy_trigger_flat},
                                                             {{{143, W1}, {148, WR}, {15, S1}, {66, SR}}}},
    {Lift{Lift::Kind::Rise, Here, 32_units, half, 0, copy_trigger_flat},
                                                             {{{144, W1}, {149, WR}, {14, S1}, {67, SR}}}},
    {Lift{Lift::Kind::Rise, NextFloor, {}, half, 0, copy_trigger_flat_and_drain},
                                                             {{{22, W1}, {95, WR}, {20, S1}, {68, SR}, {47, G1}}}},
    {Lift{Lift::Kind::Toggle, OwnCeiling, {}, 1_units, 3_seconds},
                                                             {{{212, WR}, {211, SR}}}},
    {StopLift{},                                             {{{54, W1}, {89, WR}, {163, S1}, {182, SR}}}},
    {Elevator{Up, NextFloor},                                {{{227, W1}, {228, WR}, {229, S1}, {230, SR}}}},
    {Elevator{Down, NextFloor},                              {{{231, W1}, {232, WR}, {233, S1}, {234, SR}}}},
    {Elevator{Up, TriggerFloor},                             {{{235, W1}, {236, WR}, {237, S1}, {238, SR}}}},

    {Light{Light::To::Level, 35},                            {{{35, W1}, {79, WR}, {170, S1}, {139, SR}}}},
    {Light{Light::To::Level, 255},                           {{{13, W1}, {81, WR}, {171, S1}, {138, SR}}}},
    {Light{Light::To::Brightest},                            {{{12, W1}, {80, WR}, {169, S1}, {192, SR}}}},
    {Light{Light::To::Dimmest},                              {{{104, W1}, {157, WR}, {173, S1}, {194, SR}}}},
    {Light{Light::To::Blinking},                             {{{17, W1}, {156, WR}, {172, S1}, {193, SR}}}},

    {Teleport{.style = with_fog},
     {{{39, W1, Anyone}, {97, WR, Anyone}, {174, S1, Anyone}, {195, SR, Anyone},
       {125, W1, Monsters}, {126, WR, Monsters}}}},
    {Teleport{.style = {.facing = TeleportStyle::Facing::TurnedAsBoom, .keeps_height = true}},
     {{{207, W1, Anyone}, {208, WR, Anyone}, {209, S1, Anyone}, {210, SR, Anyone},
       {268, W1, Monsters}, {269, WR, Monsters}}}},
    {Teleport{Teleport::Kind::ToLine},
     {{{243, W1, Anyone}, {244, WR, Anyone}, {266, W1, Monsters}, {267, WR, Monsters}}}},
    {Teleport{Teleport::Kind::ToLineReversed},
     {{{262, W1, Anyone}, {263, WR, Anyone}, {264, W1, Monsters}, {265, WR, Monsters}}}},

    // A walked exit keeps its special.
    {Exit{.secret = false},                                  {{{52, WR}, {11, S1}, {197, G1}}}},
    {Exit{.secret = true},                                   {{{124, WR}, {51, S1}, {198, G1}}}},

    {Scroll{.what = Scroll::What::Wall, .speed = Vec2{1_units, {}}},          {{{48}}}},
    {Scroll{.what = Scroll::What::Wall, .speed = Vec2{-1_units, {}}},         {{{85}}}},
    {Scroll{Scroll::What::WallByOffsets},                                     {{{255}}}},
    {Scroll{Scroll::What::Ceiling},                                           {{{250}}}},
    {Scroll{Scroll::What::Floor},                                             {{{251}}}},
    {Scroll{Scroll::What::Things},                                            {{{252}}}},
    {Scroll{Scroll::What::FloorAndThings},                                    {{{253}}}},
    {Scroll{Scroll::What::TaggedWalls},                                       {{{254}}}},
    {Scroll{Scroll::What::TaggedWallsByOffsets},                              {{{1024}}}},
    {Scroll{Scroll::What::Ceiling, Scroll::Drive::Displaced},                 {{{245}}}},
    {Scroll{Scroll::What::Floor, Scroll::Drive::Displaced},                   {{{246}}}},
    {Scroll{Scroll::What::Things, Scroll::Drive::Displaced},                  {{{247}}}},
    {Scroll{Scroll::What::FloorAndThings, Scroll::Drive::Displaced},          {{{248}}}},
    {Scroll{Scroll::What::TaggedWalls, Scroll::Drive::Displaced},             {{{249}}}},
    {Scroll{Scroll::What::TaggedWallsByOffsets, Scroll::Drive::Displaced},    {{{1025}}}},
    {Scroll{Scroll::What::Ceiling, Scroll::Drive::Accelerated},               {{{214}}}},
    {Scroll{Scroll::What::Floor, Scroll::Drive::Accelerated},                 {{{215}}}},
    {Scroll{Scroll::What::Things, Scroll::Drive::Accelerated},                {{{216}}}},
    {Scroll{Scroll::What::FloorAndThings, Scroll::Drive::Accelerated},        {{{217}}}},
    {Scroll{Scroll::What::TaggedWalls, Scroll::Drive::Accelerated},           {{{218}}}},
    {Scroll{Scroll::What::TaggedWallsByOffsets, Scroll::Drive::Accelerated},  {{{1026}}}},

    {Friction{},                {{{223}}}},
    {Push{Push::Kind::Wind},    {{{224}}}},
    {Push{Push::Kind::Current}, {{{225}}}},
    {Push{Push::Kind::Point},   {{{226}}}},

    {Property::FloorLight,    {{{213}}}},
    {Property::CeilingLight,  {{{261}}}},
    {Property::DeepWater,     {{{242}}}},
    {Property::Translucency,  {{{260}}}},
    {Property::Sky,           {{{271}}}},
    {Property::MirroredSky,   {{{272}}}},

    // ID24
    {AlignFlats{AlignFlats::How::Offset, AlignFlats::Which::Floor},           {{{2048}}}},
    {AlignFlats{AlignFlats::How::Offset, AlignFlats::Which::Ceiling},         {{{2049}}}},
    {AlignFlats{AlignFlats::How::Offset, AlignFlats::Which::Both},            {{{2050}}}},
    {AlignFlats{AlignFlats::How::Rotate, AlignFlats::Which::Floor},           {{{2051}}}},
    {AlignFlats{AlignFlats::How::Rotate, AlignFlats::Which::Ceiling},         {{{2052}}}},
    {AlignFlats{AlignFlats::How::Rotate, AlignFlats::Which::Both},            {{{2053}}}},
    {AlignFlats{AlignFlats::How::Both, AlignFlats::Which::Floor},             {{{2054}}}},
    {AlignFlats{AlignFlats::How::Both, AlignFlats::Which::Ceiling},           {{{2055}}}},
    {AlignFlats{AlignFlats::How::Both, AlignFlats::Which::Both},              {{{2056}}}},
    {PlaySong{.loops = true},
     {{{2057, W1}, {2058, WR}, {2059, S1}, {2060, SR}, {2061, G1}, {2062, GR}}}},
    {PlaySong{.loops = false},
     {{{2063, W1}, {2064, WR}, {2065, S1}, {2066, SR}, {2067, G1}, {2068, GR}}}},
    {PlaySong{.loops = true, .resets = true},
     {{{2087, W1}, {2088, WR}, {2089, S1}, {2090, SR}, {2091, G1}, {2092, GR}}}},
    {PlaySong{.loops = false, .resets = true},
     {{{2093, W1}, {2094, WR}, {2095, S1}, {2096, SR}, {2097, G1}, {2098, GR}}}},
    {Tint{},
     {{{2075}, {2076, W1}, {2077, WR}, {2078, S1}, {2079, SR}, {2080, G1}, {2081, GR}}}},
    {Exit{.secret = false, .takes_inventory = true},         {{{2069, W1}, {2070, S1}, {2071, G1}}}},
    {Exit{.secret = true, .takes_inventory = true},          {{{2072, W1}, {2073, S1}, {2074, G1}}}},
    {on_both_sides({.what = Scroll::What::Wall, .speed = Vec2{1_units, {}}}),          {{{2082}}}},
    {on_both_sides({.what = Scroll::What::Wall, .speed = Vec2{-1_units, {}}}),         {{{2083}}}},
    {on_both_sides({Scroll::What::TaggedWallsByOffsets}),                              {{{2084}}}},
    {on_both_sides({Scroll::What::TaggedWallsByOffsets, Scroll::Drive::Displaced}),    {{{2085}}}},
    {on_both_sides({Scroll::What::TaggedWallsByOffsets, Scroll::Drive::Accelerated}),  {{{2086}}}},
};
// clang-format on

constexpr Origin origin_of(int number) {
    if (is_id24_line(number)) return Origin::Id24;
    if (number >= 1024) return Origin::Mbf21;
    if (number >= 271) return Origin::Mbf;
    return number > 141 || number == 78 || number == 85 ? Origin::Boom : Origin::Doom;
}

struct Entry {
    const Row* row = nullptr;
    const Number* number = nullptr;
};

constexpr auto by_number = [] {
    std::array<Entry, last_id24_line + 1> entries;
    for (const Row& row : rows) {
        for (const Number& number : row.numbers) {
            if (number.number != 0) entries[number.number] = {&row, &number};
        }
    }
    return entries;
}();

std::optional<DoomLine> find_row(int number) {
    if (static_cast<std::size_t>(number) >= by_number.size() || by_number[number].row == nullptr) return std::nullopt;
    const auto [row, use] = by_number[number];
    return DoomLine{row->action, use->code, use->activators, use->lock};
}

Triggers triggers_of(const DoomLine& line) {
    using enum Trigger;
    if (line.code == Start) return LevelStart;
    Triggers triggers = line.code == W1 || line.code == WR   ? cross_triggers
                        : line.code == G1 || line.code == GR ? impact_triggers
                                                             : Triggers{PlayerUse, MonsterUse};
    if (line.activators == Players) triggers.bits &= player_triggers.bits;
    if (line.activators == Monsters) triggers.remove(player_triggers);
    return triggers;
}

bool needs_tag(const LineSpecial& special) {
    if (const auto* teleport = special.as<Teleport>()) {
        return tags_lines(special) || (!teleport->style.destination_fog && !special.triggers.has(player_triggers));
    }
    if (const auto* scroll = special.as<Scroll>()) return scroll->what >= Scroll::What::TaggedWalls;
    return !special.is(LineOption::Manual) && !special.as<Light>() && !special.as<Exit>() && !special.as<PlaySong>() &&
           !special.gives(Property::Translucency);
}

}  // namespace doom_lines

LineSpecial resolve_doom_line(int number, int tag) {
    using enum LineOption;
    using enum TriggerCode;
    const std::optional<DoomLine> generalized = decode_generalized(number);
    const std::optional<DoomLine> line = generalized ? generalized : doom_lines::find_row(number);
    if (!line) return {.tag = tag};

    LineSpecial special{.action = line->action,
                        .tag = tag,
                        .triggers = doom_lines::triggers_of(*line),
                        .options = IgnoresOldMissiles,
                        .lock = line->lock,
                        .origin = generalized ? Origin::Boom : doom_lines::origin_of(number)};
    const TriggerCode code = line->code;
    special.options.set(Repeats, code == WR || code == SR || code == GR || code == DR);
    special.options.set(Manual, code == D1 || code == DR);
    special.options.set(FlipsSwitch, code == S1 || code == SR || code == G1 || code == GR);
    special.options.set(NeedsTag, doom_lines::needs_tag(special));
    special.options.set(Generalized, generalized.has_value());
    special.options.set(SecretFromMonsters,
                        generalized ? special.as<action::Door>() != nullptr : special.triggers.has(use_triggers));
    special.options.set(AfterDoom12, number > 98 && number != 104);
    return special;
}

}  // namespace gehenna::defs
