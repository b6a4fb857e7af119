#include "frontend/files/stored_json.hpp"

#include <fmt/core.h>

#include "core/diagnostics.hpp"
#include "system/files.hpp"
#include "system/paths.hpp"
#include "wad/json_error.hpp"

namespace gehenna::frontend {

void read_stored(const std::filesystem::path& path, int version, const std::function<void(const StoredJson&)>& read) {
    constexpr std::size_t largest_file = 4 * mebibyte;
    if (!system::is_present(path)) return;
    const Place place{.file = path.string()};
    try {
        const StoredJson stored = StoredJson::parse(system::read_text_file(path, largest_file));
        if (const int found = stored.at("version"); found != version)
            throw Refusal(place, fmt::format("it is of version {}, and this Gehenna reads version {}", found, version));
        read(stored);
    } catch (const StoredJson::exception& error) {
        throw Refusal(place, fmt::format("it is damaged ({})", wad::json_error_text(error)));
    }
}

void write_stored(const std::filesystem::path& path, int version, const StoredJson& members) {
    StoredJson stored = members;
    stored["version"] = version;
    system::write_file(path, stored.dump(1, '\t', false, StoredJson::error_handler_t::replace) + '\n');
}

}  // namespace gehenna::frontend
