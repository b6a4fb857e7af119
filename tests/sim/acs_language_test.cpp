// Each family of ACS's opcodes.

#include <fmt/core.h>

#include "scripted.hpp"

namespace gehenna::test {
namespace {

std::string output_of(Acs acs, std::string_view code) {
    return said(Play(scripted(acs.script(1, Acs::open, code))));
}

}  // namespace

TEST_CASE("ACS: operators work alike in each format") {
    for (const Acs::Format format : all_formats) {
        std::string code;
        for (const char* op :
             {"+", "-", "*", "/", "%", "==", "!=", "<", ">", "<=", ">=", "&&", "||", "&", "|", "^", "<<", ">>"}) {
            code += fmt::format("{{ -13 3 {} .d }} log ", op);
        }
        CHECK(output_of(Acs(format), code) == "-10 -16 -39 -4 -1 0 1 1 0 1 0 1 1 3 -13 -16 -104 -2");
        CHECK(output_of(Acs(format), "{ 5 ! .d 5 negate .d 5 ~ .d 1 2 swap - .d 3 dup * .d 7 8 drop .d } log") ==
              "0-5-6197");
    }
    CHECK(value_of("-2147483648 -1 /") == INT32_MIN);
    CHECK(value_of("1 33 <<") == 2);
}

TEST_CASE("ACS: constants may be bytes, and arguments may be operands") {
    for (const Acs::Format format : {Acs::Format::Wide, Acs::Format::Compact}) {
        const auto digits = [&](std::string_view pushes, int count) {
            std::string code = "{ " + std::string(pushes);
            while (count-- > 0) code += " .d";
            return output_of(Acs(format), code + " } log");
        };
        CHECK(digits("op(167) byte(200)", 1) == "200");
        CHECK(digits("op(176) byte(1,2) op(179) byte(3,4,5,6,7)", 7) == "7654321");
        CHECK(digits("op(175) byte(6,1,2,3,4,5,6)", 6) == "654321");
        CHECK(digits("op(58) word(9,9) op(174) byte(8,8)", 2) == "89");
    }
}

TEST_CASE("ACS: each kind of variable and array has each kind of assignment") {
    struct Family {
        const char* variable;
        std::array<int, 12> opcodes;  // += -= *= /= %= &= ^= |= <<= >>= ++ --
    };
    const Family families[] = {{"s0", {31, 34, 37, 40, 43, 291, 298, 305, 312, 319, 46, 49}},
                               {"m0", {32, 35, 38, 41, 44, 292, 299, 306, 313, 320, 47, 50}},
                               {"w0", {33, 36, 39, 42, 45, 293, 300, 307, 314, 321, 48, 51}},
                               {"g0", {183, 184, 185, 186, 187, 294, 301, 308, 315, 322, 188, 189}},
                               {"s0[]", {366, 367, 368, 369, 370, 373, 374, 375, 376, 377, 371, 372}},
                               {"m0[]", {209, 210, 211, 212, 213, 295, 302, 309, 316, 323, 214, 215}},
                               {"w0[]", {228, 229, 230, 231, 232, 296, 303, 310, 317, 324, 233, 234}},
                               {"g0[]", {237, 238, 239, 240, 241, 297, 304, 311, 318, 325, 242, 243}}};
    for (const Family& family : families) {
        CAPTURE(family.variable);
        const auto& [variable, opcodes] = family;
        const char* element = variable[2] == '[' ? "2" : "";
        std::string code;
        for (std::size_t i = 0; i < opcodes.size(); ++i) {
            code += fmt::format("{1} 22 set({0}) {1} {2} op({3},0) {{ {1} get({0}) .d }} log ", variable, element,
                                i < 10 ? "3" : "", opcodes[i]);
        }
        const Acs acs = Acs().array(0, 3).chunk_of_bytes("SARY", Bytes{1, 0, 3, 0, 0, 0});
        CHECK(output_of(acs, code) == "25 19 66 7 1 2 21 23 176 2 23 21");
    }
}

TEST_CASE("ACS: variables of different kinds and numbers are apart, and start as the lump says") {
    const Acs acs = Acs().chunk("MINI", {1, 11, 12}).array(3, 4, {5, 6});
    CHECK(output_of(acs, "{ get(m0) .d get(m1) .d get(m2) .d 1 get(m3[]) .d 3 get(m3[]) .d } log") == "0111260");
    CHECK(output_of(Acs(),
                    "1 set(w0) 2 set(g0) 0 3 set(w0[]) 0 4 set(g0[]) -9 5 set(g0[]) 6 set(w1)"
                    " { get(w0) .d get(g0) .d 0 get(w0[]) .d 0 get(g0[]) .d -9 get(g0[]) .d get(w1) .d } log") ==
          "123456");
}

TEST_CASE("ACS: past the end of an array, writing does nothing and reading gives 0") {
    const Acs acs = Acs().array(0, 2, {1, 2}).array(1, 2, {3, 4});
    CHECK(output_of(acs, "2 9 set(m0[]) -1 9 set(m1[]) { 2 get(m0[]) .d 1 get(m0[]) .d 0 get(m1[]) .d } log") == "023");
}

TEST_CASE("ACS: jumps, loops and switches") {
    for (const Acs::Format format : all_formats) {
        CHECK(output_of(Acs(format),
                        "loop: { get(s0) .d } log op(46,0) get(s0) 3 < if(loop) 0 unless(end) { 9 .d } log end:") ==
              "0 1 2");
        CHECK(output_of(Acs(format), "7 5 case(4,no) case(5,yes) no: terminate yes: { .d } log") == "7");
        CHECK(output_of(Acs(format), "{ get(s0) .d } log op(46,0) get(s0) 2 == if(end) restart end:") == "0 1");
    }
    for (const auto& [value, expected] : {std::pair{-4, "a"}, {0, "b"}, {70, "c"}, {5, "5"}}) {
        const std::string code = std::to_string(value) +
                                 " op(256) align word(3,-4,a,0,b,70,c) { .d } log terminate"
                                 " a: 'a' goto(end) b: 'b' goto(end) c: 'c' end: { .s } log";
        CHECK(output_of(Acs(), code) == expected);
    }
}

TEST_CASE("ACS: functions take arguments, have variables and arrays of their own, and recurse") {
    for (const Acs::Format format : {Acs::Format::Wide, Acs::Format::Compact}) {
        Acs acs(format);
        acs.function("factorial", 1, "get(s0) if(more) 1 result more: get(s0) 1 - call(0) get(s0) * result");
        acs.function("minus", 2, "get(s0) get(s1) - set(s2) 1 get(s2) set(s0[]) 1 get(s0[]) 0 get(s0[]) + result", 1);
        acs.function("count", 0, "op(47,0) return").chunk_of_bytes("FARY", Bytes{1, 0, 2, 0, 0, 0});
        CHECK(output_of(acs, "4 set(s0) { 5 call(0) .d } log { 9 2 call(1) .d get(s0) .d } log") == "120 74");
        CHECK(output_of(acs, "8 op(204,2) op(204,2) { .d get(m0) .d } log") == "82");
        CHECK(output_of(acs, "{ 3 op(359,0) op(360) .d } log") == "6");
    }
}

TEST_CASE("ACS: a message is made of strings, numbers and names") {
    CHECK(output_of(Acs(), "{ 'a' .s -12 .d 66 .c 1.5 .f 255 .x 5 .b } print") == "a-12B1.5FF101");
    CHECK(output_of(Acs(), "{ 'GOTARMOR' .l ' ' .s -2 .n ' ' .s 1 .n } print") ==
          "Got the green armor. MAP01 Player 1");
    CHECK(output_of(Acs(), R"({ 'one\ntwo \cgred\c- \c[Gold]\x41\101\\' .s } print)") == "one\ntwo red AA\\");
}

TEST_CASE("ACS: strings can be made, cut and compared, and equal ones have equal values") {
    CHECK(value_of("{ 'ab' .s 1 .d } strparam { 'a' .s 'b1' .s } strparam ==") == 1);
    CHECK(value_of("{ 'ab' .s 12 .d } strparam StrLen") == 4);
    CHECK(value_of("'abc' 1 GetChar(2) 'abc' 3 GetChar(2) +") == 'b');
    CHECK(value_of("'abc' 'abd' StrCmp(2)") == -1);
    CHECK(value_of("'abc' 'abd' 2 StrCmp(3) 'ABC' 'abc' StrICmp(2) |") == 0);
    CHECK(output_of(Acs(),
                    "{ 'abcde' 2 StrLeft(2) .s 'abcde' 2 StrRight(2) .s 'abcde' 2 99 StrMid(3) .s 'abc' 9 1 StrMid(3) "
                    ".s } log") == "abdecde");
}

TEST_CASE("ACS: arrays hold characters") {
    // For each scope: copy a string in, then print it all and a part of it.
    for (const auto& [copy, print, print_range] :
         {std::array{380, 378, 379}, {356, 273, 353}, {357, 274, 354}, {358, 275, 355}}) {
        const Acs acs = Acs().array(0, 8).chunk_of_bytes("SARY", Bytes{1, 0, 8, 0, 0, 0});
        const std::string code =
            fmt::format("{{ 1 0 0 99 'xhello' 1 op({}) .d 1 0 op({}) 1 0 1 3 op({}) 1 0 0 2 'abc' 0 op({}) .d }} log",
                        copy, print, print_range, copy);
        CHECK(output_of(acs, code) == "1helloell0");
    }
}

TEST_CASE("ACS: strings that nothing refers to are dropped, and the rest are kept") {
    Play play = entering(
        "{ 'kept' .s } strparam set(g0) loop: { 'number ' .s get(s0) .d } strparam drop op(46,0)"
        " get(s0) 100 % if(loop) 1 Delay get(s0) 20000 < if(loop) { get(g0) .s } log");
    CHECK(said(play.run(210)) == "kept");
    CHECK(play.level().carried.scripts.strings.texts.size() < 2000);
}

TEST_CASE("ACS: fixed-point arithmetic, with angles as shares of a turn") {
    CHECK(
        output_of(Acs(),
                  "{ 1.5 2.5 FixedMul .f } log { 1.0 8.0 FixedDiv .f } log { 0.25 Sin .f 0.5 Cos .f 0 Sin .f } log") ==
        "3.75 0.125 1-10");
    CHECK(output_of(
              Acs(),
              "{ 0 -3.0 VectorAngle .f } log { 3.0 4.0 VectorLength(2) .f 17 Sqrt(1) .d 6.25 FixedSqrt(1) .f } log") ==
          "0.75 542.5");
    CHECK(output_of(Acs(), "{ -1.5 Floor(1) .f -1.5 Ceil(1) .f 1.5 Round(1) .f } log") == "-2-12");
}

TEST_CASE("ACS: angles are right to the last digit in every octant") {
    CHECK(output_of(Acs(), "{ 1 Sin .d } log") == "6");
    CHECK(output_of(Acs(), "{ 65535 Cos .d } log") == "65536");
    CHECK(output_of(Acs(), "{ 50000 Sin .d } log") == "-65320");
    CHECK(output_of(Acs(), "{ 0 0 VectorAngle .d } log") == "0");
    const std::pair<std::string, std::string> directions[] = {{"7 2", "2903"},    {"2 7", "13481"},  {"-2 7", "19287"},
                                                              {"-7 2", "29865"},  {"-7 0", "32768"}, {"-7 -2", "35671"},
                                                              {"-2 -7", "46249"}, {"2 -7", "52055"}, {"7 -2", "62633"}};
    for (const auto& [vector, angle] : directions)
        CHECK(output_of(Acs(), "{ " + vector + " VectorAngle .d } log") == angle);
}

TEST_CASE("ACS: Random covers its whole range, and leaves play's numbers alone") {
    const Play play = entering("loop: 1000 -999 Random 1 set(w0[]) op(46,0) get(s0) 30000 < if(loop)");
    CHECK(play.level().carried.scripts.values.size() == 2000);
    CHECK(play.level().report.draws.size() == entering("").level().report.draws.size());
}

TEST_CASE("ACS: a library gives functions, variables, arrays, strings and scripts") {
    Acs library;
    library.as_library()
        .chunk("MINI", {0, 40, library.string("from the library")})
        .chunk("MSTR", {1})
        .array(2, 2, {7, 8});
    library.exports({"count", "greeting", "table"}).function("Add", 1, "get(s0) op(32,0) 'added' result");
    library.script("Report", Acs::closed, "{ get(m0) .d } log");

    Acs map;
    map.chunk("LOAD", {}, {"common"})
        .chunk("MIMP", {5}, {"COUNT"})
        .chunk("MIMP", {6}, {"greeting"})
        .chunk("AIMP", {1, 7, 2}, {"table"});
    map.function("add", 1).script(1, Acs::open,
                                  "{ 2 call(0) .s } log { get(m5) .d 1 get(m7[]) .d } log { get(m6) .s } log"
                                  " op(47,5) 'report' NamedExecuteWithResult(1) drop");
    Plan plan = scripted(map);
    const Play without(plan);
    CHECK(report(without.diagnostics).find("the script library COMMON is not loaded") != std::string::npos);
    CHECK(report(without.diagnostics).find("no library has add") != std::string::npos);

    plan.more_lumps.lump("A_START").lump("COMMON", library.bytes()).lump("A_END");
    CHECK(said(Play(plan)) == "added 428 from the library 43");
}

TEST_CASE("ACS: LOADACS gives a library to every map with action specials, and to no other") {
    const Bytes library = Acs().as_library().script(1, Acs::open, "{ 'loaded' .s } log").bytes();
    const auto output = [&](Plan plan) {
        plan.more_lumps.lump("A_START").lump("EXTRA", library).lump("A_END").text("LOADACS", "// One.\nextra\n");
        return said(Play(plan));
    };
    CHECK(output(scripted(Acs())) == "loaded");
    CHECK(output(hall()).empty());
}

}  // namespace gehenna::test
