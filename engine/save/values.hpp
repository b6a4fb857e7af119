#pragma once

#include "save/fields.hpp"
#include "sim/level.hpp"

// The checks on a loaded state that follow from its types alone, and so cover a new field without being told of it.

namespace gehenna::save {

/// Throws `cbor::Damage` unless each enumerator is a real one, and each id is none or within its table.
struct ValueChecker {
    const sim::Level* level = nullptr;  ///< Needed only for ids.

    void check(LineId id) const { check_id(id, level->map().lines); }
    void check(SideId id) const { check_id(id, level->map().sides); }
    void check(SectorId id) const { check_id(id, level->map().sectors); }
    void check(SubsectorId id) const { check_id(id, level->map().bsp.subsectors); }
    void check(PolyobjectId id) const { check_id(id, level->map().polyobjects.all); }
    void check(FlatId id) const { check_id(id, level->defs().textures.flats); }
    void check(TextureId id) const { check_id(id, level->defs().textures.walls); }
    void check(ThingType id) const { check_id(id, level->defs().things); }
    void check(StateId id) const { check_id(id, level->defs().states); }
    void check(SoundId id) const { check_id(id, level->defs().sounds); }
    void check(Weapon id) const { check_id(id, level->defs().weapons); }
    void check(sim::ActorId id) const { check_id(id, level->actors); }
    void check(sim::EffectId id) const { check_id(id, level->effects); }
    void check(sim::TouchId id) const { check_id(id, level->touches); }

    void check(rules::Compatibility compatibility) const {
        if (!rules::level_numbered(index_of(compatibility))) cbor::reject("is of an unknown kind");
    }
    /// Which ones exist is up to the loaded files, and the game checks that.
    void check(Skill skill) const {
        if (index_of(skill) >= max_skills) cbor::reject("is of an unknown kind");
    }
    void check(sim::Team team) const {
        if (team != sim::Team::None) check<sim::Team>(team);
    }
    void check(defs::Direction direction) const {
        if (std::abs(index_of(direction)) != 1) cbor::reject("is neither up nor down");
    }

    template <class Id>
    static void check_id(Id id, const auto& table) {
        if (id != Id::None && !table.has(id)) cbor::reject("refers to something that does not exist");
    }

    template <class Id, class T>
    void check(const sim::Pool<Id, T>& pool) const {
        for (const Id id : pool.ids()) check(pool[id]);
        check(pool.vacant);
    }

    template <class... Kinds>
    void check(const std::variant<Kinds...>& variant) const {
        std::visit([this](const auto& value) { this->check(value); }, variant);
    }

    template <class T>
    void check(const T& value) const {
        if constexpr (std::is_enum_v<T>) {
            static_assert(
                requires { T::Count; }, "end this enum with Count, or give it a check of its own");
            if (index_of(value) < 0 || value >= T::Count) cbor::reject("is of an unknown kind");
        } else if constexpr (HasFields<T>) {
            work_on_record(*this, value);
        } else if constexpr (requires { value.begin(); }) {
            for (const auto& item : value) check(item);
        }
    }

    void visit(const auto& field) const { check(field); }
    void visit_record(FieldNames names, const FieldJob<const ValueChecker>* jobs) const {
        for (std::size_t i = 0; i < names.size(); ++i) jobs[i].run(*this, names[i]);
    }
};

}  // namespace gehenna::save
