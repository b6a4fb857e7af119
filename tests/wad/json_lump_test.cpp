#include "wad/json_lump.hpp"

#include <doctest/doctest.h>

#include "support/json_lump.hpp"
#include "support/mentions.hpp"

namespace gehenna::test {
namespace {

using wad::JsonValue;

/// What is said of a lump whose type should be "sample".
std::string complaints(
    std::string_view lump, const wad::JsonReader& read = [](const JsonValue&) {}) {
    Diagnostics diagnostics;
    const bool used =
        wad::read_json(lump, {.file = "a.wad", .lump = "SAMPLE"}, {"sample", {1, 2, 0}}, diagnostics, read);
    CHECK(used == !mentions(diagnostics, "ignoring the lump"));
    return report(diagnostics);
}

void descend(const JsonValue& value) {
    for (const JsonValue& item : value.items()) descend(item);
}

TEST_CASE("A JSON lump's fields are read by type, and null or missing ones as their fallback") {
    const std::string lump = json_lump("sample", R"({"n": -3, "x": 0.5, "on": true, "flat": "f_sky1", "none": null})");
    CHECK(complaints(lump, [](const JsonValue& data) {
              CHECK(data["n"].integer() == -3);
              CHECK(data["x"].number_in(0, 1) == 0.5);
              CHECK(data["x"].tics() == 18);
              CHECK(data["on"].boolean());
              CHECK(data["flat"].name() == Name("F_SKY1"));
              CHECK(data["none"].integer(7) == 7);
              CHECK(data["absent"]["deeper"].text("usual") == "usual");
          }).empty());
}

TEST_CASE("A mistake in a JSON lump's field is reported with its path, and the fallback is used") {
    const std::string lump = json_lump("sample", R"({"list": [{"n": "two", "big": 1e30, "name": "NINELETTERS"}]})");
    const std::string said = complaints(lump, [](const JsonValue& data) {
        const JsonValue item = data["list"].items().at(0);
        CHECK(item["n"].integer(4) == 4);
        CHECK(item["big"].integer_in(0, 9, 1) == 1);
        CHECK(item["name"].name().empty());
    });
    CHECK(said == Mentions{R"(a.wad: SAMPLE: data.list[0].n: should be a whole number, not "two"; using 4)"});
    CHECK(said == Mentions{"data.list[0].big: should be a number from 0 to 9"});
    CHECK(said == Mentions{"data.list[0].name: should be a name of up to 8 characters"});
}

TEST_CASE("A mistake in a required field costs the whole JSON lump") {
    const auto read = [](const JsonValue& data) { data["list"].required().items(); };
    CHECK(complaints(json_lump("sample", "{}"), read) == "a.wad: SAMPLE: data.list: is missing; ignoring the lump\n");
    CHECK(complaints(json_lump("sample", R"({"list": []})"), read) == Mentions{"is an empty list; ignoring"});
    CHECK(complaints(json_lump("sample", R"({"list": 1})"), read) == Mentions{"should be a list, not 1; ignoring"});
}

TEST_CASE("A JSON lump's envelope is checked") {
    CHECK(complaints(json_lump("other", "{}")) == Mentions{R"(type: should be "sample", not "other")"});
    CHECK(complaints(json_lump("sample", "{}", "1.10.0")) == Mentions{"version: 1.10.0 is newer than 1.2.0"});
    CHECK(complaints(json_lump("sample", "{}", "1.0")) == Mentions{"version: should be three numbers"});
    CHECK(complaints(json_lump("sample", "null")) == Mentions{"data: is missing"});
    CHECK(complaints("{\n\"type\": }") == Mentions{"is not JSON: parse error at line 2, column 9"});
}

TEST_CASE("A JSON lump reads alike with a byte-order mark, in UTF-16 and padded with zeros") {
    const std::string lump = json_lump("sample", "{}");
    std::string wide = "\xFF\xFE";
    for (const char letter : lump) wide += {letter, '\0'};
    for (const std::string& saved : {"\xEF\xBB\xBF" + lump, wide, lump + std::string(3, '\0')}) {
        CHECK(complaints(saved).empty());
    }
}

TEST_CASE("A JSON lump past a limit is refused") {
    CHECK(complaints(std::string(wad::largest_json_lump + 1, ' ')) == Mentions{"is larger than the 2 MiB"});
    const std::string deep = std::string(20'000, '[') + std::string(20'000, ']');
    CHECK(complaints(json_lump("sample", deep), descend) == Mentions{"is nested more than 100 deep"});
    std::string list = "[0";
    for (std::size_t i = 0; i < wad::longest_json_list; ++i) list += ",0";
    CHECK(complaints(json_lump("sample", list + "]"), descend) == Mentions{"has more than 10000 entries"});
}

}  // namespace
}  // namespace gehenna::test
