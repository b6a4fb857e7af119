#include "wad/zip.hpp"

#include <fmt/core.h>
#include <zip.h>

#include <algorithm>
#include <exception>
#include <utility>

#include "core/diagnostics.hpp"
#include "wad/limits.hpp"

namespace gehenna::wad {
namespace {

/// libzip's handle, reading from a `File`.
class ZipReader {
public:
    explicit ZipReader(std::unique_ptr<File> file) : file_(std::move(file)) {
        zip_error_init(&error_);
        zip_source_t* source = zip_source_function_create(answer, this, &error_);
        handle_ = source ? zip_open_from_source(source, ZIP_RDONLY, &error_) : nullptr;
        if (handle_) return;
        zip_source_free(source);
        const std::string reason = zip_error_strerror(&error_);
        zip_error_fini(&error_);
        refuse(file_->name(), "is not a readable zip: " + reason, "download or pack it again");
    }
    ZipReader(const ZipReader&) = delete;
    ZipReader& operator=(const ZipReader&) = delete;
    ~ZipReader() {
        zip_discard(handle_);
        zip_error_fini(&error_);
    }

    std::vector<Folder::Member> list() const {
        const auto count = static_cast<std::uint64_t>(zip_get_num_entries(handle_, 0));
        Folder::check_count(file_->name(), count);
        std::vector<Folder::Member> members;
        std::uint64_t room = max_inflated_size;
        for (std::uint64_t index = 0; index < count; ++index) {
            zip_stat_t stat;
            if (zip_stat_index(handle_, index, 0, &stat) != 0 || !stat.name) continue;
            std::string path = stat.name;
            std::replace(path.begin(), path.end(), '\\', '/');
            while (path.starts_with("./")) path.erase(0, 2);
            if (path.empty() || path.ends_with('/') || Folder::is_hidden(path)) continue;
            if (stat.size > room) {
                throw Refusal({file_->name()},
                              fmt::format("unpacks to over the limit of {} MiB", max_inflated_size / mebibyte),
                              "unzip it first");
            }
            room -= stat.size;
            members.push_back({std::move(path), stat.size, index});
        }
        return members;
    }

    Bytes unpack(const Folder::Member& member, const std::string& name) {
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(zip_fopen_index(handle_, member.zip_index, 0),
                                                                     zip_fclose);
        if (!file) refuse(name, fmt::format("cannot be unpacked: {}", zip_strerror(handle_)), "unzip it first");
        // Memory is touched only as bytes arrive, since the stated size may be a lie. Asking for one byte too many
        // makes libzip reach the end, where it checks the CRC.
        Bytes bytes;
        bytes.reserve(member.size + 1);
        for (zip_int64_t count = 1; count > 0 && bytes.size() <= member.size;) {
            const std::size_t done = bytes.size();
            bytes.resize(std::min(done + mebibyte, member.size + 1));
            count = zip_fread(file.get(), bytes.data() + done, bytes.size() - done);
            if (count < 0) refuse(name, fmt::format("is damaged: {}", zip_file_strerror(file.get())));
            bytes.resize(done + count);
        }
        if (bytes.size() != member.size) refuse(name, "is damaged: its size is not as the zip lists it");
        return bytes;
    }

private:
    /// Where the file itself failed, that is the cause, whatever libzip made of it.
    [[noreturn]] void refuse(const std::string& name, std::string what, std::string remedy = {}) {
        if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
        throw Refusal({name}, std::move(what), std::move(remedy));
    }

    /// No exception may pass through libzip, so one is kept for `refuse`.
    zip_int64_t read(void* into, std::uint64_t most) {
        try {
            const Bytes bytes = file_->read(position_, std::min(most, file_->size() - position_));
            std::copy(bytes.begin(), bytes.end(), static_cast<std::uint8_t*>(into));
            position_ += bytes.size();
            return std::ssize(bytes);
        } catch (const std::exception&) {
            failure_ = std::current_exception();
            zip_error_set(&error_, ZIP_ER_READ, 0);
            return -1;
        }
    }

    static zip_int64_t answer(void* reader, void* data, zip_uint64_t length, zip_source_cmd_t command) {
        ZipReader& self = *static_cast<ZipReader*>(reader);
        switch (command) {
        case ZIP_SOURCE_SUPPORTS: return ZIP_SOURCE_SUPPORTS_SEEKABLE;
        case ZIP_SOURCE_READ: return self.read(data, length);
        case ZIP_SOURCE_TELL: return static_cast<zip_int64_t>(self.position_);
        case ZIP_SOURCE_ERROR: return zip_error_to_data(&self.error_, data, length);
        case ZIP_SOURCE_OPEN: self.position_ = 0; return 0;
        case ZIP_SOURCE_STAT:
            static_cast<zip_stat_t*>(data)->size = self.file_->size();
            static_cast<zip_stat_t*>(data)->valid |= ZIP_STAT_SIZE;
            return 0;
        case ZIP_SOURCE_SEEK: {
            const zip_int64_t position =
                zip_source_seek_compute_offset(self.position_, self.file_->size(), data, length, &self.error_);
            if (position < 0) return -1;
            self.position_ = position;
            return 0;
        }
        default: return 0;  // Closing and freeing need nothing.
        }
    }

    std::unique_ptr<File> file_;
    std::uint64_t position_ = 0;
    std::exception_ptr failure_;
    zip_error_t error_{};
    zip_t* handle_ = nullptr;
};

class Zip : public Folder {
public:
    Zip(std::string name, std::unique_ptr<ZipReader> reader)
        : Folder(std::move(name), reader->list()), reader_(std::move(reader)) {}

    std::unique_ptr<File> open(const Member& member) const override {
        return file_in_memory(name_of(member), reader_->unpack(member, name_of(member)));
    }

private:
    std::unique_ptr<ZipReader> reader_;
};

}  // namespace

bool has_zip_signature(const File& file) {
    const Bytes start = file.read(0, 4);
    return as_text(start) == "PK\3\4" || as_text(start) == "PK\5\6";
}

std::unique_ptr<Folder> open_zip(std::unique_ptr<File> file) {
    std::string name = file->name();
    if (file->size() == 0) throw Refusal({name}, "is empty", "download or pack it again");
    return std::make_unique<Zip>(std::move(name), std::make_unique<ZipReader>(std::move(file)));
}

}  // namespace gehenna::wad
