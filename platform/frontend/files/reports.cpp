#include "frontend/files/reports.hpp"

#include "demo/level_stats.hpp"
#include "demo/statdump.hpp"

namespace gehenna::frontend {
namespace {

/// It can be made again, so there is no waiting for the disk.
void write_report(const std::filesystem::path& path, std::string_view text) {
    system::write_file(path, text, system::Sync::No);
}

}  // namespace

Reports::Reports(const options::GameOptions& options)
    : level_stats_(options.levelstat), analysis_(options.analysis), statdump_(options.statdump) {
    if (!options.trace.empty()) trace_file_.emplace(options.trace);
}

void Reports::note(const game::Game& game) {
    if (!trace_file_ || game.tic() <= traced_) return;
    traced_ = game.tic();
    text_.clear();
    trace_.record(game, text_);
    trace_file_->write(text_);
}

void Reports::finish(const game::Game& game) {
    if (trace_file_) {
        if (traced_ == 0) trace_file_->write(std::string(demo::trace_header) + '\n');
        trace_file_->commit();
        trace_file_.reset();
    }
    if (level_stats_) write_report("levelstat.txt", demo::level_stats(game));
    if (analysis_) write_report("analysis.txt", demo::analysis(game, demo_));
    if (!statdump_.empty()) write_report(statdump_, demo::statdump(game));
}

}  // namespace gehenna::frontend
