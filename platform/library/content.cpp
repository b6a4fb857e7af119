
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
    auto content = guarded([&] { return loading::load_content(loading::find_files(names), diagnostics); });
    parts_ = std::make_shared<const Parts>(Parts{std::move(content), take_lines(diagnostics)});
}

std::vector<std::string> Content::maps() const {
    std::vector<std::string> names;
    for (const Name name : map::map_names(parts_->content->archive)) names.push_back(name.text());
    return names;
}

const std::vector<std::string>& Content::warnings() const {
    return parts_->warnings;
}

Demo::Demo(const Content& content, const std::string& name) {
    Parts parts{.content = Access::parts(content).content};
    Diagnostics diagnostics;
    guarded([&] {
        std::optional<demo::Demo> file = loading::load_demo_file(name, diagnostics);
        parts.demo = file ? std::move(*file) : loading::load_demo_lump(name, *parts.content, diagnostics);
        parts.setup = demo::demo_setup(parts.demo, *parts.content, {}, diagnostics).setup;
    });
    parts.warnings = take_lines(diagnostics);
    parts_ = std::make_shared<const Parts>(std::move(parts));
}

int Demo::tics() const {
    return static_cast<int>(parts_->demo.tics.size());
}

const std::vector<std::string>& Demo::warnings() const {
    return parts_->warnings;
}

}  // namespace gehenna::v1
