#include "defs/screens/status_bars.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>

#include "defs/screens/read_readings.hpp"
#include "defs/screens/references.hpp"

namespace gehenna::defs {
namespace {

constexpr std::string_view stock_hud_text =
#include "data/screens/hud.json.inc"
    ;

constexpr wad::JsonFormat sbardef_format{"statusbar", {1, 2, 0}};
constexpr int most_bar_elements = 10'000;
constexpr std::size_t most_bar_fonts = 256;
constexpr std::size_t longest_bar_string = 256;
constexpr int tallest_bar = 200;
constexpr int most_bar_digits = 9;

/// Boom had pictures of a card and a skull together. Without them, the skull stands for both, as in Doom.
constexpr auto key_stand_ins =
    std::to_array<std::pair<Name, Name>>({{"STKEYS6", "STKEYS3"}, {"STKEYS7", "STKEYS4"}, {"STKEYS8", "STKEYS5"}});

class SbardefReader {
public:
    using JsonValue = wad::JsonValue;

    explicit SbardefReader(References references) : references_(std::move(references)) {}

    StatusBars read(const JsonValue& data) {
        result_.fonts = {{"STCFN"}};
        for (const JsonValue& font : data["hudfonts"].items()) add_font(font, {.has_letters = true});
        for (const JsonValue& font : data["numberfonts"].items()) add_font(font, {.has_letters = false});
        for (const JsonValue& bar : data["statusbars"].required().items()) result_.bars.push_back(status_bar(bar));
        return std::move(result_);
    }

private:
    void add_font(const JsonValue& json, BarFont font) {
        if (result_.fonts.size() > most_bar_fonts) json.refuse(fmt::format("there are over {} fonts", most_bar_fonts));
        font.stem = json["stem"].name();
        font.spacing = json["type"].choice(BarFont::Spacing::Proportional);
        int& index = (font.has_letters ? hud_fonts_ : number_fonts_)[json["name"].text()];
        if (references_.has_picture(font.glyph('0')) || references_.has_picture(font.glyph('A'))) {
            index = static_cast<int>(result_.fonts.size());
            result_.fonts.push_back(font);
        } else {
            json["stem"].warn(fmt::format("there is no picture {}", font.glyph('0').view()), "using the game's font");
        }
    }

    static int font_in(const std::map<std::string, int>& fonts, const JsonValue& field) {
        const auto found = fonts.find(field.text());
        if (found == fonts.end()) field.warn("is not the name of a font", "using the game's");
        return found == fonts.end() ? 0 : found->second;
    }

    StatusBar status_bar(const JsonValue& json) {
        StatusBar bar{.name = json["name"].text().substr(0, longest_bar_string),
                      .full_screen = json["fullscreenrender"].boolean(),
                      .fill_flat = json["fillflat"].name()};
        if (!bar.full_screen) bar.height = json["height"].integer_in(0, tallest_bar);
        if (!bar.fill_flat.empty() && !references_.defs().textures.flat_by_name.contains(bar.fill_flat)) {
            json["fillflat"].warn(fmt::format("there is no flat {}", bar.fill_flat.view()), "using the border's");
        }
        components_ = {};
        bar.children = children_of(json);
        bar.components = components_;
        return bar;
    }

    std::vector<BarElement> children_of(const JsonValue& parent) {
        std::vector<BarElement> children;
        for (const JsonValue& child : parent["children"].items()) {
            if (++elements_ > most_bar_elements) {
                child.refuse(fmt::format("there are over {} elements", most_bar_elements));
            }
            if (std::optional<BarElement> element = any_element(child)) children.push_back(std::move(*element));
        }
        return children;
    }

    /// An element is an object whose one key names its kind.
    std::optional<BarElement> any_element(const JsonValue& wrapper) {
        if (const JsonValue it = wrapper["graphic"]) return element(it, graphic(it));
        if (const JsonValue it = wrapper["number"]) return element(it, number(it, {.percent = false}));
        if (const JsonValue it = wrapper["percent"]) return element(it, number(it, {.percent = true}));
        if (const JsonValue it = wrapper["string"]) return element(it, string(it));
        if (const JsonValue it = wrapper["canvas"]) return element(it, element::Canvas{});
        if (const JsonValue it = wrapper["list"]) return list(it);
        if (const JsonValue it = wrapper["animation"]) return element(it, animation(it));
        if (const JsonValue it = wrapper["face"]) return element(it, element::Face{crop(it)});
        if (const JsonValue it = wrapper["facebackground"]) return element(it, element::FaceBackground{crop(it)});
        if (const JsonValue it = wrapper["component"]) return element(it, readout(it));
        if (const JsonValue it = wrapper["carousel"]) return element(it, carousel());
        if (const JsonValue it = wrapper["minimap"]) return element(it, minimap(it));
        wrapper.warn("is no known kind of element", "leaving it out");
        return std::nullopt;
    }

