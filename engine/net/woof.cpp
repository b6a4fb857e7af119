#include "net/woof.hpp"

// The rules are a demo's version, and the block of options from the header of an MBF demo.

namespace gehenna::net {
namespace {

constexpr std::uint8_t doom_19_version = 109, last_vanilla_version = 111;
constexpr int options_size = 64, comp_switches = 32;

enum OptionAt : std::uint8_t {
    MonstersRemember = 0,
    VariableFriction = 1,
    AllowPushers = 3,
    PlayerBobbing = 5,
    Respawn = 6,
    Fast = 7,
    NoMonsters = 8,
    MonsterInfighting = 14,
    FirstCompSwitch = 26,
};

}  // namespace

bool has_vanilla_rules(const Settings& settings) {
    return settings.woof_rules.empty() || settings.woof_rules.front() <= last_vanilla_version;
}

void add_woof_rules(Settings& settings) {
    if (!settings.woof_rules.empty()) return;
    Bytes options(options_size);
    for (const OptionAt on : {MonstersRemember, VariableFriction, AllowPushers, PlayerBobbing, MonsterInfighting})
        options[on] = 1;
    options[Respawn] = settings.respawn ? 1 : 0;
    options[Fast] = settings.fast ? 1 : 0;
    options[NoMonsters] = settings.no_monsters ? 1 : 0;
    std::fill_n(options.begin() + FirstCompSwitch, comp_switches, 1);
    options.insert(options.begin(), doom_19_version);
    settings.woof_rules = options;
}

}  // namespace gehenna::net
