#include "save/migrations.hpp"

#include <array>
#include <span>

#include "save/container.hpp"

namespace gehenna::save {
namespace {

/// From one version to the next.
struct Migration {
    void (*setup)(OldRecord& setup);
    void (*state)(OldRecord& state, const MigrationContext& context);
};

constexpr auto migrations = std::to_array<Migration>({{migrate_setup_from_1, migrate_state_from_1}});
static_assert(migrations.size() == save_version - 1, "each new version needs a migration");

std::span<const Migration> migrations_from(std::uint32_t version) {
    return std::span(migrations).subspan(version - 1);
}

}  // namespace

Bytes migrate_header(Bytes header, std::uint32_t version) {
    if (version == save_version) return header;
    OldRecord record(header);
    for (const Migration& migration : migrations_from(version)) record.each("setup", migration.setup);
    return record.encoded();
}

Bytes migrate_body(Bytes body, std::uint32_t version, const MigrationContext& context) {
    if (version == save_version) return body;
    OldRecord record(body);
    for (const Migration& migration : migrations_from(version)) {
        record.each("state", [&](OldRecord& state) {
            state.each("setup", migration.setup);
            migration.state(state, context);
        });
    }
    return record.encoded();
}

}  // namespace gehenna::save
