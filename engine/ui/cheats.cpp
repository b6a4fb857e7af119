#include "ui/cheats.hpp"

#include <fmt/core.h>

#include <array>

#include "core/text.hpp"

namespace gehenna::ui {
namespace {

constexpr std::size_t remembered_letters = 64;

/// What a cheat has to go on.
struct TypedCheat {
    const defs::Definitions& defs;
    const GameView& game;
    std::string_view argument;

    Name level() const { return level_by_digits(defs, parse_int(argument).value_or(0)); }
    request::Notify notice(std::string_view key) const { return {std::string(defs.shown_text(key))}; }
};

template <class Effect>
Requests plain_cheat(const TypedCheat& /*cheat*/) {
    return {scene::Cheat{Effect{}}};
}

template <bool WithKeys>
Requests arsenal_cheat(const TypedCheat& /*cheat*/) {
    return {scene::Cheat{scene::cheat::Arsenal{WithKeys}}};
}

template <Power Which>
Requests power_cheat(const TypedCheat& /*cheat*/) {
    return {scene::Cheat{scene::cheat::TogglePower{Which}}};
}

Requests list_powers(const TypedCheat& cheat) {
    return {cheat.notice("STSTR_BEHOLD")};
}

Requests warp_cheat(const TypedCheat& cheat) {
    if (cheat.level().empty()) return {};
    return {request::Warp{cheat.level()}};
}

Requests music_cheat(const TypedCheat& cheat) {
    const Name music = cheat.level().empty() ? Name{} : cheat.defs.level(cheat.level()).music;
    if (music.empty()) return {cheat.notice("STSTR_NOMUS")};
    return {cheat.notice("STSTR_MUS"), request::ChangeMusic{music}};
}

Requests tell_position(const TypedCheat& cheat) {
    const scene::Camera& camera = cheat.game.player().camera;
    return {request::Notify{fmt::format("x {}, y {}, angle {:.0f}", camera.position.x.to_int(),
                                        camera.position.y.to_int(), camera.angle.to_degrees())}};
}

Requests reveal_cheat(const TypedCheat& /*cheat*/) {
    return {request::RevealMap{}};
}

struct CheatCode {
    std::string_view letters;
    Requests (*effect)(const TypedCheat&);
    bool on_nightmare = false;
    std::size_t digits = 0;
};

constexpr std::array<CheatCode, 18> cheat_codes{{
    {"iddqd", plain_cheat<scene::cheat::God>},
    {"idkfa", arsenal_cheat<true>},
    {"idfa", arsenal_cheat<false>},
    {"idclip", plain_cheat<scene::cheat::NoClip>},
    {"idspispopd", plain_cheat<scene::cheat::NoClip>},
    {"idchoppers", plain_cheat<scene::cheat::Chainsaw>},
    {"tntem", plain_cheat<scene::cheat::KillMonsters>},
    {"idbehold", list_powers},
    {"idbeholdv", power_cheat<Power::Invulnerability>},
    {"idbeholds", power_cheat<Power::Berserk>},
    {"idbeholdi", power_cheat<Power::Invisibility>},
    {"idbeholdr", power_cheat<Power::RadiationSuit>},
    {"idbeholda", power_cheat<Power::ComputerMap>},
    {"idbeholdl", power_cheat<Power::Visor>},
    {.letters = "idmypos", .effect = tell_position, .on_nightmare = true},
    {.letters = "iddt", .effect = reveal_cheat, .on_nightmare = true},
    {.letters = "idclev", .effect = warp_cheat, .on_nightmare = true, .digits = 2},
    {.letters = "idmus", .effect = music_cheat, .on_nightmare = true, .digits = 2},
}};

/// MAPINFO may have put another skill in its place.
bool is_nightmare(Skill skill, const defs::Definitions& defs) {
    return index_of(skill) < std::ssize(defs.skills) && defs.skills[index_of(skill)].id == "nightmare";
}

/// Whether `typed` ends with the cheat, as patches have spelled it, and then that many characters more.
bool ends_with_cheat(std::string_view typed, const CheatCode& code, std::size_t more, const defs::Definitions& defs) {
    const auto patched = defs.cheats.find(code.letters);
    const std::string letters = lower_case(patched == defs.cheats.end() ? code.letters : patched->second);
    return !letters.empty() && typed.size() > more && typed.substr(0, typed.size() - more).ends_with(letters);
}

}  // namespace

Name level_by_digits(const defs::Definitions& defs, int digits) {
    if (digits < 1) return {};
    return has_episodes(defs.edition) ? defs.map_name({digits / 10, digits % 10}) : defs.map_name({1, digits});
}

Requests Cheats::type(std::string_view text, const defs::Definitions& defs, const GameView& game) {
    Requests requests;
    for (const char letter : lower_case(text)) {
        if (recent_.size() == remembered_letters) recent_.erase(0, 1);
        recent_ += letter;
        for (const CheatCode& code : cheat_codes) {
            if (!ends_with_cheat(recent_, code, code.digits, defs)) continue;
            if (is_nightmare(game.scene.skill, defs) && !code.on_nightmare) continue;
            const std::string_view argument = std::string_view(recent_).substr(recent_.size() - code.digits);
            for (Request& request : code.effect({defs, game, argument})) requests.push_back(std::move(request));
        }
    }
    return requests;
}

bool Cheats::expects_argument(const defs::Definitions& defs) const {
    for (const CheatCode& code : cheat_codes) {
        for (std::size_t typed = 0; typed < code.digits; ++typed) {
            if (ends_with_cheat(recent_, code, typed, defs)) return true;
        }
    }
    return false;
}

}  // namespace gehenna::ui
