#pragma once

#include <doctest/doctest.h>

#include "gfx/canvas.hpp"
#include "render/still_world.hpp"
#include "support/wad_sketch.hpp"
#include "ui/art.hpp"
#include "ui/game_view.hpp"
#include "ui/request.hpp"

namespace gehenna::test {

/// Two rooms, west and east, with a locked door between them. A switch in the west wall lowers the east floor.
struct TwoRooms {
    MapSketch sketch;
    SectorId west = sketch.room({0, 0}, {256, 256});
    SectorId door = sketch.door({256, 64}, {272, 192}, 26);
    SectorId east = sketch.room({272, 0}, {528, 256}, {.floor = 16, .special = 9, .tag = 7});
    LineId door_line = sketch.line_at({256, 128});
    LineId switch_line = sketch.trigger({0, 128}, 23, 7);

    TwoRooms() { sketch.player({64, 128}); }
};

/// Loaded files, and a scene that a test poses by hand: a fresh player in the west room, facing the door.
struct PosedGame {
    explicit PosedGame(Iwad iwad = Iwad::Freedoom2, WadSketch pwad = {}) : loaded(load(iwad, pwad.map(rooms.sketch))) {
        scene.map = map.name;
        scene.world = render::still_world(map);
        player = {.present = true, .health = 100, .weapon = Weapon::Pistol};
        player.weapons[Weapon::Pistol] = true;
        player.ammo[Ammo::Bullets] = 50;
        stand({64_units, 128_units}, {});
    }

    void stand(Vec2 position, Angle angle) { player.camera = render::standing_camera(map, position, angle); }

    TwoRooms rooms;
    Loaded loaded;
    defs::Definitions& defs = loaded.defs;
    map::Map map = loaded.map();
    gfx::Graphics graphics{loaded.archive, defs};
    ui::Art art{graphics};
    scene::Scene scene;
    scene::Player& player = scene.players[0];
    ui::GameView view{scene, map};
};

inline int count_pixels(const gfx::Canvas& canvas, gfx::Rect area, gfx::Pixel colour) {
    int count = 0;
    for (int x = area.x; x < area.right(); ++x) {
        count += static_cast<int>(std::count(canvas.column(x) + area.y, canvas.column(x) + area.bottom(), colour));
    }
    return count;
}

inline int count_pixels(const gfx::Canvas& canvas, gfx::Pixel colour) {
    return count_pixels(canvas, canvas.bounds(), colour);
}

template <class Kind>
bool asks_for(const ui::Requests& requests) {
    return std::any_of(requests.begin(), requests.end(),
                       [](const ui::Request& request) { return std::holds_alternative<Kind>(request); });
}

/// The last request, which must be of that kind.
template <class Kind>
Kind last(const ui::Requests& requests) {
    REQUIRE(!requests.empty());
    return std::get<Kind>(requests.back());
}

template <class Kind>
Kind last_cheat(const ui::Requests& requests) {
    return std::get<Kind>(last<scene::Cheat>(requests));
}

}  // namespace gehenna::test
