#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <variant>
#include <vector>

#include "core/bytes.hpp"

// Files as the engine sees them: already open. Only the platform knows how to open one by its name.

namespace gehenna {

/// The bytes of one file, on disk or in memory.
class File {
public:
    File(std::string name, std::uint64_t size) : name_(std::move(name)), size_(size) {}
    File(const File&) = delete;
    File& operator=(const File&) = delete;
    virtual ~File() = default;

    /// For messages: "mm.zip/MM.WAD".
    const std::string& name() const { return name_; }
    std::uint64_t size() const { return size_; }

    /// Empty unless all of the range is within the file.
    /// Throws `Refusal` if the file cannot be read, or has changed since it was opened.
    Bytes read(std::uint64_t offset, std::uint64_t count) const;
    /// All of it, or null if it is on disk.
    virtual const Bytes* in_memory() const { return nullptr; }

private:
    virtual void fill(std::uint64_t offset, std::span<std::uint8_t> bytes) const = 0;

    std::string name_;
    std::uint64_t size_;
};

std::unique_ptr<File> file_in_memory(std::string name, Bytes bytes);

/// Files known by their paths: a folder on disk, or a zip.
class Folder {
public:
    struct Member {
        std::string path;  ///< With forward slashes.
        std::uint64_t size = 0;
        std::uint64_t zip_index = 0;
    };

    /// Version control's folders, editors' swap files and the Finder's shadows, which are not members.
    static bool is_hidden(std::string_view path);
    /// Throws `Refusal` if a folder of that many files is over the limit.
    static void check_count(const std::string& name, std::uint64_t files);

    Folder(std::string name, std::vector<Member> members);
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;
    virtual ~Folder() = default;

    const std::string& name() const { return name_; }
    /// In the order of their paths, ignoring case.
    const std::vector<Member>& members() const { return members_; }
    /// For messages: "mm.zip/MM.WAD".
    std::string name_of(const Member& member) const;
    /// Throws `Refusal`.
    virtual std::unique_ptr<File> open(const Member& member) const = 0;

private:
    std::string name_;
    std::vector<Member> members_;
};

using FileOrFolder = std::variant<std::unique_ptr<File>, std::unique_ptr<Folder>>;

}  // namespace gehenna
