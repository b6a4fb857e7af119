#include "defs/original_text.hpp"

#include <doctest/doctest.h>

#include "defs/stock.hpp"
#include "support/wad_sketch.hpp"

namespace gehenna::defs {
namespace {

/// Doom's text cannot be kept here. This makes a stand-in with the length and the checksum of the original: a CRC is
/// linear, so the changes that single bits make to it can be solved for.
std::string forged(std::string_view key) {
    wad::Fingerprint wanted;
    for (const StockString& string : stock_strings()) {
        if (string.key == key) wanted = string.original;
    }
    struct Change {
        std::uint32_t to_checksum = 0;
        std::string to_text;

        void add(const Change& other) {
            to_checksum ^= other.to_checksum;
            for (std::size_t i = 0; i < to_text.size(); ++i) to_text[i] ^= other.to_text[i];
        }
    };
    const std::string plain(wanted.size, 'h');
    const std::uint32_t plain_checksum = wad::fingerprint_of(plain).crc32;
    std::vector<Change> basis;
    const auto reduced = [&](Change change) {
        for (const Change& known : basis) {
            if ((change.to_checksum ^ known.to_checksum) < change.to_checksum) change.add(known);
        }
        return change;
    };
    // Any of the three lowest bits of an "h" may flip, and it stays a letter.
    for (std::size_t bit = 0; bit < plain.size() * 3; ++bit) {
        Change change{.to_text = std::string(plain.size(), '\0')};
        std::string text = plain;
        text[bit / 3] ^= change.to_text[bit / 3] = static_cast<char>(1 << bit % 3);
        change.to_checksum = wad::fingerprint_of(text).crc32 ^ plain_checksum;
        if (change = reduced(change); change.to_checksum != 0) basis.push_back(change);
    }
    return reduced({wanted.crc32 ^ plain_checksum, plain}).to_text;
}

Bytes program_with(std::initializer_list<std::string_view> keys) {
    std::string program = "MZ\x90";
    for (const std::string_view key : keys) program += "other data" + forged(key) + '\0';
    return {program.begin(), program.end()};
}

TEST_CASE("Doom's text is found by its checksum, and is shown without changing what play reads") {
    Definitions defs = test::load(test::Iwad::Tiny).defs;
    const std::string ours(defs.text("GOTARMOR"));
    const int pace = defs.level("MAP06").story.value_or(Story{}).paced_length;
    CHECK(use_original_text(defs, program_with({"GOTARMOR", "C1TEXT"})) == 2);
    CHECK(defs.shown_text("GOTARMOR") == forged("GOTARMOR"));
    CHECK(defs.text("GOTARMOR") == ours);
    CHECK(defs.shown_text("GOTMEGA") == defs.text("GOTMEGA"));
    CHECK(defs.level("MAP06").story.value_or(Story{}).text == forged("C1TEXT"));
    CHECK(defs.level("MAP06").story.value_or(Story{}).paced_length == pace);
}

TEST_CASE("a patch's wording comes before Doom's own") {
    Definitions defs =
        test::load(test::Iwad::Tiny, test::WadSketch().text("DEHACKED", "[STRINGS]\nGOTARMOR = Vest\n")).defs;
    use_original_text(defs, program_with({"GOTARMOR"}));
    CHECK(defs.shown_text("GOTARMOR") == "Vest");
}

TEST_CASE("our stories are close in length to Doom's, and are timed by those") {
    for (const StockString& string : stock_strings()) {
        if (!string.key.ends_with("TEXT")) continue;
        CAPTURE(string.key);
        CHECK(string.text.size() <= string.original.size);
        CHECK(string.text.size() * 5 >= string.original.size * 4);
        CHECK(paced_length_of(string.text) == static_cast<int>(string.original.size));
    }
    CHECK(paced_length_of("Another story") == 13);
}

}  // namespace
}  // namespace gehenna::defs
