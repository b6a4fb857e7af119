#pragma once

#include <map>

#include "defs/definitions.hpp"
#include "defs/screens/colouring.hpp"
#include "wad/json_lump.hpp"

namespace gehenna::defs {

/// No coordinate or size in a screen's lump is further from zero than this.
inline constexpr int furthest_on_screen = 4096;

int read_coordinate(const wad::JsonValue& field);

/// Reads the fields of a JSON lump that name a picture, a song, a sound or a colour table, and warns of those that the
/// loaded files lack.
class References {
public:
    /// `archive` is null for the engine's own data, which names pictures that only some games have.
    References(const Definitions& defs, const wad::Archive* archive, Diagnostics& diagnostics)
        : defs_(defs), archive_(archive), diagnostics_(diagnostics) {}

    const Definitions& defs() const { return defs_; }
    bool has_picture(Name name) const;

    Name picture(const wad::JsonValue& field) const;
    /// Empty if there is no such lump.
    Name song(const wad::JsonValue& field) const;
    SoundId sound(const wad::JsonValue& field) const;
    /// From the object's "translation", "tranmap" and "translucency".
    Colouring colouring(const wad::JsonValue& object);

private:
    LumpId find(Name name) const { return archive_ ? archive_->find(name) : LumpId::None; }
    std::shared_ptr<const Translation> translation(Name name);

    const Definitions& defs_;
    const wad::Archive* archive_;
    Diagnostics& diagnostics_;
    std::map<Name, std::shared_ptr<const Translation>> translations_;
};

}  // namespace gehenna::defs