    BarElement element(const JsonValue& json, BarElement::Kind kind) {
        BarElement element{.kind = std::move(kind),
                           .x = read_coordinate(json["x"]),
                           .y = read_coordinate(json["y"]),
                           .alignment = Flags<Alignment>::from_bits(json["alignment"].integer_in(0, 0xFF)),
                           .colouring = references_.colouring(json)};
        for (const JsonValue& condition : json["conditions"].items()) {
            element.conditions.push_back(read_bar_condition(condition, references_.defs(), result_.pictures));
        }
        element.children = children_of(json);
        return element;
    }

    int picture(const JsonValue& field) {
        const auto* stand_in = std::find_if(key_stand_ins.begin(), key_stand_ins.end(),
                                            [name = field.name()](const auto& pair) { return pair.first == name; });
        const bool stands_in = stand_in != key_stand_ins.end() && !references_.has_picture(stand_in->first);
        result_.pictures.push_back(stands_in ? stand_in->second : references_.picture(field));
        return static_cast<int>(result_.pictures.size()) - 1;
    }

    static element::Crop crop(const JsonValue& element) {
        const JsonValue json = element["crop"];
        return {read_coordinate(json["left"]), read_coordinate(json["top"]),
                json["width"].integer_in(0, furthest_on_screen), json["height"].integer_in(0, furthest_on_screen),
                json["center"].boolean()};
    }

    element::Graphic graphic(const JsonValue& json) { return {{{picture(json["patch"])}}, crop(json)}; }

    element::Graphic animation(const JsonValue& json) {
        element::Graphic animation;
        int end = 0;
        for (const JsonValue& frame : json["frames"].required().items()) {
            end += std::max(1, frame["duration"].tics());
            animation.frames.push_back({picture(frame["lump"]), end});
        }
        return animation;
    }

    element::Number number(const JsonValue& json, element::Number number) const {
        number.reading = read_bar_number(json, references_.defs());
        number.font = font_in(number_fonts_.contains(json["font"].text()) ? number_fonts_ : hud_fonts_, json["font"]);
        number.longest = std::clamp(json["maxlength"].integer(number.longest), 1, most_bar_digits);
        return number;
    }

    element::String string(const JsonValue& json) const {
        element::String string{json["type"].choice(element::String::Source::Author), json["data"].text(),
                               font_in(hud_fonts_, json["font"])};
        if (string.text.size() > longest_bar_string) {
            json["data"].warn(fmt::format("is longer than {} bytes", longest_bar_string), "cutting it short");
            string.text.resize(longest_bar_string);
        }
        return string;
    }

    element::Readout readout(const JsonValue& json) {
        const Component component = read_component(json["type"]);
        components_.add(component);
        return {component, font_in(hud_fonts_, json["font"]), json["vertical"].boolean()};
    }

    BarElement list(const JsonValue& json) {
        BarElement list = element(json, element::List{json["horizontal"].boolean(), read_coordinate(json["spacing"])});
        if (json["reverse"].boolean()) std::reverse(list.children.begin(), list.children.end());
        return list;
    }

    element::Carousel carousel() {
        components_.add(Component::Carousel);
        return {};
    }

    element::Minimap minimap(const JsonValue& json) {
        components_.add(Component::Minimap);
        constexpr double closest_zoom = 100;
        const double zoom = json["scale"].number_in(0, closest_zoom);
        return {json["width"].integer_in(0, furthest_on_screen), json["height"].integer_in(0, furthest_on_screen),
                zoom > 0 ? zoom : 1, json["background"].choice(element::Minimap::Background::Black)};
    }

    References references_;
    StatusBars result_;
    std::map<std::string, int> hud_fonts_, number_fonts_;
    Flags<Component> components_;  ///< Of the bar being read.
    int elements_ = 0;
};

}  // namespace

Name BarFont::glyph(char character) const {
    if (has_letters) return fmt::format("{}{:03}", stem.view(), int{character});
    if (character >= '0' && character <= '9') return fmt::format("{}NUM{}", stem.view(), character);
    if (character == '-' || character == '%') return stem.text() + (character == '-' ? "MINUS" : "PRCNT");
    return {};
}

std::optional<StatusBars> read_sbardef(const Definitions& defs, const wad::Archive& archive, Diagnostics& diagnostics) {
    std::optional<StatusBars> bars;
    wad::read_json(archive, archive.find("SBARDEF"), sbardef_format, diagnostics, [&](const wad::JsonValue& data) {
        bars = SbardefReader({defs, &archive, diagnostics}).read(data);
    });
    return bars;
}

StatusBars stock_status_bars(const Definitions& defs, Diagnostics& diagnostics) {
    StatusBars bars;
    wad::read_json(stock_hud_text, {.file = "hud.json"}, sbardef_format, diagnostics, [&](const wad::JsonValue& data) {
        bars = SbardefReader({defs, nullptr, diagnostics}).read(data);
    });
    return bars;
}

}  // namespace gehenna::defs
