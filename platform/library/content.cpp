
#include "demo/setup.hpp"
#include "game/choose_compatibility.hpp"
#include "loading/load.hpp"
#include "map/load.hpp"
#include "parts.hpp"
#include "system/version.hpp"

namespace gehenna::v1 {

std::string version() {
    return std::string(system::version());
}

std::vector<std::string> take_lines(Diagnostics& diagnostics) {
    std::vector<std::string> lines;
    for (const Problem& problem : diagnostics.take()) lines.push_back(describe(problem));
    return lines;
}

Content::Content(const Files& files) {
    Diagnostics diagnostics;
    const loading::FileNames names{files.iwad, files.files, files.patches};
    const loading::Files found = guarded([&] { return loading::find_files(names); });
    auto content = guarded([&] { return loading::load_content(found, diagnostics); });
    parts_ =
        std::make_shared<const Parts>(Parts{std::move(content), take_lines(diagnostics), loading::footer_for(found)});
}

std::vector<std::string> Content::maps() const {
    std::vector<std::string> names;
    for (const Name name : map::map_names(parts_->content->archive)) names.push_back(name.text());
    return names;
}

const std::vector<std::string>& Content::warnings() const {
    return parts_->warnings;
}

Demo::Parts Demo::Parts::reading(const Content& content, auto read) {
    Parts parts{.content = Access::parts(content).content};
    Diagnostics diagnostics;
    guarded([&] {
        parts.demo = read(diagnostics);
        parts.setup = demo::demo_setup(parts.demo, *parts.content, {}, diagnostics).setup;
    });
    parts.warnings = take_lines(diagnostics);
    return parts;
}

Demo::Demo(Parts parts) : parts_(std::make_shared<const Parts>(std::move(parts))) {}

Demo::Demo(const Content& content, const std::string& name)
    : Demo(Parts::reading(content, [&](Diagnostics& diagnostics) {
          std::optional<demo::Demo> file = loading::load_demo_file(name, diagnostics);
          return file ? std::move(*file) : loading::load_demo_lump(name, *Access::parts(content).content, diagnostics);
      })) {}

Demo Demo::from_bytes(const Content& content, std::span<const std::uint8_t> bytes) {
    return Demo(Parts::reading(
        content, [&](Diagnostics& diagnostics) { return demo::read_demo(bytes, {"demo"}, diagnostics); }));
}

std::vector<Command> Demo::commands(int tic) const {
    const scene::Commands& all = parts_->demo.tics[within(tic, 0, tics() - 1, "tic")];
    std::vector<Command> commands;
    for (const int slot : parts_->setup.present_players()) commands.push_back(public_command(all[slot]));
    return commands;
}

int Demo::tics() const {
    return static_cast<int>(parts_->demo.tics.size());
}

const std::vector<std::string>& Demo::warnings() const {
    return parts_->warnings;
}

}  // namespace gehenna::v1
