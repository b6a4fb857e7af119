#pragma once

#include "play.hpp"
#include "support/acs_assembler.hpp"

// Small maps with ACS.

namespace gehenna::test {

inline constexpr Acs::Format all_formats[] = {Acs::Format::Old, Acs::Format::Wide, Acs::Format::Compact};

/// Adds `sketch` to `wad` in UDMF's zdoom namespace, with a BEHAVIOR lump.
inline WadSketch& add_scripted_map(WadSketch& wad, MapSketch sketch, const Bytes& behavior) {
    sketch.document.dialect = "zdoom";
    wad.udmf(sketch).lumps.pop_back();
    return wad.lump("BEHAVIOR", behavior).lump("ENDMAP");
}

inline Plan scripted(const Acs& acs, Plan plan = hall()) {
    add_scripted_map(plan.more_lumps, plan, acs.bytes());
    return plan.under(Compatibility::Mbf21);
}

/// Plays the first tic of a map whose ENTER script is `code`.
inline Play entering(std::string_view code, const Plan& plan = hall()) {
    return Play(scripted(Acs().script(1, Acs::enter, code), plan));
}

/// All that scripts have printed, joined by spaces.
inline std::string said(const Play& play) {
    std::string all;
    for (const scene::ScriptMessage& message : play.printed()) all += (all.empty() ? "" : " ") + message.text;
    return all;
}

/// The number that `code` leaves on the stack, in an ENTER script.
inline int value_of(std::string_view code, const Plan& plan = hall(), Acs acs = Acs()) {
    const Play play(scripted(acs.script(1, Acs::enter, std::string(code) + " { .d } log"), plan));
    INFO(code, ": ", said(play), report(play.diagnostics));
    REQUIRE(play.printed().size() == 1);
    REQUIRE(play.diagnostics.problems().empty());
    return std::stoi(said(play));
}

inline void give_tid(Plan& plan, int tid) {
    plan.document.things.back().id = tid;
}

}  // namespace gehenna::test
