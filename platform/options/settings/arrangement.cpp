#include "options/settings/arrangement.hpp"

#include <utility>

namespace gehenna::settings {
namespace {

RowGroup previewed(RowGroup group) {
    group.previews = true;
    return group;
}

}  // namespace

std::vector<ArrangedForm> menu_arrangement() {
    return {
        {"Video",
         {{"Screen", {{{}, "video"}}},
          {"Picture",
           {previewed({{}, "video", {"gamma", "field_of_view"}}),
            {{},
             "display",
             {"bobbing", "reduced_flashing", "translucency", "swirling_liquids", "flash_missing_textures"}}}}}},
        {"Display",
         {{"HUD", {previewed({{}, "display"})}},
          {"Automap", {{{}, "display", {"map_colors", "map_keys", "map_overlay", "map_rotates", "map_grid"}}}}}},
        {"Sound", {{{}, {{{}, "sound"}}}}},
        {"Controls", {{{}, {{{}, "controls"}}}}},
        {"Keys",
         {{"Play", {{{}, "play_keys"}}},
          {"Game", {{{}, "game_keys"}}},
          {"Automap", {{{}, "map_keys"}}},
          {"Demo", {{{}, "demo_keys"}}},
          {"Network", {{{}, "network_keys"}}}}},
        {"Game", {{"General", {{{}, "game"}}}, {"Weapons", {{{}, "weapons"}}}, {"Network", {{{}, "network"}}}}},
    };
}

}  // namespace gehenna::settings
