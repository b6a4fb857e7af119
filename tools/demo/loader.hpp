#pragma once

#include <mutex>

#include "demo/baseline.hpp"
#include "demo/cases.hpp"
#include "game/choose_compatibility.hpp"
#include "loading/demo_files.hpp"
#include "loading/load.hpp"
#include "options/arguments.hpp"

namespace gehenna::demotool {

/// A demo with all that it is played on.
struct LoadedDemo {
    loading::Files files;
    std::shared_ptr<const game::Content> content;
    demo::Demo demo;
    bool is_lump = false;
    std::string fingerprint;  ///< Of the demo's file or lump.
    game::RuleRequest rules;
    game::ChosenSetup chosen;
};

/// Opens demos as a command line asks. Any number of threads may use it, and demos on the same files share them.
class DemoLoader {
public:
    explicit DemoLoader(const options::Arguments& arguments);

    /// Whether the command line names any file to load.
    bool names_files() const;

    /// Settles what -file and -deh mean against these baselines. Each stands in for the file of its name; but if one
    /// has no file of its name in any baseline, they stand in for the whole list.
    void match_names(std::span<const Summary> baselines);

    /// On the files of `baseline` with the command line's substitutes; with none, as the game would. Throws `Refusal`.
    LoadedDemo open(const DemoCase& demo_case, const Summary* baseline, Diagnostics& diagnostics);

    /// The files of a demo, as a baseline in `folder` names them. Reads them all.
    Summary summarise_files(const LoadedDemo& loaded_demo, const std::filesystem::path& folder) const;

private:
    loading::Files files_of(const DemoCase& demo_case, const Summary& baseline) const;
    std::shared_ptr<const game::Content> content_of(const loading::Files& files, Diagnostics& diagnostics);

    loading::FileNames names_;
    game::RuleRequest rules_;
    bool files_by_name_ = true, patches_by_name_ = true;

    loading::FileSearch search_;
    loading::DemoFileReader demo_files_;
    std::mutex mutex_;
    /// The few last used, oldest first.
    std::vector<std::pair<loading::Files, std::shared_ptr<const game::Content>>> recent_;
};

/// For a command on one demo: with its baseline's files, if it has one.
struct SingleDemo {
    SingleDemo(const options::Arguments& arguments, Diagnostics& diagnostics);

    std::optional<Baseline> baseline;
    LoadedDemo loaded_demo;
};

}  // namespace gehenna::demotool
