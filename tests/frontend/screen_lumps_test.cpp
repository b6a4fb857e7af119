#include <doctest/doctest.h>

#include "headless_game.hpp"
#include "support/json_lump.hpp"

namespace gehenna::frontend {
namespace {

test::WadSketch with_two_pages() {
    return test::WadSketch()
        .map(hall())
        .lump("ONE", test::solid_picture(320, 200, 1))
        .lump("TWO", test::solid_picture(320, 200, 2));
}

TEST_CASE_FIXTURE(HeadlessGame, "the title follows DEMOLOOP, and stands still if none of its demos plays") {
    save_wad(with_two_pages().text("DEMOLOOP", test::json_lump("demoloop", R"({"entries": [
        {"type": 0, "primarylump": "ONE", "duration": 0.2}, {"type": 1, "primarylump": "GONE"},
        {"type": 0, "primarylump": "TWO", "duration": 0.2}]})")));
    start();
    run(3);
    for (const int colour : {1, 2, 1}) {
        CHECK(canvas().at(0, 100) == colour);
        run(7);
    }

    save_wad(with_two_pages().text(
        "DEMOLOOP", test::json_lump("demoloop", R"({"entries": [{"type": 1, "primarylump": "GONE"}]})")));
    start();
    run(3);
    CHECK(session() == nullptr);
}

TEST_CASE_FIXTURE(HeadlessGame, "a reload picks up a changed SBARDEF, and reports its mistakes") {
    const auto save_bar = [&](std::string_view picture) {
        const std::string data = fmt::format(
            R"({{"statusbars": [{{"height": 20, "children": [{{"graphic": {{"patch": "{}", "alignment": 48}}}}]}}]}})",
            picture);
        save_wad(with_two_pages().text("SBARDEF", test::json_lump("statusbar", data)));
    };
    save_bar("ONE");
    start({"-warp", "1"});
    run(2);
    CHECK(canvas().at(0, 199) == 1);
    save_bar("TWO");
    tap({"F5", "Y"});
    CHECK(canvas().at(0, 199) == 2);
    save_bar("GONE");
    tap({"F5", "Y"});
    CHECK(problems() == test::Mentions{"graphic.patch: there is no picture GONE"});
}

}  // namespace
}  // namespace gehenna::frontend
