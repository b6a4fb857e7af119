#include "core/text.hpp"

#include <doctest/doctest.h>

#include "core/bytes.hpp"
#include "core/diagnostics.hpp"

namespace gehenna {
namespace {

TEST_CASE("names ignore case and whatever follows a NUL") {
    CHECK(Name(std::string_view("map01\0xy", 8)) == Name("MAP01"));
    CHECK(Name("startan3_long").view() == "STARTAN3");
}

TEST_CASE("reading past the end yields zeros and is remembered") {
    ByteReader reader(as_bytes("\x01\x02\x03"));
    CHECK(reader.u16() == 0x0201);
    CHECK_FALSE(reader.overran());
    CHECK(reader.u16() == 0);
    CHECK(reader.overran());
}

TEST_CASE("text from a file cannot drive a terminal") {
    CHECK(printable("a\x1B[2J\n") == "a\\x1B[2J\\x0A");
    CHECK(printable("caf\xC3\xA9 \xC2\x9B \xFF") == "caf\xC3\xA9 \\xC2\\x9B \\xFF");
}

TEST_CASE("a number is the whole text or nothing") {
    CHECK(parse_int("+07") == 7);
    CHECK(parse_int("-3") == -3);
    CHECK_FALSE(parse_int("3x"));
    CHECK_FALSE(parse_int("99999999999"));
}

TEST_CASE("a problem is listed once, with its place") {
    Diagnostics diagnostics;
    const Place place{.file = "a.wad", .lump = "THINGS"};
    diagnostics.warn(place.at("thing 3"), "unknown type", "left out");
    diagnostics.warn(place.at("thing 3"), "unknown type", "left out");
    REQUIRE(diagnostics.problems().size() == 1);
    CHECK(describe(diagnostics.problems()[0]) == "a.wad: THINGS: thing 3: unknown type; left out");
}

}  // namespace
}  // namespace gehenna
