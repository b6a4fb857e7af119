#include "defs/screens/references.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "defs/load_translations.hpp"

namespace gehenna::defs {
namespace {

constexpr auto boom_colour_names =
    std::to_array<Name>({"", "CRBRICK", "CRTAN", "CRGRAY", "CRGREEN", "CRBROWN", "CRGOLD", "CRRED", "CRBLUE",
                         "CRORANGE", "CRYELLOW", "CRBLUE2", "CRBLACK", "CRPURPLE", "CRWHITE"});

BoomColour boom_colour_named(Name name) {
    const auto* found = std::find(boom_colour_names.begin(), boom_colour_names.end(), name);
    return static_cast<BoomColour>(found == boom_colour_names.end() ? 0 : found - boom_colour_names.begin());
}

}  // namespace

int read_coordinate(const wad::JsonValue& field) {
    return field.integer_in(-furthest_on_screen, furthest_on_screen);
}

bool References::has_picture(Name name) const {
    return !archive_ || archive_->find_picture(defs_.renamed(name)) != LumpId::None;
}

Name References::picture(const wad::JsonValue& field) const {
    const Name name = field.name();
    if (!field) {
        field.warn("is missing", "drawing nothing");
    } else if (!name.empty() && !has_picture(name)) {
        field.warn(fmt::format("there is no picture {}", name.view()), "drawing nothing");
    }
    return name;
}

Name References::song(const wad::JsonValue& field) const {
    const Name name = field.name();
    if (name.empty() || find(name) != LumpId::None) return name;
    field.warn(fmt::format("there is no song {}", name.view()), "playing the usual one");
    return {};
}

SoundId References::sound(const wad::JsonValue& field) const {
    const int number = field.integer();
    const std::optional<SoundId> sound = defs_.sounds.find(number);
    if (!sound) field.warn(fmt::format("there is no sound {}", number), "playing none");
    return sound.value_or(SoundId::None);
}

Colouring References::colouring(const wad::JsonValue& object) {
    Colouring colouring{.translucent = object["translucency"].boolean()};
    if (const Name name = object["translation"].name(); !name.empty()) {
        colouring.translation = translation(name);
        colouring.colour = boom_colour_named(name);
        if (!colouring.translation && colouring.colour == BoomColour::None) {
            object["translation"].warn(fmt::format("there is no translation {}", name.view()), "using none");
        }
    }
    if (const Name name = object["tranmap"].name(); !name.empty()) {
        colouring.translucent = true;
        colouring.tranmap = find(name);
        if (colouring.tranmap == LumpId::None && name != Name("TRANMAP")) {
            object["tranmap"].warn(fmt::format("there is no lump {}", name.view()), "using the usual translucency");
        }
    }
    return colouring;
}

std::shared_ptr<const Translation> References::translation(Name name) {
    const auto [entry, is_new] = translations_.try_emplace(name);
    if (!is_new || !archive_) return entry->second;

    // A WAD's own version of one of Boom's colours is a bare table.
    const ByteView bytes = archive_->bytes(find(name));
    if (Translation bare; boom_colour_named(name) != BoomColour::None && bytes.size() == bare.table.size()) {
        std::copy(bytes.begin(), bytes.end(), bare.table.begin());
        entry->second = std::make_shared<const Translation>(bare);
    } else if (const std::optional<Translation> read = read_translation(*archive_, name, diagnostics_)) {
        entry->second = std::make_shared<const Translation>(*read);
    }
    return entry->second;
}

}  // namespace gehenna::defs
