#include "defs/specials/thing_words.hpp"

#include <fmt/core.h>

#include "core/time.hpp"

namespace gehenna::defs::special_words {
namespace {

struct ThingWords {
    using Text = std::string;

    static Text with_id(int tid) { return fmt::format("tid {}", tid); }
    static Text who(int tid) { return tid == 0 ? "the activator" : with_id(tid); }
    static const char* silently(bool fog) { return fog ? "" : ", without fog"; }

    Text operator()(const action::thing::TeleportOthers& teleport) const {
        return fmt::format("teleports {} to {}{}", with_id(teleport.tid), with_id(teleport.destination),
                           silently(teleport.fog));
    }
    Text operator()(const action::thing::TeleportGroup& group) const {
        const Text in_sectors = (group.tid == 0 ? "everything" : with_id(group.tid)) + " in the tagged sectors";
        return fmt::format("teleports {} from around {} to around {}{}",
                           group.from_sectors ? in_sectors : who(group.tid), with_id(group.source),
                           with_id(group.destination), silently(group.fog));
    }
    Text operator()(const action::thing::Move& move) const {
        return fmt::format("moves {} to {}{}", who(move.tid), with_id(move.destination), silently(move.fog));
    }
    Text operator()(const action::thing::Spawn& spawn) const {
        return fmt::format("spawns type {} at {}{}", spawn.spawn_number, who(spawn.spot), silently(spawn.fog));
    }
    Text operator()(const action::thing::Launch& launch) const {
        return fmt::format(
            "fires type {} from {} at {}", launch.spawn_number, who(launch.spot),
            launch.target ? who(*launch.target) : fmt::format("{:.0f} degrees", launch.angle.to_degrees()));
    }
    Text operator()(const action::thing::Thrust& thrust) const {
        return fmt::format("thrusts {} toward {:.0f} degrees at {:g} units a tic", who(thrust.tid),
                           thrust.angle.to_degrees(), thrust.speed.to_double());
    }
    Text operator()(const action::thing::ThrustVertically& thrust) const {
        return fmt::format("thrusts {} {} at {:g} units a tic", who(thrust.tid), thrust.speed.raw < 0 ? "down" : "up",
                           abs(thrust.speed).to_double());
    }
    Text operator()(action::thing::DamageActivator damage) const {
        if (damage.amount == 0) return "kills the activator";
        return damage.amount > 0 ? fmt::format("damages the activator by {}", damage.amount)
                                 : fmt::format("heals the activator by {}", -damage.amount);
    }
    Text operator()(action::thing::Damage damage) const {
        return fmt::format("damages {} by {}", who(damage.tid), damage.amount);
    }
    Text operator()(action::thing::Heal heal) const { return fmt::format("heals the activator by {}", heal.amount); }
    Text operator()(action::thing::Destroy destroy) const {
        return "kills " + (destroy.tid == 0 ? "every monster, or with a tag all in its sectors" : with_id(destroy.tid));
    }
    Text operator()(action::thing::Stop stop) const { return "stops " + who(stop.tid); }
    Text operator()(action::thing::Remove remove) const { return "removes " + who(remove.tid); }
    Text operator()(action::thing::Raise raise) const { return "resurrects " + who(raise.tid); }
    Text operator()(action::thing::SetDormant set) const {
        return (set.dormant ? "deactivates " : "activates ") + who(set.tid);
    }
    Text operator()(action::thing::Hate hate) const {
        return hate.supported ? fmt::format("makes {} attack {}", who(hate.tid), who(hate.enemy))
                              : "hate of an unsupported type, so it does nothing";
    }
    Text operator()(action::thing::ChangeId change) const {
        return fmt::format("gives {} the tid {}", who(change.tid), change.new_tid);
    }
    Text operator()(const action::thing::SetSpecial& set) const {
        return fmt::format("gives {} special {}", who(set.tid), set.number);
    }
    Text operator()(action::thing::NoiseAlert alert) const {
        return alert.by_activator ? "wakes the monsters that can hear the activator"
                                  : "noise with a tid, which is unsupported, so it does nothing";
    }
    Text operator()(const action::thing::Quake& quake) const {
        return fmt::format("earthquake of intensity {} around {} for {:.3g} s", quake.intensity, who(quake.tid),
                           quake.tics / double{tics_per_second});
    }
};

}  // namespace

std::string say(const action::Teleport& teleport) {
    using enum action::Teleport::Kind;
    if (teleport.kind != ToThing)
        return teleport.kind == ToLine ? "teleport: silent, to a line" : "teleport: silent, to a line, reversed";
    const std::string text = teleport.style.destination_fog ? "teleport" : "teleport: silent";
    return teleport.destination == 0 ? text : fmt::format("{}, to tid {}", text, teleport.destination);
}

std::string say(const action::OnThings& action) {
    return std::visit(ThingWords{}, action);
}

}  // namespace gehenna::defs::special_words
