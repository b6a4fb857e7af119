#include <fmt/core.h>

#include <array>
#include <climits>
#include <unordered_map>
#include <variant>

#include "core/overloaded.hpp"
#include "core/time.hpp"
#include "wadtool/convert/meaning.hpp"
#include "wadtool/convert/translate.hpp"

namespace gehenna::wadtool {
namespace {

using defs::Trigger;

/// A figure of the special that is being translated, in the units of action specials.
enum Figure : std::uint8_t {
    Tag,
    Speed,
    Distance,
    DistanceOver8,
    DistancePlus128,
    Wait,
    WaitInOctics,
    Level,
    LockNumber
};
/// Stands for each value below `count` in turn.
struct AnyBelow {
    int count;
};
using Argument = std::variant<int, Figure, AnyBelow>;

/// A way to call an action special. Each is tried, and the first that comes nearest in meaning is taken.
struct Form {
    std::string_view name;
    std::array<Argument, 5> arguments;
};

constexpr int crush_damage = 10, no_damage = -1, one_unit_a_tic = 64;
constexpr AnyBelow any_change{7}, any_target{7}, any_flags{32}, any_mode{4}, off_or_on{2};

constexpr Form forms[] = {
    {"Door_Raise", {Tag, Speed, Wait}},
    {"Door_Open", {Tag, Speed}},
    {"Door_Close", {Tag, Speed}},
    {"Door_CloseWaitOpen", {Tag, Speed, WaitInOctics}},
    {"Door_LockedRaise", {Tag, Speed, Wait, LockNumber}},
    {"Generic_Door", {Tag, Speed, any_mode, WaitInOctics, LockNumber}},

    {"Floor_LowerToLowest", {Tag, Speed, any_change}},
    {"Floor_LowerToLowestTxTy", {Tag, Speed}},
    {"Floor_LowerToNearest", {Tag, Speed, any_change}},
    {"Floor_LowerToHighest", {Tag, Speed, DistancePlus128}},
    {"Floor_LowerByValue", {Tag, Speed, Distance, any_change}},
    {"Floor_RaiseToNearest", {Tag, Speed, any_change}},
    {"Floor_RaiseToLowestCeiling", {Tag, Speed, any_change}},
    {"Floor_RaiseAndCrushDoom", {Tag, Speed, crush_damage}},
    {"Floor_RaiseByTexture", {Tag, Speed, any_change}},
    {"Floor_RaiseByValue", {Tag, Speed, Distance, any_change}},
    {"Floor_RaiseByValueTxTy", {Tag, Speed, Distance}},
    {"Generic_Floor", {Tag, Speed, Distance, any_target, any_flags}},
    {"Floor_TransferTrigger", {Tag}},
    {"Floor_TransferNumeric", {Tag}},
    {"Floor_Donut", {Tag, Speed, Speed}},
    {"Stairs_BuildUpDoom", {Tag, Speed, Distance}},
    {"Generic_Stairs", {Tag, Speed, Distance, any_mode}},

    {"Ceiling_LowerToFloor", {Tag, Speed}},
    {"Ceiling_LowerAndCrush", {Tag, Speed, no_damage, any_mode}},
    {"Ceiling_LowerToLowest", {Tag, Speed, any_change, crush_damage}},
    {"Ceiling_LowerToHighestFloor", {Tag, Speed, any_change, crush_damage}},
    {"Ceiling_LowerToNearest", {Tag, Speed, any_change, crush_damage}},
    {"Ceiling_LowerByValue", {Tag, Speed, Distance, any_change, crush_damage}},
    {"Ceiling_RaiseToHighest", {Tag, Speed}},
    {"Generic_Ceiling", {Tag, Speed, Distance, any_target, any_flags}},
    {"FloorAndCeiling_LowerRaise", {Tag, Speed, Speed}},
    {"Ceiling_CrushAndRaiseDist", {Tag, Distance, Speed, crush_damage, any_mode}},
    {"Ceiling_CrushAndRaiseSilentDist", {Tag, Distance, Speed, crush_damage, any_mode}},
    {"Ceiling_CrushStop", {Tag}},

    {"Plat_DownWaitUpStayLip", {Tag, Speed, Wait}},
    {"Plat_PerpetualRaiseLip", {Tag, Speed, Wait}},
    {"Plat_RaiseAndStayTx0", {Tag, Speed}},
    {"Plat_UpByValueStayTx", {Tag, Speed, DistanceOver8}},
    {"Plat_ToggleCeiling", {Tag}},
    {"Generic_Lift", {Tag, Speed, WaitInOctics, AnyBelow{5}}},
    {"Plat_Stop", {Tag}},
    {"Elevator_RaiseToNearest", {Tag, Speed}},
    {"Elevator_LowerToNearest", {Tag, Speed}},
    {"Elevator_MoveToFloor", {Tag, Speed}},

    {"Light_ChangeToValue", {Tag, Level}},
    {"Light_MinNeighbor", {Tag}},
    {"Light_MaxNeighbor", {Tag}},
    {"Light_StrobeDoom", {Tag, 5, Wait}},

    {"Teleport", {0, Tag}},
    {"Teleport_NoFog", {0, any_mode, Tag, off_or_on}},
    {"Teleport_Line", {0, Tag, off_or_on}},
    {"Exit_Normal", {}},
    {"Exit_Secret", {}},

    {"Scroll_Texture_Left", {one_unit_a_tic}},
    {"Scroll_Texture_Right", {one_unit_a_tic}},
    {"Scroll_Texture_Offsets", {}},
    {"Scroll_Texture_Model", {Tag, any_mode}},
    {"Scroll_Floor", {Tag, AnyBelow{8}, any_mode}},
    {"Scroll_Ceiling", {Tag, AnyBelow{8}}},
    {"Sector_SetFriction", {Tag}},
    {"Sector_SetWind", {Tag, 0, 0, 1}},
    {"Sector_SetCurrent", {Tag, 0, 0, 1}},
    {"PointPush_SetForce", {Tag, 0, 0, 1}},
    {"Transfer_FloorLight", {Tag}},
    {"Transfer_CeilingLight", {Tag}},
    {"Transfer_Heights", {Tag}},
    {"TranslucentLine", {Tag, boom_alpha}},
    {"Static_Init", {Tag, 255, off_or_on}},
};

/// In a translation that many lines share, where each line's own tag goes.
constexpr int tag_placeholder = INT_MAX;

/// UDMF's `locknumber`, which the locked doors' arguments share.
int lock_number(defs::Lock lock) {
    constexpr int lock_numbers = 256;
    for (int number = 0; number < lock_numbers; ++number) {
        if (defs::resolve_line_special(defs::Dialect::Hexen, {}, {.lock_number = number}).line_lock == lock)
            return number;
    }
    return 0;
}

struct Activation {
    defs::LineSettings settings;
    map::Extras fields;  ///< The same, as UDMF spells it.
};

Activation activation_of(const defs::LineSpecial& special) {
    constexpr std::pair<Trigger, const char*> triggers[] = {{Trigger::PlayerCross, "playercross"},
                                                            {Trigger::MonsterCross, "monstercross"},
                                                            {Trigger::PlayerUse, "playeruse"},
                                                            {Trigger::MonsterUse, "monsteruse"},
                                                            {Trigger::PlayerImpact, "impact"}};
    Activation activation;
    for (const auto& [trigger, key] : triggers) {
        const bool locked_out = trigger == Trigger::MonsterUse && special.lock != defs::Lock::None;
        if (!special.triggers.has(trigger) || locked_out) continue;
        activation.settings.triggers.add(trigger);
        activation.fields.push_back({key, "true"});
    }
    if (special.triggers.has(Trigger::MonsterImpact)) {
        activation.settings.options.add(defs::LineOption::MonstersActivate);
        activation.fields.push_back({"monsteractivate", "true"});
    }
    if (special.is(defs::LineOption::Repeats)) {
        activation.settings.options.add(defs::LineOption::Repeats);
        activation.fields.push_back({"repeatspecial", "true"});
    }
    return activation;
}

/// Finds the action special that comes nearest to one of Doom's.
class Search {
public:
    Search(const defs::LineSpecial& special, Meaning meaning)
        : meaning_(std::move(meaning)),
          activation_(activation_of(special)),
          tag_(special.is(defs::LineOption::Manual) ? 0 : tag_placeholder),
          lock_(lock_number(special.lock)) {
        for (const Form& form : forms) {
            if (least_ != 0) try_form(form, {defs::find_action_special(form.name).value()}, 0);
        }
    }

