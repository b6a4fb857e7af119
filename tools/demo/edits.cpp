#include "demo/edits.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "core/splitting.hpp"

namespace gehenna::demotool {
namespace {

using Way = Undo::Way;

Undo undo_of_fact(std::string_view name) {
    if (name == fact_name::nodes) return {Way::BuildNodes};
    if (name == fact_name::reject) return {Way::ClearReject};
    if (name == fact_name::blockmap || name == fact_name::blockmap_origin) return {Way::BuildBlockmap};
    return {Way::Impossible};
}

/// With a map, they are its facts; without, the rules.
void find_changed_facts(std::vector<Edit>& edits, const std::vector<Fact>& before, const std::vector<Fact>& after,
                        Name map) {
    for (const Fact& old : before) {
        const Fact* now = find_fact(after, old.name);
        if (now == nullptr || now->value == old.value) continue;
        // A new origin, which comes first, says more than a new checksum.
        if (old.name == fact_name::blockmap && !edits.empty() && edits.back().map == map &&
            edits.back().undo.way == Way::BuildBlockmap)
            continue;
        const std::string change =
            now->kind == Fact::Kind::Value ? fmt::format("{} → {}", old.value, now->value) : "changed";
        const Edit::Kind kind = map.empty()                           ? Edit::Kind::Rule
                                : now->kind == Fact::Kind::Appearance ? Edit::Kind::Appearance
                                                                      : Edit::Kind::WholeMap;
        edits.push_back({.kind = kind,
                         .text = fmt::format("{}{}{} {}", map.view(), map.empty() ? "" : " ", old.name, change),
                         .map = map,
                         .undo = undo_of_fact(old.name)});
    }
}

Undo undo_of_field(const PatchedField& field, std::string_view old_value) {
    if (old_value == "unset") return {Way::Impossible};
    const std::string heading = fmt::format("{} {}", field.block, field.number);
    std::string_view key = field.name;
    take_word(key);
    if (field.block != "Misc") take_word(key);
    return {.way = Way::Patch,
            .patch = key == "code pointer" ? fmt::format("[CODEPTR]\n{} = {}\n\n", heading, old_value)
                                           : fmt::format("{}\n{} = {}\n\n", heading, key, old_value)};
}

void find_changed_fields(std::vector<Edit>& edits, const Inputs& before, const Inputs& after) {
    const auto add = [&](const PatchedField& field, std::string_view from, std::string_view to) {
        if (from == to) return;
        edits.push_back({.kind = Edit::Kind::PatchField,
                         .text = fmt::format("{} {} → {}", field.name, from, to),
                         .number = field.number,
                         .block = field.block,
                         .undo = undo_of_field(field, from)});
    };
    std::map<std::string_view, const PatchedField*> old;
    for (const PatchedField& field : before.patched_fields) old[field.name] = &field;
    for (const PatchedField& field : after.patched_fields) {
        const auto was = old.extract(field.name);
        add(field, was ? was.mapped()->value : field.stock, field.value);
    }
    for (const auto& [name, field] : old) add(*field, field->value, field->stock);
}

}  // namespace

std::vector<PairedMap> pair_maps(const Inputs& before, const Inputs& after) {
    std::vector<PairedMap> maps;
    for (const MapInputs& old : before.maps) {
        for (const MapInputs& now : after.maps) {
            if (now.name == old.name) maps.emplace_back(old, now);
        }
    }
    return maps;
}

std::vector<Edit> find_edits(const Inputs& before, const Inputs& after, std::span<const PairedMap> maps,
                             const defs::Definitions& defs) {
    std::vector<Edit> edits;
    find_changed_facts(edits, before.rules, after.rules, {});
    find_changed_fields(edits, before, after);
    for (const MapInputs& old : before.maps) {
        const auto map =
            std::find_if(maps.begin(), maps.end(), [&](const PairedMap& each) { return each.name == old.name; });
        if (map == maps.end()) {
            edits.push_back(
                {Edit::Kind::WholeMap, fmt::format("{} can no longer be loaded", old.name.view()), old.name});
            continue;
        }
        find_record_edits(*map, defs, edits);
        find_changed_facts(edits, map->facts_before, map->facts_after, old.name);
    }
    return edits;
}

}  // namespace gehenna::demotool
