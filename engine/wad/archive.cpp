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

Fingerprint fingerprint_of_file(const File& file) {
    constexpr std::uint64_t piece = mebibyte / 8;
    Fingerprint fingerprint;
    for (std::uint64_t offset = 0; offset < file.size(); offset += piece) {
        fingerprint.absorb(file.read(offset, std::min(piece, file.size() - offset)));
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
    std::vector<FileOrFolder> containers;      ///< One for each source.
    std::vector<std::size_t> wrapper_lengths;  ///< Likewise.
    Table<LumpId, Record> records;
    EnumArray<Namespace, std::vector<LumpId>> lists;
    EnumArray<Namespace, std::unordered_map<Name, LumpId, Name::Hash>> latest;

    std::mutex mutex;  ///< Guards the reading of containers, and all below.
    std::unordered_map<LumpId, Bytes> fetched;
    std::unordered_map<int, Fingerprint> fingerprints;
    std::unordered_map<LumpId, Problem> unreadable;
    std::vector<LumpId> unreported;  ///< Of `unreadable`.

    void add(std::vector<Part> parts, const std::string& path, const Archive& archive) {
        for (Part& part : parts) {
            if (part.has_markers) assign_namespaces(part.entries, archive);
            for (const Entry& entry : part.entries) add(entry);
            sources.push_back({name_of(part.container), path});
            wrapper_lengths.push_back(part.wrapper_length);
            containers.push_back(std::move(part.container));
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

    /// Null for a zip or folder.
    const File* file_of(int source) const {
        const auto* file = std::get_if<std::unique_ptr<File>>(&containers[source]);
        return file ? file->get() : nullptr;
    }

    Bytes read(LumpId id) {
        const Record& record = records[id];
        try {
            if (const File* file = file_of(record.lump.source)) return file->read(record.position, record.lump.size);
            const Folder& folder = *std::get<std::unique_ptr<Folder>>(containers[record.lump.source]);
            return folder.open(folder.members()[record.position])->read(0, record.lump.size);
        } catch (const Refusal& refusal) {
            if (unreadable.try_emplace(id, refusal.problem()).second) unreported.push_back(id);
            return {};
        }
    }

    /// A zip's or folder's covers the loose lumps only, so that it is the same however they were packed.
    Fingerprint fingerprint_of_source(int source) {
        if (const File* file = file_of(source)) {
            try {
                return fingerprint_of_file(*file);
            } catch (const Refusal&) {
                return {};  // What was loaded is gone. The game can still be saved, and no file will match.
            }
        }
        Fingerprint fingerprint;
        for (const LumpId id : records.ids()) {
            if (records[id].lump.source != source) continue;
            fingerprint.absorb(as_bytes(records[id].lump.name.view()));
            fingerprint.absorb(read(id));
        }
        return fingerprint;
    }
};

Archive::Archive() : contents_(std::make_unique<Contents>()) {}
Archive::Archive(Archive&&) noexcept = default;
Archive& Archive::operator=(Archive&&) noexcept = default;
Archive::~Archive() = default;

void Archive::add(FileOrFolder opened, Diagnostics& diagnostics) {
    const std::string path = name_of(opened);
    contents_->add(open_parts(std::move(opened), diagnostics), path, *this);
}

void Archive::add(const std::string& label, Bytes bytes, Diagnostics& diagnostics) {
    contents_->add(open_parts(file_in_memory(label, std::move(bytes)), diagnostics), {}, *this);
}

std::span<const Source> Archive::sources() const {
    return contents_->sources;
}

void Archive::mark_cosmetic(int source) {
    contents_->sources[source].cosmetic = true;
}

Fingerprint Archive::fingerprint(int source) const {
    const std::lock_guard lock(contents_->mutex);
    const auto [known, is_new] = contents_->fingerprints.try_emplace(source);
    if (is_new) known->second = contents_->fingerprint_of_source(source);
    return known->second;
}

int Archive::size() const {
    return contents_->records.size();
}

const Lump& Archive::operator[](LumpId id) const {
    return contents_->records[id].lump;
}

std::string_view Archive::path(LumpId id) const {
    const Contents::Record& record = contents_->records[id];
    const auto* folder = std::get_if<std::unique_ptr<Folder>>(&contents_->containers[record.lump.source]);
    if (folder == nullptr) return {};
    return std::string_view((*folder)->members()[record.position].path)
        .substr(contents_->wrapper_lengths[record.lump.source]);
}

std::uint32_t Archive::position(LumpId id) const {
    return contents_->records[id].position;
}

LumpId Archive::find(Name name, Namespace space) const {
    const auto& latest = contents_->latest[space];
    const auto found = latest.find(name);
    return found == latest.end() ? LumpId::None : found->second;
}

LumpId Archive::find_picture(Name name) const {
    for (const Namespace space : {Namespace::Global, Namespace::Sprites, Namespace::Textures}) {
        if (const LumpId lump = find(name, space); lump != LumpId::None) return lump;
    }
    return LumpId::None;
}

std::optional<LumpId> Archive::find_colormap(Name name) const {
    if (name == "COLORMAP") return LumpId::None;
    if (const LumpId lump = find(name, Namespace::Colormaps); lump != LumpId::None) return lump;
    return name == "WATERMAP" ? std::optional(built_in_watermap) : std::nullopt;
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
    if (const File* file = contents_->file_of(record.lump.source); file && file->in_memory()) {
        ByteReader reader(*file->in_memory());
        reader.seek(record.position);
        return reader.take(record.lump.size);
    }
    const std::lock_guard lock(contents_->mutex);
    const auto [fetched, is_new] = contents_->fetched.try_emplace(id);
    if (is_new) fetched->second = contents_->read(id);
    return fetched->second;
}

ByteView Archive::required_bytes(LumpId id) const {
    const ByteView found = bytes(id);
    const std::lock_guard lock(contents_->mutex);
    const auto failure = contents_->unreadable.find(id);
    if (!found.empty() || failure == contents_->unreadable.end()) return found;
    std::erase(contents_->unreported, id);
    throw Refusal(failure->second.place, failure->second.what, failure->second.remedy);
}

bool Archive::report_unreadable(Diagnostics& diagnostics) const {
    const std::lock_guard lock(contents_->mutex);
    const bool any = !contents_->unreported.empty();
    for (const LumpId id : std::exchange(contents_->unreported, {})) {
        const Problem& problem = contents_->unreadable.at(id);
        const bool whole_file = problem.place.file == place(id).file;
        diagnostics.retract(place(id));
        diagnostics.warn(problem.place, problem.what,
                         whole_file ? problem.remedy : "doing without " + (*this)[id].name.text());
    }
    return any;
}

Place Archive::place(LumpId id) const {
    if (id == LumpId::None) return {};
    const Lump& lump = (*this)[id];
    return {.file = contents_->sources[lump.source].label, .lump = lump.name.text()};
}

}  // namespace gehenna::wad