    const std::optional<defs::SpecialCall>& call() const { return best_; }
    const Activation& activation() const { return activation_; }
    bool is_exact() const { return least_ == 0; }
    /// What differs, where it is not exact.
    const std::string& shortfall() const { return shortfall_; }

private:
    int value_of(Figure figure) const {
        constexpr int eighths = 8, bias = 128;
        switch (figure) {
        case Tag: return tag_;
        case Speed: return (meaning_.speed * eighths).to_int();
        case Distance: return meaning_.distance.to_int();
        case DistanceOver8: return meaning_.distance.to_int() / eighths;
        case DistancePlus128: return meaning_.distance.to_int() + bias;
        case Wait: return meaning_.wait;
        case WaitInOctics: return (meaning_.wait * eighths + tics_per_second / 2) / tics_per_second;
        case Level: return meaning_.light;
        case LockNumber: break;
        }
        return lock_;
    }

    void try_form(const Form& form, defs::SpecialCall call, std::size_t argument) {
        if (argument == call.args.size()) return consider(call);
        const auto try_value = [&](int value) {
            call.args[argument] = value;
            try_form(form, call, argument + 1);
        };
        std::visit(Overloaded{[&](int value) { try_value(value); }, [&](Figure figure) { try_value(value_of(figure)); },
                              [&](AnyBelow any) {
                                  for (int value = 0; value < any.count; ++value) try_value(value);
                              }},
                   form.arguments[argument]);
    }

