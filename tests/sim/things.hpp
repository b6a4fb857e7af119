#pragma once

// Things by their numbers in a map editor.

namespace gehenna::test::thing {

inline constexpr int player_1 = 1, player_2 = 2, deathmatch_start = 11, landing = 14;
inline constexpr int map_spot = 9001, falling_map_spot = 9013, falling_destination = 9043, floating_destination = 9044;

inline constexpr int zombieman = 3004, shotgun_guy = 9, chaingunner = 65, imp = 3001, demon = 3002, lost_soul = 3006;
inline constexpr int cacodemon = 3005, hell_knight = 69, baron = 3003, arachnotron = 68, pain_elemental = 71;
inline constexpr int revenant = 66, mancubus = 67, arch_vile = 64, mastermind = 7, cyberdemon = 16, keen = 72;
inline constexpr int boss_brain = 88, boss_shooter = 89, boss_target = 87, dog = 888;

inline constexpr int chainsaw = 2005, shotgun = 2001, super_shotgun = 82, chaingun = 2002, rocket_launcher = 2003;
inline constexpr int plasma_rifle = 2004, bfg = 2006;
inline constexpr int clip = 2007, bullet_box = 2048, shells = 2008, shell_box = 2049, rocket = 2010, rocket_box = 2046;
inline constexpr int cell = 2047, cell_pack = 17, backpack = 8;

inline constexpr int stimpack = 2011, medikit = 2012, health_bonus = 2014, armor_bonus = 2015, green_armor = 2018;
inline constexpr int blue_armor = 2019, soulsphere = 2013, megasphere = 83, invulnerability = 2022, berserk = 2023;
inline constexpr int invisibility = 2024, radiation_suit = 2025, computer_map = 2026, visor = 2045;
inline constexpr int blue_card = 5, yellow_card = 6, red_card = 13, blue_skull = 40, yellow_skull = 39, red_skull = 38;

inline constexpr int barrel = 2035, pillar = 30, pusher = 5001, puller = 5002;

inline constexpr int ghoul = -28672, banshee = -28671, mindweaver = -28670, shocktrooper = -28669, vassago = -28668;
inline constexpr int tyrant = -28667, office_lamp = -28629, klaxon = -28626;
inline constexpr int fuel_can = -28622, fuel_tank = -28621, calamity_blade = -28620, incinerator = -28619;

}  // namespace gehenna::test::thing
