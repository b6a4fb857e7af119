#include <io.h>

#include "../file_helpers.hpp"
#include "support/variable.hpp"
#include "system/folders.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"
#include "system/process.hpp"
#include "system/windows/win32.hpp"

namespace gehenna::system {
namespace {

/// For as long as it lives, this process sees an empty key in place of one of the registry's roots.
class EmptyRegistry {
public:
    explicit EmptyRegistry(HKEY root) : root_(root) {
        RegCreateKeyExW(HKEY_CURRENT_USER, name, 0, nullptr, REG_OPTION_VOLATILE, KEY_ALL_ACCESS, nullptr, &key_,
                        nullptr);
        RegOverridePredefKey(root_, key_);
    }
    EmptyRegistry(const EmptyRegistry&) = delete;
    ~EmptyRegistry() {
        RegOverridePredefKey(root_, nullptr);
        RegCloseKey(key_);
        RegDeleteTreeW(HKEY_CURRENT_USER, name);
    }

    void set(const wchar_t* subkey, const wchar_t* value, const std::wstring& text) const {
        HKEY key = nullptr;
        REQUIRE(RegCreateKeyExW(root_, subkey, 0, nullptr, REG_OPTION_VOLATILE, KEY_WRITE | KEY_WOW64_32KEY, nullptr,
                                &key, nullptr) == ERROR_SUCCESS);
        RegSetValueExW(key, value, 0, REG_SZ, reinterpret_cast<const BYTE*>(text.c_str()),
                       static_cast<DWORD>((text.size() + 1) * sizeof(wchar_t)));
        RegCloseKey(key);
    }

private:
    static constexpr const wchar_t* name = L"Software\\GehennaTests";

    HKEY root_, key_ = nullptr;
};

TEST_CASE("settings and saves go under AppData, or beside the program if a portable.txt is there") {
    const test::Variable app_data("APPDATA", R"(C:\Users\marine\AppData\Roaming)");
    CHECK(config_folder() == R"(C:\Users\marine\AppData\Roaming\Gehenna)");
    const fs::path beside = own_folders().front();
    write_file(beside / "portable.txt", "");
    const fs::path portable = data_folder();
    fs::remove(beside / "portable.txt");
    CHECK(portable == beside);
}

TEST_CASE("a list of folders has semicolons, so that drive letters survive") {
    const test::Variable path("DOOMWADPATH", R"(C:\wads;D:\more wads)");
    CHECK(folders_in_variable("DOOMWADPATH") == Paths{R"(C:\wads)", R"(D:\more wads)"});
}

TEST_CASE("Steam and GOG's Doom are found by their registry keys") {
    const EmptyRegistry machine(HKEY_LOCAL_MACHINE);
    machine.set(L"Software\\Valve\\Steam", L"InstallPath", L"D:\\Steam");
    machine.set(L"Software\\GOG.com\\Games\\1", L"gameName", L"DOOM II");
    machine.set(L"Software\\GOG.com\\Games\\1", L"path", L"D:\\GOG\\Doom 2");
    machine.set(L"Software\\GOG.com\\Games\\2", L"gameName", L"Another game");
    machine.set(L"Software\\GOG.com\\Games\\2", L"path", L"D:\\GOG\\Other");
    CHECK(steam_folders().back() == "D:\\Steam");
    CHECK(gog_doom_folders() == Paths{"D:\\GOG\\Doom 2"});
}

TEST_CASE("an editor that shares nothing can open a loaded file") {
    const Scratch folder;
    const fs::path path = folder.write("map.wad", "text");
    const std::unique_ptr<File> loaded = open_file(path);
    CHECK(loaded->read(0, 4).size() == 4);
    const HANDLE editor = CreateFileW(path.c_str(), GENERIC_WRITE, 0, nullptr, OPEN_EXISTING, 0, nullptr);
    CHECK(editor != INVALID_HANDLE_VALUE);
    CloseHandle(editor);
}

TEST_CASE("a file that is read-only, or held by another program, is refused and kept") {
    const Scratch folder;
    const fs::path path = folder.write("save", "old");
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_READONLY);
    CHECK_THROWS_WITH(write_file(path, "new"), Contains("save: cannot write it"));
    SetFileAttributesW(path.c_str(), FILE_ATTRIBUTE_NORMAL);
    const HANDLE other = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ, nullptr, OPEN_EXISTING, 0, nullptr);
    CHECK_THROWS_WITH(write_file(path, "new"), Contains("save: cannot write it"));
    CloseHandle(other);
    CHECK(text_of(path) == "old");
    CHECK(files_in(folder) == 1);
}

TEST_CASE("the null device is written to, and not replaced") {
    CHECK_NOTHROW(write_file("NUL", "text"));
}

TEST_CASE("as a child it copies descriptor 3 and its last word to a file" * doctest::skip()) {
    std::array<char, 64> piped{};
    REQUIRE(_read(3, piped.data(), piped.size() - 1) > 0);
    write_file(std::getenv("CHILD_OUTPUT"), std::string(piped.data()) + __argv[__argc - 1]);
}

TEST_CASE("another program gets its words as they are, and a pipe as the descriptor that was asked for") {
    const Scratch folder;
    const test::Variable output("CHILD_OUTPUT", (folder.path() / "out").string());
    const std::string word = R"(a "b\" & %c% é\)";
    Pipe pipe;
    Process child({__argv[0], "--no-skip", "--quiet", "--test-case=as a child*", word}, {{pipe, 3}});
    CHECK(pipe.write(std::as_bytes(std::span("piped ", 6))));
    pipe.close();
    CHECK(child.wait());
    CHECK(text_of(folder.path() / "out") == "piped " + word);
}

}  // namespace
}  // namespace gehenna::system