    void consider(const defs::SpecialCall& call) {
        const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Hexen, call, activation_.settings);
        const std::optional<Meaning> meaning = meaning_of(special);
        const std::optional<double> apart = meaning ? difference(meaning_, *meaning) : std::nullopt;
        if (!apart || (least_ && *apart >= *least_)) return;
        least_ = apart;
        best_ = call;
        const bool admits_monsters = meaning->monsters_activate && !meaning_.monsters_activate;
        shortfall_ = admits_monsters ? "which monsters can set off too" : "which differs in detail";
    }

    Meaning meaning_;
    Activation activation_;
    int tag_, lock_;
    std::optional<defs::SpecialCall> best_;
    std::optional<double> least_;
    std::string shortfall_;
};

}  // namespace

void lines_to_action_specials(map::Document& document, Losses& losses) {
    std::unordered_map<int, std::optional<Search>> searches;
    for (std::size_t index = 0; index < document.lines.size(); ++index) {
        map::Document::Line& line = document.lines[index];
        const int number = std::exchange(line.special, 0);
        const int tag = std::exchange(line.args, {})[0];
        if (number == 0) continue;
        const defs::LineSpecial special = defs::resolve_line_special(defs::Dialect::Doom, {number, {tag}});
        const auto [known, is_new] = searches.try_emplace(number);
        if (const auto meaning = is_new ? meaning_of(special) : std::nullopt) known->second.emplace(special, *meaning);
        const std::optional<Search>& search = known->second;
        const auto lose = [&](std::string_view fault, std::string remedy) {
            losses.add(
                document.place(map::Record::Line, index),
                fmt::format("special {} ({}) {}", number, special.is_known() ? describe(special) : "unknown", fault),
                std::move(remedy));
        };

        if (!search || !search->call()) {
            lose("has no translation", "removed");
        } else if (tag == 0 && special.is(defs::LineOption::NeedsTag)) {
            // An action special with no tag would move the sector behind its line.
            lose("has no tag", "removed");
        } else {
            line.special = search->call()->number;
            line.args = search->call()->args;
            std::replace(line.args.begin(), line.args.end(), tag_placeholder, tag);
            const map::Extras& fields = search->activation().fields;
            std::erase_if(line.extras, [&](const map::Extra& old) {
                return std::any_of(fields.begin(), fields.end(),
                                   [&](const map::Extra& field) { return field.key == old.key; });
            });
            line.extras.insert(line.extras.end(), fields.begin(), fields.end());
            if (search->is_exact()) continue;
            lose("has no exact translation",
                 fmt::format("using {}, {}", defs::action_special_name(line.special), search->shortfall()));
        }
    }
}

}  // namespace gehenna::wadtool
