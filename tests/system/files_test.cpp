#include "file_helpers.hpp"

#include <chrono>
#include <thread>

#include "system/folder_watch.hpp"
#include "system/open.hpp"
#include "system/paths.hpp"

namespace gehenna::system {
namespace {

TEST_CASE("a file is written with its folders, and leaves nothing else behind") {
    const Scratch folder;
    write_file(folder.path() / "a/b.txt", "first");
    write_file(folder.path() / "a/b.txt", "second");
    CHECK(text_of(folder.path() / "a/b.txt") == "second");
    CHECK(std::distance(fs::directory_iterator(folder.path() / "a"), {}) == 1);
}

TEST_CASE("a file that cannot be read is refused with its name and the reason") {
    const Scratch folder;
    CHECK_THROWS_WITH(read_file(folder.path() / "none", 10), Contains("none: cannot read it: No such file"));
    CHECK_THROWS_WITH(read_file(folder.path(), mebibyte), Contains("Is a directory"));
    write_file(folder.path() / "five", "12345");
    CHECK(read_file(folder.path() / "five", 5).size() == 5);
    CHECK_THROWS_WITH(read_file(folder.path() / "five", 4), Contains("over the limit of 4 bytes"));
}

TEST_CASE("a streamed file replaces the old one only when committed") {
    const Scratch folder;
    write_file(folder.path() / "trace", "old");
    const std::string large(200'000, 'x');
    OutputFile(folder.path() / "trace").write(large);
    CHECK(text_of(folder.path() / "trace") == "old");
    CHECK(files_in(folder) == 1);

    OutputFile file(folder.path() / "trace");
    for (const std::string& piece : {std::string("a"), large, std::string("z")}) file.write(piece);
    file.commit();
    CHECK(text_of(folder.path() / "trace") == "a" + large + "z");
}

TEST_CASE("a name may be in any script") {
    const Scratch folder;
    const std::string name = "карта 地図 é.wad";
    write_file(folder.path() / name, "text");
    CHECK(entries_of(folder.path()).at(0).filename().string() == name);
    CHECK(as_text(open_file(folder.path() / name)->read(0, 4)) == "text");
}

TEST_CASE("a file that is loaded can still be saved over, and one that is written twice in a second shows it") {
    const Scratch folder;
    const fs::path path = folder.write("map.wad", "old");
    const std::unique_ptr<File> loaded = open_file(path);
    const std::int64_t first = time_written(path);
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    write_file(path, "new");
    CHECK(text_of(path) == "new");
    CHECK(time_written(path) != first);
}

bool watch_hears_of_change_to(const std::string& file) {
    const Scratch folder;
    folder.write(file, "old");
    const FolderWatch watch;
    watch.add(folder.path());
    CHECK_FALSE(watch.changed());
    folder.write(file, "newer");
    bool heard = false;
    for (int waits = 0; waits < 500 && !heard; ++waits) {
        std::this_thread::sleep_for(std::chrono::milliseconds(10));
        heard = watch.changed();
    }
    return heard;
}

TEST_CASE("a watch hears of a change in its folder") {
    CHECK(watch_hears_of_change_to("a.txt"));
}

TEST_CASE("a watch hears of a change deep in its folder") {
    CHECK(watch_hears_of_change_to("maps/a.txt"));
}

}  // namespace
}  // namespace gehenna::system
