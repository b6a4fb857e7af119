#include "defs/specials/hexen_rows.hpp"

namespace gehenna::defs::hexen {
namespace lights {

using action::Light;
using action::LightEffect;
using enum LightEffect::Kind;

// clang-format off
constexpr Row rows[] = {
    {110, "Light_RaiseByValue", [](In in) { return tagged(in[0], Light{Light::To::Relative, in[1]}); }},
    {111, "Light_LowerByValue", [](In in) { return tagged(in[0], Light{Light::To::Relative, -in[1]}); }},
    {112, "Light_ChangeToValue", [](In in) { return tagged(in[0], Light{Light::To::Level, in[1]}); }},
    {233, "Light_MinNeighbor", [](In in) { return tagged(in[0], Light{Light::To::Dimmest}); }},
    {234, "Light_MaxNeighbor", [](In in) { return tagged(in[0], Light{Light::To::Brightest}); }},
    {113, "Light_Fade", [](In in) { return tagged(in[0], LightEffect{.kind = Fade, .bright = in[1], .tics = in[2]}); }},
    {114, "Light_Glow", [](In in) { return tagged(in[0], LightEffect{Glow, in[1], in[2], in[3]}); }},
    {115, "Light_Flicker", [](In in) { return tagged(in[0], LightEffect{Flicker, in[1], in[2]}); }},
    {116, "Light_Strobe", [](In in) { return tagged(in[0], LightEffect{Strobe, in[1], in[2], in[3], in[4]}); }},
    {232, "Light_StrobeDoom",
     [](In in) { return tagged(in[0], LightEffect{.kind = StrobeToDimmest, .tics = in[1], .dark_tics = in[2]}); }},
    {117, "Light_Stop", [](In in) { return tagged(in[0], action::StopLight{}); }},
};
// clang-format on

}  // namespace lights

std::span<const Row> light_rows() {
    return lights::rows;
}

}  // namespace gehenna::defs::hexen
