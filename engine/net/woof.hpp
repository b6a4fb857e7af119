#pragma once

#include <string_view>

#include "net/messages.hpp"

// Where Woof departs from Chocolate Doom's protocol. Its digests are whatever was in its memory, it leaves the version
// of Doom unset, and it adds rules of its own to the settings.

namespace gehenna::net {

inline bool is_woof(std::string_view program) {
    return program.starts_with("Woof");
}

/// Whether the settings are of a game that Doom could play. They are, unless Woof made them and says otherwise.
bool has_vanilla_rules(const Settings& settings);
/// Gives settings that lack Woof's rules those of vanilla. Without any, it turns every option off and falls out of
/// step.
void add_woof_rules(Settings& settings);

}  // namespace gehenna::net
