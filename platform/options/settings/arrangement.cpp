#include "options/settings/arrangement.hpp"

#include <utility>

namespace gehenna::settings {
namespace {

RowGroup previewed(RowGroup group) {
    group.previews = true;
    return group;
}

/// A page of all that is left of a section.
ArrangedPage page_of(std::string_view title, std::string_view section) {
    return {title, {{{}, section}}};
}

ArrangedForm video_form() {
    const ArrangedPage screen{
        "Screen", {{"Size", "video"}, {"Frame rate", "video", {"vsync", "frame_cap", "target_rate", "frame_times"}}}};
    const ArrangedPage picture{
        "Picture",
        {previewed({"View", "video", {"gamma", "field_of_view"}}),
         {{}, "display", {"bobbing"}},
         {"Effects",
          "display",
          {"reduced_flashing", "translucency", "stretch_skies", "swirling_liquids", "flash_missing_textures"}},
         {{}, "game", {"melt"}}}};
    return {"Video", {screen, picture}};
}

ArrangedForm display_form() {
    const ArrangedPage hud{
        "HUD",
        {previewed({{}, "display", {"screen_size", "hud_mode", "wad_hud", "hud_scale", "hud_margin", "hud_colors"}}),
         previewed({"Aiming", "display", {"crosshair", "crosshair_color"}})}};
    const ArrangedPage automap{
        "Automap", {{{}, "display", {"map_colors", "map_keys", "map_overlay", "map_rotates", "map_grid", "minimap"}}}};
    return {"Display", {hud, page_of("Information", "display"), automap}};
}

ArrangedForm sound_form() {
    const ArrangedPage all{{},
                           {{"Volume", "sound", {"effects_volume", "music_volume"}},
                            {"Music", "sound", {"music_device", "soundfont", "gus_instruments"}},
                            {"Effects", "sound"}}};
    return {"Sound", {all}};
}

ArrangedForm controls_form() {
    const ArrangedPage all{{},
                           {{{}, "controls"},
                            {"Mouse", "controls", {"mouse_sensitivity", "mouse_look", "mouse_walks"}},
                            {"Gamepad", "controls", {"pad_sensitivity", "dead_zone", "rumble"}}}};
    return {"Controls", {all}};
}

ArrangedForm keys_form() {
    return {"Keys",
            {page_of("Play", "play_keys"), page_of("Game", "game_keys"), page_of("Automap", "map_keys"),
             page_of("Demo", "demo_keys"), page_of("Network", "network_keys")}};
}

ArrangedForm game_form() {
    const ArrangedPage general{"General",
                               {{"Saving", "game", {"autosave", "load_after_death", "rewind_seconds"}},
                                {"Rules", "game", {"jumping", "vertical_aim"}},
                                {"Other", "game"}}};
    return {"Game", {general, page_of("Weapons", "weapons"), page_of("Network", "network")}};
}

}  // namespace

std::vector<ArrangedForm> menu_arrangement() {
    return {video_form(), display_form(), sound_form(), controls_form(), keys_form(), game_form()};
}

}  // namespace gehenna::settings
