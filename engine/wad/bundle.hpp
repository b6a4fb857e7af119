#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wad/storage.hpp"

struct zip;

namespace gehenna::wad {

/// A zip or a folder: files known by their paths.
class Bundle {
public:
    struct Member {
        std::string path;  ///< With forward slashes.
        std::uint64_t size = 0;
        std::uint64_t zip_index = 0;
    };

    /// These throw `Refusal`, naming `label`.
    static Bundle open_folder(const std::filesystem::path& path, const std::string& label);
    static Bundle open_zip(const std::filesystem::path& path, const std::string& label);
    static Bundle open_zip(Bytes bytes, const std::string& label);

    /// In the order of their paths, ignoring case. Hidden files are left out.
    const std::vector<Member>& members() const { return members_; }
    /// Throws `Refusal`, naming `label`.
    Storage open(const Member& member, const std::string& label) const;

private:
    struct Discard {
        void operator()(zip* handle) const;
    };
    using Zip = std::unique_ptr<zip, Discard>;

    void list_zip(Zip handle, const std::string& label);
    void sort_members();

    Bytes zip_bytes_;  ///< What a zip in memory reads from.
    Zip zip_;
    std::filesystem::path folder_;
    std::vector<Member> members_;
};

}  // namespace gehenna::wad
