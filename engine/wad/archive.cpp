#include "wad/archive.hpp"

#include <algorithm>
#include <mutex>
#include <unordered_map>
#include <utility>

#include "core/table.hpp"
#include "wad/limits.hpp"
#include "wad/parts.hpp"

namespace gehenna::wad {
namespace {

using Home = std::variant<Storage, Bundle>;

/// Empty where the member can no longer be read.
Bytes read_member(const Bundle& bundle, const Bundle::Member& member) {
    try {
        return bundle.open(member, member.path).read(0, member.size);
    } catch (const Refusal&) {
        return {};
    }
}

Fingerprint fingerprint_of_file(const Storage& storage) {
    constexpr std::uint64_t piece = mebibyte / 8;
    Fingerprint fingerprint;
    for (std::uint64_t offset = 0; offset < storage.size(); offset += piece) {
        fingerprint.absorb(storage.read(offset, std::min(piece, storage.size() - offset)));
    }
    return fingerprint;
}

}  // namespace

struct Archive::Contents {
    struct Record {
        Lump lump;
        std::uint32_t position = 0;
        LumpId earlier_global = LumpId::None;  ///< The one of its name that it overrides.
    };

    std::vector<Source> sources;
    std::vector<Home> homes;  ///< One for each source.
    Table<LumpId, Record> records;
    EnumArray<Namespace, std::vector<LumpId>> lists;
    EnumArray<Namespace, std::unordered_map<Name, LumpId, Name::Hash>> latest;

    std::mutex mutex;  ///< Guards the reading of homes, and all below.
    std::unordered_map<LumpId, Bytes> fetched;
    std::unordered_map<int, Fingerprint> fingerprints;

    void add(std::vector<Part> parts, const std::filesystem::path& path, const Archive& archive) {
        for (Part& part : parts) {
            if (part.has_markers) assign_namespaces(part.entries, archive);
            for (const Entry& entry : part.entries) add(entry);
            sources.push_back({std::move(part.label), path});
            homes.push_back(std::move(part.home));
        }
    }

    void add(const Entry& entry) {
        const LumpId id =
            records.add({{entry.name, entry.space, static_cast<int>(sources.size()), entry.size}, entry.position});
        lists[entry.space].push_back(id);
        if (entry.space != Namespace::Global) latest[entry.space][entry.name] = id;
        if (entry.space == Namespace::Global || entry.guessed) {
            LumpId& global = latest[Namespace::Global].try_emplace(entry.name, LumpId::None).first->second;
            records[id].earlier_global = std::exchange(global, id);
        }
    }

    Bytes read(const Record& record) const {
        const Home& home = homes[record.lump.source];
        if (const auto* storage = std::get_if<Storage>(&home)) return storage->read(record.position, record.lump.size);
        const auto& bundle = std::get<Bundle>(home);
        return read_member(bundle, bundle.members()[record.position]);
    }

    /// Covers the loose lumps only, so that it is the same however they were packed.
    Fingerprint fingerprint_of_bundle(int source) const {
        Fingerprint fingerprint;
        for (const Record& record : records) {
            if (record.lump.source != source) continue;
            fingerprint.absorb(as_bytes(record.lump.name.view()));
            fingerprint.absorb(read(record));
        }
        return fingerprint;
    }
};

Archive::Archive() : contents_(std::make_unique<Contents>()) {}
Archive::Archive(Archive&&) noexcept = default;
Archive& Archive::operator=(Archive&&) noexcept = default;
Archive::~Archive() = default;

void Archive::add(const std::filesystem::path& path, Diagnostics& diagnostics) {
    contents_->add(open_parts(path, diagnostics), path, *this);
}

void Archive::add(const std::string& label, Bytes bytes, Diagnostics& diagnostics) {
    contents_->add(open_parts(label, std::move(bytes), diagnostics), {}, *this);
}

std::span<const Source> Archive::sources() const {
    return contents_->sources;
}

Fingerprint Archive::fingerprint(int source) const {
    const std::lock_guard lock(contents_->mutex);
    const auto [known, is_new] = contents_->fingerprints.try_emplace(source);
    if (is_new) {
        const auto* storage = std::get_if<Storage>(&contents_->homes[source]);
        known->second = storage ? fingerprint_of_file(*storage) : contents_->fingerprint_of_bundle(source);
    }
    return known->second;
}

int Archive::size() const {
    return contents_->records.size();
}

const Lump& Archive::operator[](LumpId id) const {
    return contents_->records[id].lump;
}

LumpId Archive::find(Name name, Namespace space) const {
    const auto& latest = contents_->latest[space];
    const auto found = latest.find(name);
    return found == latest.end() ? LumpId::None : found->second;
}

std::vector<LumpId> Archive::find_all(Name name) const {
    std::vector<LumpId> all;
    for (LumpId id = find(name); id != LumpId::None; id = contents_->records[id].earlier_global) all.push_back(id);
    std::reverse(all.begin(), all.end());
    return all;
}

std::span<const LumpId> Archive::list(Namespace space) const {
    return contents_->lists[space];
}

ByteView Archive::bytes(LumpId id) const {
    if (id == LumpId::None) return {};
    const Contents::Record& record = contents_->records[id];
    const auto* storage = std::get_if<Storage>(&contents_->homes[record.lump.source]);
    if (storage && storage->in_memory()) {
        ByteReader reader(*storage->in_memory());
        reader.seek(record.position);
        return reader.take(record.lump.size);
    }
    const std::lock_guard lock(contents_->mutex);
    const auto [fetched, is_new] = contents_->fetched.try_emplace(id);
    if (is_new) fetched->second = contents_->read(record);
    return fetched->second;
}

Place Archive::place(LumpId id) const {
    if (id == LumpId::None) return {};
    const Lump& lump = (*this)[id];
    return {.file = contents_->sources[lump.source].label, .lump = lump.name.text()};
}

}  // namespace gehenna::wad
