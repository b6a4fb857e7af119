#pragma once

#include <map>
#include <optional>
#include <vector>

#include "defs/screens/demo_loop.hpp"
#include "defs/screens/finale_lump.hpp"
#include "defs/screens/interlevel.hpp"
#include "defs/screens/status_bars.hpp"

namespace gehenna::defs {

/// What the loaded files put on the screen, through ID24's JSON lumps.
struct Screens {
    std::optional<StatusBars> status_bars;
    std::vector<TitleStep> demo_loop;
    // By the names that UMAPINFO uses. A lump that could not be read has an empty entry.
    std::map<Name, std::optional<Interlevel>> interlevels;
    std::map<Name, std::optional<FinaleLump>> finales;

    // Each is null if there is none.
    const Interlevel* interlevel(Name lump) const { return find(interlevels, lump); }
    const FinaleLump* finale(Name lump) const { return find(finales, lump); }

private:
    template <class Lump>
    static const Lump* find(const std::map<Name, std::optional<Lump>>& lumps, Name name) {
        const auto found = lumps.find(name);
        return found != lumps.end() && found->second ? &*found->second : nullptr;
    }
};

}  // namespace gehenna::defs
