#include "system/folders.hpp"

#include <cstdlib>
#include <optional>
#include <string>

#include "core/splitting.hpp"
#include "core/text.hpp"
#include "system/paths.hpp"
#include "system/windows/win32.hpp"

#include <shlobj.h>

namespace gehenna::system {
namespace {

namespace fs = std::filesystem;

constexpr DWORD longest_path = 32768;

fs::path program_folder() {
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return fs::path(name).parent_path();
}

fs::path app_data_folder() {
    // The variable comes first, as it is how scripts and launchers move a program's files.
    if (const wchar_t* chosen = _wgetenv(L"APPDATA")) return chosen;
    std::wstring name(MAX_PATH, L'\0');
    SHGetFolderPathW(nullptr, CSIDL_APPDATA, nullptr, SHGFP_TYPE_CURRENT, name.data());
    return name.c_str();
}

/// Steam and GOG are 32-bit programs, whose keys lie in a view of their own.
class RegistryKey {
public:
    RegistryKey(HKEY parent, const wchar_t* name) {
        if (RegOpenKeyExW(parent, name, 0, KEY_READ | KEY_WOW64_32KEY, &key_) != ERROR_SUCCESS) key_ = nullptr;
    }
    RegistryKey(const RegistryKey&) = delete;
    RegistryKey& operator=(const RegistryKey&) = delete;
    ~RegistryKey() {
        if (key_ != nullptr) RegCloseKey(key_);
    }

    /// Empty if there is none.
    fs::path text(const std::wstring& subkey, const wchar_t* value) const {
        std::wstring text(longest_path, L'\0');
        DWORD size = longest_path * sizeof(wchar_t);
        const LSTATUS status = RegGetValueW(key_, subkey.c_str(), value, RRF_RT_REG_SZ, nullptr, text.data(), &size);
        return status == ERROR_SUCCESS ? text.c_str() : L"";
    }
    std::optional<std::wstring> subkey(DWORD index) const {
        std::wstring name(MAX_PATH, L'\0');
        if (RegEnumKeyW(key_, index, name.data(), MAX_PATH) != ERROR_SUCCESS) return std::nullopt;
        return name.c_str();
    }

private:
    HKEY key_ = nullptr;
};

}  // namespace

fs::path config_folder() {
    return data_folder();
}

fs::path data_folder() {
    const fs::path beside = program_folder();
    return is_present(beside / "portable.txt") ? beside : app_data_folder() / "Gehenna";
}

Paths shared_data_folders() {
    return {data_folder(), program_folder()};
}

Paths system_data_folders() {
    return {};
}

Paths own_folders() {
    return {program_folder(), data_folder()};
}

Paths steam_folders() {
    Paths folders{RegistryKey(HKEY_CURRENT_USER, L"Software\\Valve\\Steam").text({}, L"SteamPath"),
                  RegistryKey(HKEY_LOCAL_MACHINE, L"Software\\Valve\\Steam").text({}, L"InstallPath")};
    std::erase(folders, fs::path());
    return folders;
}

Paths gog_doom_folders() {
    const RegistryKey games(HKEY_LOCAL_MACHINE, L"Software\\GOG.com\\Games");
    Paths folders;
    for (DWORD index = 0; const std::optional<std::wstring> game = games.subkey(index); ++index) {
        if (lower_case(games.text(*game, L"gameName").string()).find("doom") != std::string::npos)
            folders.push_back(games.text(*game, L"path"));
    }
    std::erase(folders, fs::path());
    return folders;
}

Paths folders_in_variable(const char* name) {
    const char* value = std::getenv(name);
    const std::vector<std::string_view> folders = split(value ? value : "", ";");
    return {folders.begin(), folders.end()};
}

}  // namespace gehenna::system
